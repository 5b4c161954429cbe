"""What may be melded, and what makes a book."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._cards.cards import THREE
from handfoot._cards.words import any_rank_of, card_count
from handfoot._house.converting import keyed
from handfoot._house.declaring import BOOK_RANKS, RANKS, about, choice, number, switch
from handfoot._house.options import Topic
from handfoot._house.problems import Clash
from handfoot._language.catalogue import Translator, marked
from handfoot._language.phrases import phrase

if TYPE_CHECKING:
    from handfoot._house.rules import Rules


HEADING = marked("Melds")

RankWilds: TypeAlias = Literal["never", "after_book", "counted"]


def _by_rank(ranks: Mapping[str, RankWilds]) -> Mapping[str, RankWilds]:
    return keyed(ranks, RANKS)


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    book_size: int = number(
        default=7,
        span=(4, 10),
        label=marked("Cards in a book"),
        help=marked("How many cards close a meld into a book."),
        also_called=("canasta size",),
    )
    wild_ratio: Literal["fewer", "equal", "half", "any"] = choice(
        default="fewer",
        label=marked("Wilds against naturals"),
        help=marked(
            "The wilds in a meld, against its naturals: fewer, at most as many, at most half as "
            "many, or any number. The other limits on wilds apply too."
        ),
        choices={
            "fewer": marked("Fewer wilds than naturals"),
            "equal": marked("At most as many wilds as naturals"),
            "half": marked("At most one wild for two naturals"),
            "any": marked("Any number of wilds"),
        },
    )
    max_wilds: int | None = number(
        default=3,
        span=(1, 10),
        label=marked("Most wilds in a meld"),
        help=marked("The most wilds in a meld that has naturals. Left unset, there is no limit."),
        also_called=("wild limit", "maximum wilds", "most wilds", "wilds per meld"),
        unset=marked("No limit"),
    )
    min_naturals: int = number(
        default=2,
        span=(1, 6),
        label=marked("Naturals before a wild"),
        help=marked("How many naturals a meld needs before it may hold a wild."),
        also_called=("minimum naturals", "naturals needed", "naturals before wild"),
    )
    rank_wilds: Mapping[str, RankWilds] = attrs.field(
        default=Table({}),
        converter=_by_rank,
        metadata=about(
            "choice_table",
            label=marked("Wilds in particular ranks"),
            help=marked(
                "Wilds in a given rank: never; only once the team has another meld of it that is a "
                "red book; or as usual, with its black book counted as a book of that rank."
            ),
            also_called=("wilds sevens", "wilds fives", "sevens clean only"),
            choices=BOOK_RANKS,
            words={
                "never": marked("No wilds"),
                "after_book": marked("Only after a red book of the rank"),
                "counted": marked("Allowed, and a black book counts"),
            },
        ),
    )
    wild_melds: bool = switch(
        default=False,
        label=marked("Melds of wilds"),
        help=marked("Wilds alone may be melded, as a rank of their own, into a wild book."),
    )
    add_to_book: Literal["never", "naturals", "red_only", "keep_color", "any"] = choice(
        default="never",
        label=marked("Adding to a closed book"),
        help=marked(
            "What a closed book takes: nothing; naturals; naturals, on red books only; anything "
            "but a wild on a red book; or anything, so that a wild turns a red book black."
        ),
        choices={
            "never": marked("Nothing"),
            "naturals": marked("Naturals"),
            "red_only": marked("Naturals, on red books only"),
            "keep_color": marked("Anything but a wild on a red book"),
            "any": marked("Anything"),
        },
    )
    second_meld: Literal["after_book", "never", "any_time"] = choice(
        default="after_book",
        label=marked("A second meld of a rank"),
        help=marked(
            "When a team may start another meld of a rank: while none is open, never, or always."
        ),
        choices={
            "after_book": marked("Once the first is a book"),
            "never": marked("Never"),
            "any_time": marked("At any time"),
        },
    )
    meld_threes: Literal["never", "going_out", "books", "always"] = choice(
        default="never",
        label=marked("Melding threes"),
        help=marked(
            "When threes are melded: never; black ones, when going out; freely, though they score "
            "only in a closed book; or like any other rank."
        ),
        also_called=("threes meld", "book threes", "book 3s"),
        choices={
            "never": marked("Never"),
            "going_out": marked("Black threes, when going out"),
            "books": marked("Freely, but they score only in a book"),
            "always": marked("Like any other rank"),
        },
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    """Threes in a table by rank, at a table where they are not melded or make no book."""
    for name in ("card_values", "rank_bonuses"):
        if "3" in getattr(rules, name) and rules.meld_threes == "never":
            text = phrase(
                "Threes have a value or a bonus only if they may be melded. Otherwise they just "
                "cost their penalties."
            )
            yield Clash((name, "meld_threes"), text)
    for name in ("rank_books_needed", "rank_wilds"):
        if "3" in getattr(rules, name) and not threes_are_naturals(rules):
            text = phrase("A rule for books of threes needs threes to be melded into books.")
            yield Clash((name, "meld_threes"), text)


def threes_are_naturals(rules: "Rules") -> bool:
    return THREE in rules._rulebook.naturals


def limits_on_books(rules: "Rules") -> list[str]:
    """The options that limit how many books can be made, for a clash to name."""
    one_a_rank = rules.second_meld == "never"
    return ["decks", "book_size", *["second_meld"] * one_a_rank, *limits_on_wilds(rules)]


def limits_on_wilds(rules: "Rules") -> list[str]:
    """The options that keep wilds out of melds which could usually take one."""
    return ["min_naturals"] * (rules.min_naturals > 2) + ["rank_wilds"] * bool(rules.rank_wilds)


_THREES = {
    "never": marked("Threes are never melded."),
    "going_out": marked(
        "Three or more black threes may be melded as you go out, all in one move and with no wild. "
        "Threes are melded in no other way, and never make a book."
    ),
    "books": marked(
        "Threes in a meld that is still open when the round ends score nothing, and cost their "
        "penalties."
    ),
    "always": marked("Threes are melded like any other rank."),
}
_ADD_TO_BOOK = {
    "never": marked("A book takes no more cards."),
    "naturals": marked("A book still takes naturals of its rank, but no wilds."),
    "red_only": marked(
        "A red book still takes naturals of its rank. Nothing else is added to a book."
    ),
    "keep_color": marked(
        "A book still takes cards, within the limits on wilds, but a wild never goes on a red book."
    ),
    "any": marked(
        "A book still takes cards, within the limits on wilds. A wild turns a red book black."
    ),
}
_SECOND_MELD = {
    "after_book": marked(
        "You may start another meld of a rank only once the previous one is a book."
    ),
    "never": marked("A team melds each rank only once in a round."),
    "any_time": marked("You may start another meld of a rank at any time."),
}


def melding(rules: "Rules", say: Translator) -> Iterator[str]:
    yield " ".join(_a_meld(rules, say))
    yield " ".join(_wilds_and_naturals(rules, say))
    yield " ".join(_mixed_melds(rules, say))
    yield from _wilds_by_rank(rules, say)
    yield from _books(rules, say)
    yield say(_ADD_TO_BOOK[rules.add_to_book])
    if rules.second_meld == "never" and rules._rulebook.alone:
        yield say("You meld each rank only once in a round.")
    else:
        yield say(_SECOND_MELD[rules.second_meld])


def _a_meld(rules: "Rules", say: Translator) -> Iterator[str]:
    if threes_are_naturals(rules):
        yield say("A meld is three or more cards of one rank, from threes to aces.")
    else:
        yield say("A meld is three or more cards of one rank, from fours to aces.")
    yield say(_THREES[rules.meld_threes])
    if threes_are_naturals(rules) and rules.red_threes == "held":
        yield say("Red and black threes may be mixed.")
    if rules._rulebook.alone:
        yield say("You add only to your own melds.")
    else:
        yield say("Melds belong to the team, and any of its players may add to them.")


def _wilds_and_naturals(rules: "Rules", say: Translator) -> Iterator[str]:
    yield (
        say("Twos and jokers are **wild**: they stand in for any rank.")
        if rules.jokers_per_deck
        else say("Twos are **wild**: they stand in for any rank.")
    )
    if threes_are_naturals(rules):
        yield say("Threes to aces are **naturals**. A meld with both kinds is **mixed**.")
    else:
        yield say("Fours to aces are **naturals**. A meld with both kinds is **mixed**.")


def _mixed_melds(rules: "Rules", say: Translator) -> Iterator[str]:
    match rules.wild_ratio:
        case "fewer":
            yield say("A mixed meld needs more naturals than wilds.")
        case "equal":
            yield say("A mixed meld needs at least as many naturals as wilds.")
        case "half":
            yield say("A mixed meld needs at least two naturals for every wild.")
        case "any":
            yield say("In a mixed meld the wilds may outnumber the naturals.")
    if rules.wild_ratio == "any" or rules.min_naturals > 2:  # Any ratio already asks for two.
        # Translators: "It" is a mixed meld, here and in the next.
        yield say.plural(
            "It needs at least {count} natural.",
            "It needs at least {count} naturals.",
            rules.min_naturals,
        )
    if rules.max_wilds:
        yield say.plural(
            "It never has more than {count} wild.",
            "It never has more than {count} wilds.",
            rules.max_wilds,
        )


def _wilds_by_rank(rules: "Rules", say: Translator) -> Iterator[str]:
    if ranks := any_rank_of(say, (r for r, how in rules.rank_wilds.items() if how == "never")):
        yield say("No wild joins a meld of {ranks}.", ranks=ranks)
    if ranks := any_rank_of(say, (r for r, how in rules.rank_wilds.items() if how == "after_book")):
        yield say(
            "A wild joins a meld of {ranks} only once your side has a separate red book of the "
            "same rank.",
            ranks=ranks,
        )


def _books(rules: "Rules", say: Translator) -> Iterator[str]:
    cards = card_count(say, rules.book_size)
    if rules.wild_melds:
        yield say("Wilds alone may be melded too, as a rank of their own.")
        # Translators: {cards} is as in "7 cards", here and in the next but one.
        yield say(
            "At {cards} a meld closes into a **book**: **red** (clean) with no wilds, **black** "
            "(dirty) if it is mixed, **wild** if it is all wilds.",
            cards=cards,
        )
    else:
        yield say("Wilds alone cannot be melded.")
        yield say(
            "At {cards} a meld closes into a **book**: **red** (clean) with no wilds, **black** "
            "(dirty) with any.",
            cards=cards,
        )


def rank_books(rules: "Rules", say: Translator, named: set[str]) -> Iterator[str]:
    """What "a book of sevens" means, for each rank that the sheet has `named` so."""
    listed = [rank for rank in BOOK_RANKS if rank in named]
    if ranks := any_rank_of(say, (r for r in listed if rules.rank_wilds.get(r) != "counted")):
        yield say("Where these rules speak of a book of {ranks}, it must be red.", ranks=ranks)
    if ranks := any_rank_of(say, (r for r in listed if rules.rank_wilds.get(r) == "counted")):
        yield say(
            "Where these rules speak of a book of {ranks}, it may be red or black.", ranks=ranks
        )
