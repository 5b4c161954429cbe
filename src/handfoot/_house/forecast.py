"""What the cards are likely to give a team, estimated from the rules with no play."""

from collections.abc import Collection
from itertools import accumulate
from math import comb
from typing import NamedTuple

from handfoot._cards.cards import RANK_OF_KIND, WILD, pack
from handfoot._house.rules import Rules, changed
from handfoot._house.supply import can_fill, copies, wilds_in_own_book
from handfoot._house.topics.table import MOST_DECKS


class _Margin(NamedTuple):
    """How well off a team must be. The figures are fitted to rounds between expert bots.

    A luck is the share of all teams that get fewer cards of a rank than this one does. So a lower
    luck is a harder test.
    """

    named_luck: float  # With the wilds, and with a rank that the rules ask for by name.
    best_luck: float  # With the longest of the other ranks.
    decay: float  # What each further rank has of the luck of the one before.
    turns_a_hand: float  # A player's turns, for each time that their hand must be emptied.
    spare_cards: int  # Beyond those in its books, since many melds never close.


# Short of the first, most rounds end with nobody out. Rules that only just reach it still
# disappoint, so a cure has to reach the second, where about nine rounds in ten end well.
_BEARABLE = _Margin(named_luck=0.35, best_luck=0.88, decay=0.75, turns_a_hand=4, spare_cards=15)
_AMPLE = _Margin(named_luck=0.1, best_luck=0.3, decay=0.88, turns_a_hand=7.5, spare_cards=25)

# The part of the cards that other teams discard which a team gets, if it may take the pile.
_PICKED_UP = 0.25
_RESHUFFLES_TO_TRY = 3


class Cure(NamedTuple):
    """Values of two options under which most rounds end with a player going out."""

    decks: int
    reshuffles: int


def going_out_is_rare(rules: Rules) -> bool:
    """Whether most rounds under one round's rules will end because the stock has run out."""
    return not _has_margin(rules, _BEARABLE)


def cure_for(rounds: Collection[Rules]) -> Cure | None:
    """The fewest decks that suit all these rounds, with reshuffles only if decks are not enough."""
    first, *_ = rounds
    for reshuffles in sorted({first.reshuffles, max(first.reshuffles, _RESHUFFLES_TO_TRY)}):
        for decks in range(first.deck_count, MOST_DECKS + 1):
            cure = Cure(decks, reshuffles)
            if all(_has_margin(changed(rules, cure._asdict()), _AMPLE) for rules in rounds):
                return cure
    return None


def every_team_can_make(rules: Rules, rank: str) -> bool:
    """Whether there are cards for each team to have a book of a rank, or of `wild`."""
    kind = WILD if rank == "wild" else RANK_OF_KIND.index(rank)
    wilds = wilds_in_own_book(rules, kind)
    missing = rules.team_count * rules.book_size - copies(rules, kind)
    return missing <= min(rules.team_count * wilds, copies(rules, WILD))


def has_too_few_turns(rules: Rules) -> bool:
    """Whether even the most decks give too little time, however few books are needed."""
    most = Cure(MOST_DECKS, max(rules.reshuffles, _RESHUFFLES_TO_TRY))
    return _turns_a_hand(changed(rules, most._asdict())) < _AMPLE.turns_a_hand


def _discards(rules: Rules) -> float:
    """The cards discarded, at one a turn, by the time that the stock first runs out."""
    each = rules.hand_size + sum(packet.size for packet in rules._rulebook.packets)
    cards = len(pack(rules.deck_count, rules.jokers_per_deck))
    return (cards - rules.players * each) / rules.draw_count


def _turns_a_hand(rules: Rules) -> float:
    turns = sum(_discards(rules) / rules.draw_count**n for n in range(rules.reshuffles + 1))
    hands = 1 + sum(not packet.books for packet in rules._rulebook.packets)
    return float(turns / (hands * rules.players))


def _has_margin(rules: Rules, margin: _Margin) -> bool:
    """Whether a team has the time to play its packets, and the cards for its books."""
    if _turns_a_hand(rules) < margin.turns_a_hand:
        return False
    rulebook, teams = rules._rulebook, rules.team_count
    cards, discarded = len(pack(rules.deck_count, rules.jokers_per_deck)), _discards(rules)
    # The cards that come round again, from the pile or through a reshuffle.
    again = discarded * (_PICKED_UP * bool(rules.pickup_size or rules.draw_from_pile))
    again = max(again, discarded * (1 - rules.draw_count**-rules.reshuffles))
    in_books = rulebook.books_needed * rules.book_size
    if in_books and (cards - discarded + again) / teams < in_books + margin.spare_cards:
        return False

    share = (1 + again / cards * (teams - 1) / teams) / teams
    # A rank that is asked for by name comes as it comes. Of the others some are long and some
    # short, and a team makes its books of the long ones.
    named = {WILD, *(quota.kind for quota in rulebook.quotas if quota.kind is not None)}
    others = [kind for kind in rulebook.naturals if kind not in named]
    luck = dict.fromkeys(named, margin.named_luck)
    luck |= {kind: margin.best_luck * margin.decay**place for place, kind in enumerate(others)}
    held = {kind: _quantile(copies(rules, kind), share, level) for kind, level in luck.items()}
    return can_fill(rules, rulebook.quotas, held)


def _quantile(cards: int, share: float, level: float) -> int:
    """How many of some cards a team gets, if it does better than `level` of all teams."""
    chances = (comb(cards, n) * share**n * (1 - share) ** (cards - n) for n in range(cards + 1))
    return next((n for n, so_far in enumerate(accumulate(chances)) if so_far >= level), cards)
