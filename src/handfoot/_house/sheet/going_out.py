"""Going out, and the end of a round and of the game."""

from collections.abc import Iterator

from handfoot._cards.words import book_counts, rank_name
from handfoot._house.rules import Rules
from handfoot._house.sheet.pile import yields_red_threes
from handfoot._language.catalogue import Translator, marked
from handfoot._language.words import all_of, one_of

_FINAL_DISCARD = {
    "required": marked("To go out, meld all of your foot but one card, and discard that card."),
    "optional": marked(
        "To go out, play all of your foot. You may meld the last card or discard it."
    ),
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
            "Your partner must say yes first. Ask once a turn, after drawing, and only if you "
            "could go out. The answer holds for that turn."
        ),
        marked(
            "All your partners must say yes first. Ask once a turn, after drawing, and only if you "
            "could go out. The answer holds for that turn."
        ),
    ),
    "none": (marked("You need not ask your partner."), marked("You need not ask your partners.")),
}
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


def conditions(rules: Rules, say: Translator) -> Iterator[str]:
    yield say(_FINAL_DISCARD[rules.final_discard])
    yield from quotas(rules, say)
    if not rules._rulebook.alone:
        several = rules.players > 2 * rules.team_count
        if rules.partner_foot != "ignored":
            yield say(_PARTNER_FOOT[rules.partner_foot][several])
        yield say(_PERMISSION[rules.permission][several])


def quotas(rules: Rules, say: Translator) -> Iterator[str]:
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
        yield say("A book of {ranks} never stands in for another book.", ranks=ranks)
    red_stands_in = rules.red_counts_as_black and black
    if rules.wild_counts_as == "red" and (red or red_stands_in):
        yield say("A spare wild book may stand in for a red one.")
    if rules.wild_counts_as == "black" and black:
        yield say("A spare wild book may stand in for a black one.")
    if red_stands_in:
        yield say("A spare red book may stand in for a black one.")


def _replaces_red_threes(rules: Rules) -> bool:
    sources = {"stock", "packet", *["pile"] * yields_red_threes(rules)}
    return rules.red_threes == "laid" and not sources.issubset(rules.unreplaced_red_threes)


def end(rules: Rules, say: Translator) -> Iterator[str]:
    yield say(_ROUND_ENDS[rules.short_stock][_replaces_red_threes(rules)])
    if rules.short_stock == "draw_rest":
        yield say("If the stock is too short for your draw, take what is left.")
    if rules.last_turns:
        yield say(
            "When someone goes out, everyone else first has one more turn. They may play their "
            "last card without asking, if the other conditions for going out are met, but earn no "
            "bonus."
        )
    if rules.reshuffles:
        yield say.plural(
            "Before a short stock ends the round, shuffle the discard pile, less its top card, and "
            "put it under the stock. Do this at most once a round.",
            "Before a short stock ends the round, shuffle the discard pile, less its top card, and "
            "put it under the stock. Do this at most {count} times a round.",
            rules.reshuffles,
        )
    yield say.plural(
        "A game is {count} round.",
        "A game is {count} rounds, and the deal moves clockwise.",
        rules.rounds,
    )
    if rules.target_score is not None and rules.rounds > 1:
        yield _target(rules, say, rules.target_score)
    yield say("The highest total wins. Equal totals share the win.")


def _target(rules: Rules, say: Translator, total: int) -> str:
    if rules._rulebook.alone:
        return say(
            "It ends sooner if anyone finishes a round with a total of {total} or more.",
            total=total,
        )
    return say(
        "It ends sooner if a team finishes a round with a total of {total} or more.", total=total
    )
