"""Named sets of house rules. A preset never changes once it is released."""

from collections.abc import Callable

from handfoot._model.arguments import shown, suggestion, wrong_type
from handfoot._model.errors import InvalidRulesError
from handfoot._model.rules import Rules

_PRESETS: dict[str, Callable[[], Rules]] = {
    "basic": Rules,
    "pagat": lambda: Rules(
        extra_decks=1,
        hand_size=13,
        foot_size=13,
        first_player="left_of_dealer",
        upcard=True,
        upcard_rejects=("wild", "red_three"),
        pickup_size=7,
        pickup_wilds=True,
        wild_ratio="half",
        max_wilds=2,
        wild_melds=True,
        red_threes="laid",
        red_three_penalty=100,
        wild_books_needed=1,
        final_discard="optional",
        partner_foot="played",
    ),
    "bicycle": lambda: Rules(
        extra_decks=1,
        first_player="left_of_dealer",
        upcard=True,
        upcard_rejects=("wild", "red_three"),
        pickup_size=7,
        red_threes="laid",
        red_three_penalty=100,
        red_books_needed=1,
        black_books_needed=1,
        permission="none",
    ),
    "family": lambda: Rules(
        extra_decks=1,
        first_player="left_of_dealer",
        upcard=True,
        pickup_size=7,
        add_to_book="keep_color",
        red_three_penalty=500,
        red_books_needed=1,
        black_books_needed=1,
        final_discard="optional",
        partner_foot="picked_up",
    ),
    "solo": lambda: Rules(
        teams="solo",
        extra_decks=1,
        upcard=True,
        pickup_size=6,
        pickup_to_open="never",
        short_pile="fill",
        wild_ratio="equal",
        max_wilds=None,
        add_to_book="any",
        reshuffles=3,
        opening_minimums=range(60, 271, 30),
        red_books_needed=1,
        black_books_needed=1,
        final_discard="optional",
        rounds=100,
        target_score=8500,
    ),
}

PRESETS: tuple[str, ...] = tuple(_PRESETS)
"""The names that `preset` knows."""


def preset(name: str) -> Rules:
    """The rules with this name, in any letter case. Change them with `attrs.evolve`.

    Raises:
        InvalidRulesError: If the name is not in `PRESETS`.
    """
    if not isinstance(name, str):
        raise wrong_type("name", "a str from PRESETS", name)
    make = _PRESETS.get(name.strip().lower())
    if make is None:
        raise InvalidRulesError(
            f"There is no preset {shown(name)}.{suggestion(name, PRESETS)} "
            f"The presets are {', '.join(PRESETS)}.",
            ["preset"],
        )
    return make()
