"""What may not be discarded."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias, cast

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._cards.words import any_rank_of
from handfoot._house.converting import chosen_from, keyed, without_empty
from handfoot._house.declaring import BOOK_RANKS, about
from handfoot._house.options import Topic
from handfoot._house.problems import Clash
from handfoot._house.supply import can_make_books
from handfoot._house.topics.melds import limits_on_books
from handfoot._language.catalogue import Translator, marked
from handfoot._language.phrases import later, phrase

if TYPE_CHECKING:
    from handfoot._house.rules import Rules


HEADING = marked("Discards")

Ban: TypeAlias = Literal["always", "going_out", "until_book", "until_all_books"]
BANNABLE = (*BOOK_RANKS, "wild", "playable")
_UNTIL = ("until_book", "until_all_books")


def _by_card(banned: Mapping[str, Iterable[Ban]]) -> Mapping[str, tuple[Ban, ...]]:
    given = keyed(banned, BANNABLE, lambda chosen: chosen_from(Ban, chosen))
    return cast("Mapping[str, tuple[Ban, ...]]", without_empty(given, BANNABLE))


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    discard_bans: Mapping[str, tuple[Ban, ...]] = attrs.field(
        default=Table({}),
        converter=_by_card,
        metadata=about(
            "choices_table",
            label=marked("Banned discards"),
            help=marked(
                "When a rank, a wild or a card that could be melded may not be discarded: always, "
                "to go out, until the team has that book, or until every team has."
            ),
            also_called=("discard wilds", "discard jokers", "discard sevens", "discard playable"),
            choices={
                **dict.fromkeys(BOOK_RANKS),
                "wild": marked("Wilds"),
                "playable": marked("Cards that could be melded"),
            },
            words={
                "always": marked("Always"),
                "going_out": marked("To go out"),
                "until_book": marked("Until the team has that book"),
                "until_all_books": marked("Until every team has that book"),
            },
        ),
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    bans = rules.discard_bans
    if "playable" in bans and bans["playable"] != ("always",):
        text = phrase("A ban on cards that could be melded holds always, or not at all.")
        yield Clash(("discard_bans",), text)
    if "playable" in bans and not rules.floating:
        text = phrase(
            "A ban on cards that could be melded needs floating, or a last card might have "
            "nowhere to go."
        )
        yield Clash(("discard_bans", "floating"), text)
    for name, conditions in bans.items():
        waits = name != "playable" and set(_UNTIL) & set(conditions)
        if waits and not can_make_books(rules, name, 1):
            causes = {"3": ["meld_threes"], "wild": ["wild_melds"]}.get(name, [])
            text = phrase(
                "The ban on discarding {ranks} waits for a book of them, which these rules cannot "
                "make.",
                ranks=later(any_rank_of, (name,)),
            )
            yield Clash(("discard_bans", *causes, *limits_on_books(rules)), text)
    cards = [set(bans.get(name, ())) for name in BANNABLE if name != "playable"]
    if all("always" in conditions for conditions in cards):
        yield Clash(("discard_bans",), phrase("The bans leave no card that may be discarded."))
    elif rules.final_discard == "required" and all(c & {"always", "going_out"} for c in cards):
        text = phrase(
            "Nobody could go out: it takes a last discard, but the bans forbid going out with any "
            "card."
        )
        yield Clash(("discard_bans", "final_discard"), text)


def books_awaited(rules: "Rules") -> set[str]:
    """The ranks that may not be discarded until there is a book of them."""
    return {rank for rank in rules.discard_bans if _lasting_ban(rules, rank) in _UNTIL}


def _lasting_ban(rules: "Rules", rank: str) -> str | None:
    """Of the bans that hold for any discard, the one that lasts longest and so covers the rest."""
    by_length = ("always", "until_all_books", "until_book")
    return next((ban for ban in by_length if ban in rules.discard_bans[rank]), None)


def bans(rules: "Rules", say: Translator) -> Iterator[str]:
    banned = [rank for rank in rules.discard_bans if rank != "playable"]
    always = [rank for rank in banned if _lasting_ban(rules, rank) == "always"]
    if always:
        yield say("You may not discard {ranks}.", ranks=any_rank_of(say, always))
    for rank in banned:
        if (ban := _lasting_ban(rules, rank)) in _UNTIL:
            yield _until(rules, say, ban, any_rank_of(say, [rank]))
    last = [r for r in banned if r not in always and "going_out" in rules.discard_bans[r]]
    if last:
        yield say("You may not go out by discarding {ranks}.", ranks=any_rank_of(say, last))
    if rules._rulebook.bans_playable:
        yield say("You may not discard a card if you could meld one of its rank.")
    if banned:
        yield say(
            "If the cards that you receive leave no other way to end your turn, you may discard a "
            "banned card. That never goes out."
        )


def _until(rules: "Rules", say: Translator, ban: str | None, ranks: str) -> str:
    if ban == "until_book" and rules._rulebook.alone:
        return say("You may not discard {ranks} until you have a book of them.", ranks=ranks)
    if ban == "until_book":
        return say("You may not discard {ranks} until your team has a book of them.", ranks=ranks)
    if rules._rulebook.alone:
        return say("You may not discard {ranks} until everyone has a book of them.", ranks=ranks)
    return say("You may not discard {ranks} until every team has a book of them.", ranks=ranks)
