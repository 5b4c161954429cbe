"""Whether a hand can be played out, with the books that going out needs."""

from collections.abc import Iterable

from handfoot._engine.lookahead.outlook import UNSEEN, Outlook
from handfoot._engine.lookahead.spreading import Ledger, place
from handfoot._model.cards import JOKER, NATURALS, THREE, TWO, WILD
from handfoot._model.meld_rules import BookKind, Shape
from handfoot._model.rules import Rules

_RED, _BLACK, _WILD = BookKind


def missing_books(rules: Rules, melds: Iterable[Shape]) -> tuple[int, int, int]:
    """How many red, black and wild books these melds lack for going out."""
    books = [rules._melds.book(*shape) for shape in melds]
    red = rules.red_books_needed - books.count(_RED)
    black = rules.black_books_needed - books.count(_BLACK)
    if rules.red_counts_as_black and red < 0:
        black += red
    return max(red, 0), max(black, 0), max(rules.wild_books_needed - books.count(_WILD), 0)


def too_few_for_books(rules: Rules, melds: Iterable[Shape], cards: int) -> bool:
    """A quick test that settles most hands: even ideal cards could not close enough books."""
    size = rules.book_size
    needed = rules.red_books_needed + rules.black_books_needed + rules.wild_books_needed
    largest = sorted([naturals + wilds for naturals, wilds in melds], reverse=True)[:needed]
    return needed * size - sum([min(length, size) for length in largest]) > cards


def can_play_out(outlook: Outlook, keep: int) -> bool:
    """Whether all but exactly `keep` cards, none or one, can be melded with every quota met."""
    rules, hand = outlook.rules, outlook.hand
    if sum(hand) < keep:
        return False
    if too_few_for_books(rules, [shape for _, shape in outlook.melds], sum(hand) - keep):
        return False
    shapes = outlook.shapes()
    keep -= hand[THREE] + hand[UNSEEN]
    if keep < sum(hand[kind] == 1 and kind not in shapes for kind in NATURALS):
        return False

    wilds = hand[TWO] + hand[JOKER]
    blacks = (_BLACK, _RED) if rules.red_counts_as_black else (_BLACK,)
    ledger = Ledger(wilds, [(rules.red_books_needed, (_RED,)), (rules.black_books_needed, blacks)])
    # The tallies in which the card to keep is still to be chosen, and those in which it is not.
    choosing, chosen = (ledger.start, 0) if keep else (0, ledger.start)
    for kind in NATURALS:
        melds, cards = shapes.get(kind, ()), hand[kind]
        if melds or cards:
            chosen = place(rules._melds, melds, cards, chosen, ledger)[0]
            by_left = place(rules._melds, melds, cards, choosing, ledger)
            choosing, chosen = by_left[0], chosen | (by_left[1] if cards else 0)
    chosen |= ledger.spend(choosing, 1, 1)

    # Whatever wilds the ranks leave must make the wild melds.
    quota = Ledger(0, [(rules.wild_books_needed, (_WILD,))])
    by_left = place(rules._melds, shapes.get(WILD, ()), wilds, quota.start, quota, all_wild=True)
    return any(
        ledger.is_met(chosen, left) and quota.is_met(by_left[wilds - left], 0)
        for left in range(wilds + 1)
    )
