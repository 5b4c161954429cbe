site_name: handfoot
site_description: The rules of the card game Hand and Foot, as a Python library.
exclude_docs: |
  *.py
  __pycache__/

theme:
  name: material
  font: false
  palette:
    primary: green
  features: [content.code.copy, navigation.sections, navigation.footer]

nav:
  - Getting started: index.md
  - The game:
      - rules.md
      - pt.md
      - house-rules.md
      - presets.md
      - options.md
      - custom-rules.md
      - fine-points.md
      - command.md
  - Building on it:
      - front-end.md
      - web.md
      - validating.md
      - saving.md
      - languages.md
      - bots.md
      - testing.md
  - Reference:
      - api.md
      - limits.md
      - compatibility.md
      - contributing.md

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - admonition
  - pymdownx.highlight
  - pymdownx.snippets:
      check_paths: true
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 3

# Keep to these: `search` is built in, and Zensical, which succeeds this theme, runs mkdocstrings.
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            members_order: source
            filters: ["!^_"]
            separate_signature: true
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
