"""A turn as the mover can foresee it, and how a meld changes it."""

from collections import Counter
from itertools import product
from typing import NamedTuple

import handfoot as hf
from tests.oracle.books import book_count
from tests.oracle.cards import THREES, UNSEEN, WILDS, less, names, value
from tests.oracle.melds import NEW, meld_refusal, melds_of
from tests.oracle.packets import is_due, is_locked, sizes_down
from tests.oracle.pile import pickup


class Turn(NamedTuple):
    hand: tuple
    melds: tuple
    to_open: int | None  # The points still to lay, or None once the team has opened.
    packets: tuple  # The sizes of those still down, the foot last.
    closed: int  # Books that this player has closed.
    waiting: tuple  # Taken cards that join the hand when the team opens.
    is_ended: bool = False  # By a packet, under `packet_ends_turn`.

    @property
    def opened(self):
        return self.to_open is None

    @property
    def is_mid_opening(self):
        return bool(self.melds) and not self.opened


def turn_of(rules, view):
    team, player = view.teams[view.turn % len(view.teams)], view.players[view.turn]
    laid = sum(value(rules, card) for meld in team.melds for card in names(meld.cards))
    return Turn(
        hand=names(view.hand),
        melds=melds_of(team),
        to_open=None if team.opened else team.minimum - laid,
        packets=sizes_down(player),
        closed=player.books_closed,
        waiting=arriving(rules, view.claimed, view.fill_due),
    )


def arriving(rules, from_pile, from_stock):
    """The cards of a pickup as they will be held: a laid red three makes way for a stock card."""
    cards = names(from_pile)
    laid = cards.count("red three") if rules.red_threes == "laid" else 0
    replaced = 0 if "pile" in rules.unreplaced_red_threes else laid
    return less(cards, ["red three"] * laid) + (UNSEEN,) * (replaced + from_stock)


def refusal(rules, turn, index, cards):
    """Why these cards cannot be melded there, whatever would become of the turn."""
    reason = meld_refusal(rules, turn.melds, index, cards)
    is_second = index is None and turn.is_mid_opening and rules.opening_melds == "one"
    return reason or ("opening_one_meld" if is_second else None)


def melded(rules, turn, index, cards):
    hand, melds, waiting = less(turn.hand, cards), list(turn.melds), turn.waiting
    if index is None:
        melds.append(NEW.plus(cards))
    else:
        melds[index] = melds[index].plus(cards)
    books = book_count(rules, melds)
    closed = turn.closed + books - book_count(rules, turn.melds)
    to_open = 0 if turn.opened else turn.to_open - sum(value(rules, card) for card in cards)
    if to_open <= 0:
        hand, waiting, to_open = hand + waiting, (), None
    packets, counts = turn.packets, {"own_books": closed, "team_books": books}
    brings_packet = bool(packets) and not hand + waiting and not is_locked(rules, len(packets))
    while is_due(rules, len(packets), is_empty=not hand + waiting, opened=not to_open, **counts):
        hand, packets = hand + (UNSEEN,) * packets[0], packets[1:]
    is_ended = brings_packet and rules.packet_ends_turn
    return Turn(tuple(sorted(hand)), tuple(melds), to_open, packets, closed, waiting, is_ended)


def begun(rules, view, turn, move):
    """The turn just before a Lay, Add or Take melds, with the meld's index and its cards."""
    index, cards = getattr(move, "meld", None), names(move.cards)
    if not isinstance(move, hf.Take):
        return turn, index, cards
    taken = pickup(rules, view, move)
    hand, others = turn.hand + names(taken.melded), arriving(rules, taken.others, taken.from_stock)
    if rules.pickup_to_open == "all_cards":
        hand, others = hand + others, ()
    return turn._replace(hand=hand, waiting=others), index, cards + names(taken.melded)


def selections(hand):
    """Every choice of cards of one natural rank, with any of the wilds, and of wilds alone."""
    held = Counter(hand)

    def mixtures(one, other):
        counts = product(range(held[one] + 1), range(held[other] + 1))
        return [(one,) * m + (other,) * n for m, n in counts]

    plain = [card for card in held if card not in (*WILDS, *THREES, UNSEEN)]
    naturals = [(card, (card,) * n) for card in plain for n in range(1, held[card] + 1)]
    naturals += [("3", cards) for cards in mixtures(*THREES) if cards]
    for (rank, some), wilds in product([*naturals, ("", ())], mixtures(*WILDS)):
        if some or wilds:
            yield rank, some + wilds
