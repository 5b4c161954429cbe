"""Who plays, and with which cards."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

import attrs

from handfoot._cards.cards import pack
from handfoot._cards.words import card_count
from handfoot._house.declaring import number
from handfoot._house.options import Topic
from handfoot._house.problems import Clash
from handfoot._language.catalogue import Translator, marked
from handfoot._language.phrases import phrase

if TYPE_CHECKING:
    from handfoot._house.rules import Rules

# Translators: The headings, labels, help and choices of a form of house rules begin here.
HEADING = marked("Table")

MOST_DECKS = 20


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    players: int = number(
        default=4,
        span=(2, 12),
        label=marked("Players"),
        help=marked("How many people play."),
        also_called=("jogadores",),
    )
    teams: int | Literal["solo"] | None = number(
        default=None,
        span=(2, 12),
        label=marked("Teams"),
        help=marked(
            "How many sides there are, which must divide the players evenly, or everyone alone. "
            "Left unset, an even table of four or more plays in pairs, and any other plays alone."
        ),
        also_called=("solo", "alone", "singles", "partners", "partnerships", "equipes"),
        choices={"solo": marked("Everyone alone")},
        unset=marked("Pairs where possible"),
    )
    decks: int | None = number(
        default=None,
        span=(1, MOST_DECKS),
        label=marked("Decks"),
        help=marked(
            "How many decks are used. Left unset, it follows from the players and the extra decks."
        ),
        also_called=("packs", "number decks", "baralhos"),
        unset=marked("To suit the table"),
    )
    extra_decks: int | None = number(
        default=None,
        span=(0, 8),
        label=marked("Extra decks"),
        help=marked(
            "Decks beyond one for each player. Left unset, there are as many as give each side two "
            "decks, up to 20 in all. Unused when the number of decks is set."
        ),
        unset=marked("To suit the table"),
        applies=lambda rules: rules.decks is None,
    )
    jokers_per_deck: int = number(
        default=2,
        span=(0, 4),
        label=marked("Jokers in a deck"),
        help=marked("How many jokers each deck has."),
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    if rules.players % rules.team_count:
        text = phrase(
            "{players} players cannot make {teams} teams of the same size.",
            players=rules.players,
            teams=rules.team_count,
        )
        yield Clash(("teams", "players"), text)


def seating(rules: "Rules", say: Translator) -> Iterator[str]:
    yield _players(rules, say)
    yield _decks(rules, say)


def _players(rules: "Rules", say: Translator) -> str:
    if rules._rulebook.alone:
        return say.plural(
            "{count} player, playing alone.", "{count} players, each playing alone.", rules.players
        )
    return say.plural(
        "{count} player, in {teams} teams of {size}. The teams take turns around the table, so "
        "partners do not sit side by side.",
        "{count} players, in {teams} teams of {size}. The teams take turns around the table, so "
        "partners do not sit side by side.",
        rules.players,
        teams=rules.team_count,
        size=rules.players // rules.team_count,
    )


def _decks(rules: "Rules", say: Translator) -> str:
    decks, each = rules.deck_count, rules.jokers_per_deck
    cards = card_count(say, len(pack(decks, each)))
    if not each:
        return say.plural(
            "Use {count} deck without jokers: {cards}.",
            "Use {count} decks without jokers: {cards}.",
            decks,
            cards=cards,
        )
    jokers = say.plural("{count} joker", "{count} jokers", each)
    # Translators: As in "Use 4 decks with 2 jokers each: 216 cards."
    return say.plural(
        "Use {count} deck with {jokers}: {cards}.",
        "Use {count} decks with {jokers} each: {cards}.",
        decks,
        jokers=jokers,
        cards=cards,
    )
