"""What it takes to go out, and what happens to a player who runs out of cards without it."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Literal

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._cards.words import book_counts, card_count, rank_name
from handfoot._house.converting import numbers_by_rank
from handfoot._house.declaring import BOOK_RANKS, about, choice, number, switch
from handfoot._house.options import Topic
from handfoot._house.problems import Clash
from handfoot._house.supply import can_fill, most_wilds
from handfoot._house.topics.melds import limits_on_books, threes_are_naturals
from handfoot._language.catalogue import Translator, marked
from handfoot._language.phrases import later, phrase
from handfoot._language.words import all_of, one_of

if TYPE_CHECKING:
    from handfoot._house.rules import Rules


HEADING = marked("Going out")

QUOTAS = ("red_books_needed", "black_books_needed", "wild_books_needed", "rank_books_needed")


def _has_partners(rules: "Rules") -> bool:
    return rules.team_count < rules.players


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    red_books_needed: int = number(
        default=2,
        span=(0, 10),
        label=marked("Red books needed"),
        help=marked("How many red (clean) books it takes to go out."),
        also_called=("clean", "pure", "natural books", "natural canastas", "red canastas"),
    )
    black_books_needed: int = number(
        default=2,
        span=(0, 10),
        label=marked("Black books needed"),
        help=marked("How many black (dirty) books it takes to go out."),
        also_called=("dirty", "mixed", "unnatural", "black canastas"),
    )
    wild_books_needed: int = number(
        default=0,
        span=(0, 10),
        label=marked("Wild books needed"),
        help=marked("How many wild books it takes to go out. Needs melds of wilds to be allowed."),
        also_called=("wild canastas", "wild piles", "wild books required"),
        applies=lambda rules: rules.wild_melds,
    )
    rank_books_needed: Mapping[str, int] = attrs.field(
        default=Table({}),
        converter=numbers_by_rank,
        metadata=about(
            "table",
            span=(0, 10),
            label=marked("Books needed of particular ranks"),
            help=marked(
                "How many books of a given rank it takes to go out. Such a book never fills a red "
                "or black book's place, even where 0 are needed."
            ),
            also_called=("sevens", "fives", "7s", "5s", "special books"),
            choices=BOOK_RANKS,
        ),
    )
    red_counts_as_black: bool = switch(
        default=False,
        label=marked("A red book counts as black"),
        help=marked("A spare red book fills a black book's place."),
        applies=lambda rules: rules.black_books_needed > 0,
    )
    wild_counts_as: Literal["none", "red", "black"] = choice(
        default="none",
        label=marked("A spare wild book counts as"),
        help=marked(
            "The colour of book whose place a spare wild book fills. Needs melds of wilds to be "
            "allowed."
        ),
        also_called=("wild book counts",),
        choices={
            "none": marked("Nothing"),
            "red": marked("Red book"),
            "black": marked("Black book"),
        },
        applies=lambda rules: (
            rules.wild_melds and rules.red_books_needed + rules.black_books_needed > 0
        ),
    )
    final_discard: Literal["required", "optional", "forbidden"] = choice(
        default="required",
        label=marked("Last discard"),
        help=marked(
            "Whether going out needs a last discard, allows one, or takes melding the last card."
        ),
        also_called=("last discard", "discard out"),
        choices={
            "required": marked("Required"),
            "optional": marked("Optional"),
            "forbidden": marked("Not allowed"),
        },
    )
    permission: Literal["required", "none"] = choice(
        default="required",
        label=marked("Permission to go out"),
        help=marked(
            "Whether the partners must say yes first. A player with no partner never asks."
        ),
        also_called=("ask", "ask partner"),
        choices={"required": marked("Partners must say yes"), "none": marked("No need to ask")},
        applies=_has_partners,
    )
    partner_foot: Literal["ignored", "picked_up", "played"] = choice(
        default="ignored",
        label=marked("The partners' feet"),
        help=marked(
            "What every partner must have done with their foot before anyone goes out: nothing, "
            "picked it up, or melded or discarded since picking it up."
        ),
        choices={
            "ignored": marked("Nothing"),
            "picked_up": marked("Picked it up"),
            "played": marked("Played from it"),
        },
        applies=_has_partners,
    )
    floating: bool = switch(
        default=False,
        label=marked("Floating"),
        help=marked(
            "A player in the foot may meld or discard the last card without going out. The turn "
            "ends. A move that meets every condition for going out still goes out."
        ),
    )
    last_turns: bool = switch(
        default=False,
        label=marked("One more turn"),
        help=marked("After a player goes out, everyone else has one more turn."),
        also_called=("final turn", "more turn", "extra turn"),
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    if rules.wild_counts_as != "none" and not rules.wild_melds:
        text = phrase("A wild book can stand in for another only if melds of wilds are allowed.")
        yield Clash(("wild_counts_as", "wild_melds"), text)
    twice = [rank for rank, books in rules.rank_books_needed.items() if books > 1]
    if rules.wild_books_needed and not rules.wild_melds:
        text = phrase("Going out can take a wild book only if melds of wilds are allowed.")
        yield Clash(("wild_books_needed", "wild_melds"), text)
    elif twice and rules.second_meld == "never":
        text = phrase(
            "Going out takes more than one book of {ranks}, but only one meld of a rank is "
            "allowed.",
            ranks=later(rank_name, twice[0]),
        )
        yield Clash(("rank_books_needed", "second_meld"), text)
    elif "3" in rules.rank_books_needed and not threes_are_naturals(rules):
        pass  # It is among the clashes of `melds.py`.
    elif not can_fill(rules, rules._rulebook.quotas):
        yield _too_many_books(rules)


def _too_many_books(rules: "Rules") -> Clash:
    rulebook = rules._rulebook
    black = [quota._replace(places=1) for quota in rulebook.quotas if quota.name == "black_books"]
    if not most_wilds(rulebook.usual) and not can_fill(rules, black):
        text = phrase(
            "Nobody could go out: it takes a black book, but a book of {cards} has no room for a "
            "wild after the {naturals} naturals that a wild needs.",
            cards=later(card_count, rules.book_size),
            naturals=rules.min_naturals,
        )
        return Clash(("min_naturals", "book_size", "black_books_needed"), text)
    text = phrase(
        "Nobody could go out: it takes {books}, which is more than the cards can supply. Ask for "
        "fewer books, or use more decks.",
        books=later(_books_needed, *(getattr(rules, name) for name in QUOTAS)),
    )
    return Clash(
        (*(name for name in QUOTAS if getattr(rules, name)), *limits_on_books(rules)), text
    )


def _books_needed(
    say: Translator, red: int, black: int, wild: int, by_rank: Mapping[str, int]
) -> str:
    return all_of(say, book_counts(say, red, black, wild, by_rank))


_FINAL_DISCARD = {
    "required": marked("To go out, meld all of your foot but one card, and discard that card."),
    "optional": marked(
        "To go out, play all of your foot. You may meld the last card or discard it."
    ),
    "forbidden": marked("To go out, meld all of your foot. You may not discard the last card."),
}
# For one partner, and for several.
_PARTNER_FOOT = {
    "picked_up": (
        marked("Your partner must have picked up their foot."),
        marked("All your partners must have picked up their foot."),
    ),
    "played": (
        marked("Your partner must have melded or discarded since picking up their foot."),
        marked("All your partners must have melded or discarded since picking up their foot."),
    ),
}
_PERMISSION = {
    "required": (
        marked(
            'Your partner must say yes to "May I go out?" Ask at most once a turn, after drawing, '
            "and only if you could go out. The answer holds for that turn."
        ),
        marked(
            'All your partners must say yes to "May I go out?" Ask at most once a turn, after '
            "drawing, and only if you could go out. The answer holds for that turn."
        ),
    ),
    "none": (marked("You need not ask your partner."), marked("You need not ask your partners.")),
}


def conditions(rules: "Rules", say: Translator) -> Iterator[str]:
    yield say(_FINAL_DISCARD[rules.final_discard])
    if rules.final_discard == "forbidden" and rules.floating:
        yield say(
            "If the cards that you receive leave no other way to end your turn, you may discard "
            "your last card. That never goes out."
        )
    yield from quotas(rules, say)
    if not rules._rulebook.alone:
        several = rules.players > 2 * rules.team_count
        if rules.partner_foot != "ignored":
            yield say(_PARTNER_FOOT[rules.partner_foot][several])
        yield say(_PERMISSION[rules.permission][several])


def quotas(rules: "Rules", say: Translator) -> Iterator[str]:
    red, black = rules.red_books_needed, rules.black_books_needed
    books = book_counts(say, red, black, rules.wild_books_needed, rules.rank_books_needed)
    if not books:
        yield say("No books are needed.")
    elif rules._rulebook.alone:
        yield say("You need at least {books}.", books=all_of(say, books))
    else:
        yield say("Your team needs at least {books}.", books=all_of(say, books))
    if rules.rank_books_needed and (red or black):
        ranks = one_of(say, (rank_name(say, rank) for rank in rules.rank_books_needed))
        yield say(
            "A book of {ranks} does not also count as one of the red or black books needed.",
            ranks=ranks,
        )
    red_stands_in = rules.red_counts_as_black and black
    if rules.wild_counts_as == "red" and (red or red_stands_in):
        yield say("A spare wild book may stand in for a red one.")
    if rules.wild_counts_as == "black" and black:
        yield say("A spare wild book may stand in for a black one.")
    if red_stands_in:
        yield say("A spare red book may stand in for a black one.")


def last_card(rules: "Rules", say: Translator) -> Iterator[str]:
    if rules.floating:
        yield say(
            "In your foot, you may meld or discard your last card even if you cannot go out. That "
            "ends your turn, and you draw as usual next time."
        )
    else:
        yield say(
            "In your foot, keep at least one card besides your discard, unless you are going out."
        )


def last_turns(rules: "Rules", say: Translator) -> Iterator[str]:
    if rules.last_turns:
        yield say(
            "When someone goes out, everyone else first has one more turn. They may play their "
            "last card without asking, if the other conditions for going out are met, but earn no "
            "bonus."
        )
