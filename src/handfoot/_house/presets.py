"""Named sets of house rules, and how each is fitted to a table of any size."""

from collections.abc import Callable
from typing import Literal

from handfoot._basics.arguments import shown, wrong_type
from handfoot._house.problems import InvalidRulesError
from handfoot._house.rules import OPTIONS, Rules, changed
from handfoot._house.topics.table import MOST_DECKS
from handfoot._language.phrases import did_you_mean, phrase, sentences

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
        extra_decks=2,
        first_player="left_of_dealer",
        upcard=True,
        upcard_rejects=("wild", "red_three"),
        pickup_size=7,
        min_naturals=4,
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
    "hand_knee_foot": lambda: Rules(
        decks=6,
        hand_size=15,
        extra_packets=(13,),
        foot_size=11,
        packet_pickup=("team_book", "empty_hand"),
        upcard=True,
        upcard_rejects=("wild", "red_three", "black_three", "5", "7"),
        pickup_size="all",
        wild_melds=True,
        rank_wilds={"5": "after_book", "7": "after_book"},
        red_threes="laid",
        red_three_totals={"7": 1000},
        red_three_penalty=500,
        black_three_penalty=100,
        opening_thresholds=(15000, 30000, 50000),
        red_books_needed=1,
        black_books_needed=1,
        wild_books_needed=1,
        rank_books_needed={"5": 1, "7": 1},
        wild_book_bonus=2500,
        rank_bonuses={"5": 3000, "7": 5000},
        going_out_bonus=200,
    ),
    "pennies": lambda: Rules(
        players=6,
        teams=2,
        decks=4,
        hand_size=13,
        foot_size=11,
        packet_pickup=("own_book",),
        first_player="left_of_dealer",
        upcard=True,
        pickup_size="all",
        pickup_with=("natural_pair", "natural_and_wild", "existing_meld"),
        pickup_freeze=True,
        freeze_causes=("wild", "red_three", "unopened"),
        wild_ratio="any",
        wild_melds=True,
        rank_wilds={"7": "counted"},
        meld_threes="going_out",
        discard_bans={"7": ("until_all_books", "going_out")},
        red_threes="laid",
        red_three_totals={"8": 1000},
        red_threes_need="7",
        red_three_penalty=100,
        opening_minimums=(15, 50, 90, 120, 150),
        opening_thresholds=(0, 500, 1000, 1500),
        red_books_needed=1,
        black_books_needed=1,
        wild_books_needed=1,
        rank_books_needed={"7": 1},
        final_discard="optional",
        permission="none",
        wild_book_bonus=1000,
        rank_bonuses={"7": 1500},
        rounds=100,
        target_score=20000,
    ),
}

# Words that tell which game is meant, however the rest of its name is written.
_TELLING = {"knee": "hand_knee_foot", "triple": "hand_knee_foot", "penn": "pennies"}

PRESETS: tuple[str, ...] = tuple(_PRESETS)
"""The names that `preset` knows."""


def preset(name: str, *, players: int | None = None) -> Rules:
    """The rules with this name, in any letter case. Change them with `attrs.evolve`.

    Args:
        name: One of `PRESETS`.
        players: How many people play. The teams and the decks are chosen to suit them, which
            changing `players` afterwards would not do. By default it is the game's usual table.

    Raises:
        InvalidRulesError: If the name is not in `PRESETS`, or `players` is not from 2 to 12.
    """
    known = preset_name(name)
    usual = _PRESETS[known]()
    return usual if players is None else _fitted(known, usual, players)


def _fitted(name: str, usual: Rules, players: int) -> Rules:
    count = Rules(players=players).players  # Refused here if it is not a number of players.
    table = Rules(players=count, teams=_teams(name, usual, count))
    rules = changed(usual, {"players": count, "teams": table.teams, **_decks(name, usual, table)})
    return changed(rules, {it.name: it.default for it in OPTIONS if not it.applies(rules)})


def _teams(name: str, usual: Rules, players: int) -> int | Literal["solo"] | None:
    if name == "pennies":
        return None if players % 2 else 2
    return 2 if (name, players) == ("pagat", 6) else usual.teams


def _decks(name: str, usual: Rules, table: Rules) -> dict[str, int | None]:
    """Decks enough to go out, at a `table` that has the basic game's two for each side.

    A preset that counts its decks from the players goes on doing so, and one that names a number
    gets a number. So the option that a host would change still has its effect.
    """
    players, sides = table.players, table.team_count
    match name:
        case "pagat" | "bicycle" if table.deck_count > players + (usual.extra_decks or 0):
            return {"extra_decks": None}
        case "hand_knee_foot":
            return {"decks": min(3 * sides, MOST_DECKS)}
        case "pennies" if players % 2:
            return {"decks": min(2 * sides + 1, MOST_DECKS)}
        case "pennies":
            return {"decks": max(4, players - 2)}
    return {}  # With one book of each colour and few limits on wilds, its own decks will do.


def preset_name(name: str) -> str:
    """The name as `PRESETS` spells it."""
    if not isinstance(name, str):
        raise wrong_type("name", "a str from PRESETS", name)
    known = "_".join(name.lower().replace("-", " ").split())
    if known not in _PRESETS:
        meant = next((ours for word, ours in _TELLING.items() if word in name.lower()), name)
        text = sentences(
            phrase("There is no preset {name}.", name=shown(name)),
            did_you_mean(meant, PRESETS),
            phrase("The presets are {presets}.", presets=", ".join(PRESETS)),
        )
        raise InvalidRulesError(text, ["preset"])
    return known
