"""The README, the manual and the docstrings say what is so."""

import doctest
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import handfoot as hf
from handfoot import bots, pydantic, render, testing
from tests.engine.refusals import REFUSALS
from tests.readme_links import relative_links

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path
    for path in [ROOT / "README.md", *ROOT.glob("examples/**/README.md"), *ROOT.glob("docs/*.md")]
}
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks_of(page):
    """Each fenced block, as its language, the file that its title names, its line and its text."""
    parser = MarkdownIt().disable("code")  # An admonition indents its blocks.
    for token in parser.parse(text_of(page)):
        if token.type == "fence":
            title = re.search(r'title="([^"]+)"', token.info)
            yield token.info.partition(" ")[0], title and title[1], token.map[0] + 1, token.content


@pytest.mark.parametrize("page", sorted(page for page in PAGES if "```py" in text_of(page)))
def test_the_code_of_a_page_runs_and_prints_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, ran = {"__name__": "__main__"}, 0
    for language, title, line, text in blocks_of(page):
        if language == "python":
            exec(compile("\n" * line + text, PAGES[page], "exec"), names)
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(text, {}, page, str(PAGES[page]), line)
            session.globs = names
            result = doctest.DocTestRunner(optionflags=FLAGS).run(session, clear_globs=False)
            assert result.attempted
            assert not result.failed
        elif title:
            Path(title).write_text(text, encoding="utf-8")
        ran += language in ("python", "pycon")
    assert ran == text_of(page).count("```py")


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_block_is_run_or_is_plainly_not_python(page):
    known = {"python", "pycon", "sh", "toml", "json", "text", "js", "ts"}
    assert {language for language, *_ in blocks_of(page)} <= known


@pytest.mark.parametrize("page", sorted(PAGES))
def test_a_command_names_a_script_that_exists(page):
    modules = re.findall(r"python -m ((?:tests|examples)[\w.]+\w)", text_of(page))
    scripts = re.findall(r"python ((?:docs|examples)/[\w/]+)\.py", text_of(page))
    paths = [ROOT / name.replace(".", "/") for name in modules + scripts]
    assert [p for p in paths if not (p.with_suffix(".py").exists() or p.is_dir())] == []


@pytest.mark.parametrize(
    "module", [hf, bots, pydantic, render, testing], ids=lambda module: module.__name__
)
def test_a_public_module_is_in_the_reference_and_its_docstring_is_right(module):
    listed = re.findall(rf"^::: {module.__name__}\.(\w+)$", text_of("docs/api.md"), re.MULTILINE)
    assert sorted(listed) == sorted(module.__all__)
    assert not doctest.testmod(module, optionflags=FLAGS).failed


def test_every_reason_is_documented_in_order_with_its_facts():
    table = text_of("docs/validating.md").partition("## Reason codes")[2]
    rows = dict(re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", table, re.MULTILINE))
    assert list(rows) == list(hf.Reason)
    for key, refused in REFUSALS.items():
        assert set(refused.facts) <= set(re.findall(r"\w+", rows[key.partition(".")[0]])), key


def test_the_readme_links_every_page_that_can_be_read_unbuilt():
    linked = set(re.findall(r"[(/]((?:docs|examples)/[\w/-]+\.md)", text_of("README.md")))
    assert linked == PAGES.keys() - {"README.md", "docs/api.md"}


def test_a_release_notices_each_link_that_would_be_broken_on_its_page():
    page = """[a](docs/a.md) ![b](b.png) [c] [d](https://example.org/d.md) [e](#e) `f[0](g)`

| [![h](h.svg)](https://example.org) | <img src="i.png"> |
|---|---|

[c]: LICENSE
"""
    assert relative_links(page) == ["docs/a.md", "b.png", "LICENSE", "h.svg", "i.png"]
