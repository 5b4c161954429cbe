"""The manual's pages of options and presets say what the code does."""

import re

import pytest

import handfoot as hf
from tests.options.table import PAGE, current_page


def test_the_tables_of_options_are_current():
    assert PAGE.read_text(encoding="utf-8") == current_page(), "run python -m tests.options.table"


@pytest.mark.parametrize("name", [name for name in hf.PRESETS if name != "basic"])
def test_a_preset_is_what_the_manual_lists(name):
    page = PAGE.with_name("presets.md").read_text(encoding="utf-8")
    listed = re.search(rf"^## `{name}`\n.*?^```toml\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert hf.parse_rules(listed[1]) == hf.preset(name)
