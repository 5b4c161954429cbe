"""Fail while the README has links that PyPI would show broken: `python -m tests.readme_links`."""

import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt


def relative_links(page):
    targets = re.findall(r"""<\w+ [^>]*?\b(?:href|src)=["']([^"']*)""", MarkdownIt().render(page))
    return [link for link in targets if not urlsplit(link).scheme and not link.startswith("#")]


if __name__ == "__main__":
    readme = Path(__file__).parents[1] / "README.md"
    if links := relative_links(readme.read_text(encoding="utf-8")):
        sys.exit("Make these links in README.md absolute:\n" + "\n".join(links))
