"""The manual's pages of options and presets say what the code does."""

import pytest

import handfoot as hf
from tests.options.table import PAGE, current_page

PRESETS_PAGE = PAGE.with_name("presets.md").read_text(encoding="utf-8")


def test_the_tables_of_options_are_current():
    assert PAGE.read_text(encoding="utf-8") == current_page(), "run python -m tests.options.table"


@pytest.mark.parametrize("name", hf.PRESETS)
def test_a_preset_is_what_the_manual_lists(name):
    rules = hf.preset(name)
    dealt = ", ".join(map(str, [rules.hand_size, *rules.extra_packets, rules.foot_size]))
    books = {
        "red": rules.red_books_needed,
        "black": rules.black_books_needed,
        "wild": rules.wild_books_needed,
        **{f"of {rank}s": count for rank, count in rules.rank_books_needed.items()},
    }
    needed = ", ".join(f"{count} {kind}" for kind, count in books.items() if count)
    assert f"| `{name}` | {dealt} | {rules.pickup_size} | {needed} |" in PRESETS_PAGE
