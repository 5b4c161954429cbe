"""Drawing from the stock, and what happens when it runs short."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

import attrs

from handfoot._house.declaring import choice, number, switch
from handfoot._house.options import Topic
from handfoot._house.problems import Clash
from handfoot._house.topics.threes import replaces_red_threes
from handfoot._language.catalogue import Translator, marked
from handfoot._language.phrases import phrase

if TYPE_CHECKING:
    from handfoot._house.rules import Rules


HEADING = marked("Table")


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    draw_count: int = number(
        default=2,
        span=(1, 4),
        label=marked("Cards drawn"),
        help=marked("How many cards are drawn from the stock in a turn."),
    )
    draw_from_pile: bool = switch(
        default=False,
        label=marked("Draw the top discard"),
        help=marked(
            "The top discard may be one of the cards drawn, with no duty to meld it. Needs a draw "
            "of two or more cards."
        ),
        also_called=("draw discard", "draw pile"),
        applies=lambda rules: rules.draw_count > 1,
    )
    reshuffles: int = number(
        default=0,
        span=(0, 10),
        label=marked("Reshuffles"),
        help=marked(
            "How often in a round the pile, less its top card, is shuffled in under a stock that "
            "is too short for a draw or a red three's replacement. There is a limit, so that "
            "rounds end."
        ),
    )
    short_stock: Literal["end", "draw_rest"] = choice(
        default="end",
        label=marked("When the stock is short"),
        help=marked(
            "A stock too short for a draw ends the round, or the player draws what is left, and "
            "only a draw from an empty stock ends it."
        ),
        also_called=("stock empty", "stock runs out", "deck empty", "deck runs out"),
        choices={"end": marked("The round ends"), "draw_rest": marked("Draw what is left")},
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    if rules.draw_from_pile and rules.draw_count < 2:
        text = phrase("The top discard can be part of a draw only if 2 or more cards are drawn.")
        yield Clash(("draw_from_pile", "draw_count"), text)


# Where red threes are not replaced, and where they are.
_ROUND_ENDS = {
    "end": (
        marked(
            "A round ends when someone goes out, or when the stock is too short for the next "
            "player's draw."
        ),
        marked(
            "A round ends when someone goes out, or when the stock is too short for the next "
            "player's draw or to replace a red three."
        ),
    ),
    "draw_rest": (
        marked("A round ends when someone goes out, or draws from an empty stock."),
        marked(
            "A round ends when someone goes out or draws from an empty stock, or when a red three "
            "cannot be replaced."
        ),
    ),
}


def draw(rules: "Rules", say: Translator) -> Iterator[str]:
    if rules.pickup_size:
        yield say.plural(
            "Draw {count} card from the stock, or take from the discard pile. Meld if you wish, "
            "then discard one card face up.",
            "Draw {count} cards from the stock, or take from the discard pile. Meld if you wish, "
            "then discard one card face up.",
            rules.draw_count,
        )
    else:
        yield say.plural(
            "Draw {count} card from the stock, meld if you wish, then discard one card face up.",
            "Draw {count} cards from the stock, meld if you wish, then discard one card face up.",
            rules.draw_count,
        )


def top_discard(rules: "Rules", say: Translator) -> Iterator[str]:
    if rules.draw_from_pile:
        yield say(
            "One of the cards that you draw may be the top discard, unless that is a three. You "
            "need not meld it."
        )


def end_of_round(rules: "Rules", say: Translator) -> Iterator[str]:
    yield say(_ROUND_ENDS[rules.short_stock][replaces_red_threes(rules)])
    if rules.short_stock == "draw_rest":
        yield say("If the stock is too short for your draw, take what is left.")


def reshuffling(rules: "Rules", say: Translator) -> Iterator[str]:
    if rules.reshuffles:
        yield say.plural(
            "Before a short stock ends the round, shuffle the discard pile, less its top card, and "
            "put it under the stock. Do this at most once a round.",
            "Before a short stock ends the round, shuffle the discard pile, less its top card, and "
            "put it under the stock. Do this at most {count} times a round.",
            rules.reshuffles,
        )
