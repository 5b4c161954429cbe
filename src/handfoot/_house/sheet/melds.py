"""What may be melded, and what may not be discarded."""

from collections.abc import Iterable, Iterator

from handfoot._cards.cards import THREE
from handfoot._cards.words import card_count, rank_name
from handfoot._house.option_words import BOOK_RANKS
from handfoot._house.rules import Rules
from handfoot._language.catalogue import Translator, marked
from handfoot._language.words import one_of

_THREES = {
    "never": marked("Threes are never melded."),
    "going_out": marked(
        "Three or more black threes may be melded as you go out, at once and with no wild. "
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
    "after_book": marked("You may start a rank again once its last meld is a book."),
    "never": marked("A team melds each rank only once in a round."),
    "any_time": marked("You may start another meld of a rank at any time."),
}
_UNTIL = ("until_book", "until_all_books")


def _any_of(say: Translator, ranks: Iterable[str]) -> str:
    return one_of(say, (rank_name(say, None if rank == "wild" else rank) for rank in ranks))


def melding(rules: Rules, say: Translator) -> Iterator[str]:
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


def _threes_are_naturals(rules: Rules) -> bool:
    return THREE in rules._rulebook.naturals


def _a_meld(rules: Rules, say: Translator) -> Iterator[str]:
    if _threes_are_naturals(rules):
        yield say("A meld is three or more cards of one rank, from threes to aces.")
    else:
        yield say("A meld is three or more cards of one rank, from fours to aces.")
    yield say(_THREES[rules.meld_threes])
    if _threes_are_naturals(rules) and rules.red_threes == "held":
        yield say("Red and black threes may be mixed.")
    if rules._rulebook.alone:
        yield say("You add only to your own melds.")
    else:
        yield say("Melds belong to the team, and any of its players may add to them.")


def _wilds_and_naturals(rules: Rules, say: Translator) -> Iterator[str]:
    yield (
        say("Twos and jokers are **wild**.") if rules.jokers_per_deck else say("Twos are **wild**.")
    )
    if _threes_are_naturals(rules):
        yield say("Threes to aces are **naturals**.")
    else:
        yield say("Fours to aces are **naturals**.")


def _mixed_melds(rules: Rules, say: Translator) -> Iterator[str]:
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


def _wilds_by_rank(rules: Rules, say: Translator) -> Iterator[str]:
    if ranks := _any_of(say, (r for r, how in rules.rank_wilds.items() if how == "never")):
        yield say("No wild joins a meld of {ranks}.", ranks=ranks)
    if ranks := _any_of(say, (r for r, how in rules.rank_wilds.items() if how == "after_book")):
        yield say(
            "A wild joins a meld of {ranks} only if it lies beside a red book of the same rank.",
            ranks=ranks,
        )


def _books(rules: Rules, say: Translator) -> Iterator[str]:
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


def rank_books(rounds: list[Rules], say: Translator) -> Iterator[str]:
    """What "a book of sevens" means, for each rank of which any round's sentences say that."""
    rules = rounds[0]
    named = {rank for each in rounds for rank in each.rank_books_needed}
    named |= {rank for rank in rules._rulebook.named_bans if _lasting_ban(rules, rank) in _UNTIL}
    if rules.red_threes == "laid" and rules.red_threes_need:
        named.add(rules.red_threes_need)
    listed = [rank for rank in BOOK_RANKS if rank in named]
    if ranks := _any_of(say, (r for r in listed if rules.rank_wilds.get(r) != "counted")):
        yield say("Where these rules speak of a book of {ranks}, it must be red.", ranks=ranks)
    if ranks := _any_of(say, (r for r in listed if rules.rank_wilds.get(r) == "counted")):
        yield say(
            "Where these rules speak of a book of {ranks}, it may be red or black.", ranks=ranks
        )


def _lasting_ban(rules: Rules, rank: str) -> str | None:
    """Of the bans that hold for any discard, the one that lasts longest and so covers the rest."""
    by_length = ("always", "until_all_books", "until_book")
    return next((ban for ban in by_length if ban in rules._rulebook.named_bans[rank]), None)


def bans(rules: Rules, say: Translator) -> Iterator[str]:
    banned = [
        rank for rank, when in rules._rulebook.named_bans.items() if when and rank != "playable"
    ]
    always = [rank for rank in banned if _lasting_ban(rules, rank) == "always"]
    if always:
        yield say("You may not discard {ranks}.", ranks=_any_of(say, always))
    for rank in banned:
        if (ban := _lasting_ban(rules, rank)) in _UNTIL:
            yield _until(rules, say, ban, _any_of(say, [rank]))
    last = [r for r in banned if r not in always and "going_out" in rules._rulebook.named_bans[r]]
    if last:
        yield say("You may not go out by discarding {ranks}.", ranks=_any_of(say, last))
    if rules._rulebook.bans_playable:
        yield say("You may not discard a card if you could meld one of its rank.")
    if banned:
        yield say(
            "If the cards that you receive leave no other way to end your turn, you may discard a "
            "banned card. That never goes out."
        )


def _until(rules: Rules, say: Translator, ban: str | None, ranks: str) -> str:
    if ban == "until_book" and rules._rulebook.alone:
        return say("You may not discard {ranks} until you have a book of them.", ranks=ranks)
    if ban == "until_book":
        return say("You may not discard {ranks} until your team has a book of them.", ranks=ranks)
    if rules._rulebook.alone:
        return say("You may not discard {ranks} until everyone has a book of them.", ranks=ranks)
    return say("You may not discard {ranks} until every team has a book of them.", ranks=ranks)
