"""What the cards are likely to give a team, estimated from the rules with no play."""

from itertools import accumulate
from math import comb

from handfoot._cards.cards import RANK_OF_KIND, WILD, pack
from handfoot._house.rules import OPTION_NAMED, Rules, changed
from handfoot._house.supply import can_fill, copies, wilds_in_own_book

# Someone goes out if any team can, so the team to judge by is luckier than the median.
_LUCK = 0.6
# The part of the cards that other teams discard which a team gets, if it may take the pile.
_PICKED_UP = 0.25
# With fewer turns than this for each time that their hand must be emptied, bots seldom go out.
_TURNS_A_HAND = 3.3
_MOST_MORE_DECKS = 4


def decks_for_going_out(rules: Rules) -> int | None:
    """The decks that one round's rules need: those they have, or a few more. None if no few do."""
    for decks in range(rules.deck_count, rules.deck_count + _MOST_MORE_DECKS + 1):
        if decks > max(rules.deck_count, OPTION_NAMED["decks"].maximum or 0):
            break
        table = rules if decks == rules.deck_count else changed(rules, {"decks": decks})
        if _going_out_is_likely(table):
            return decks
    return None


def every_team_can_make(rules: Rules, rank: str) -> bool:
    """Whether there are cards for each team to have a book of a rank, or of `wild`."""
    kind = WILD if rank == "wild" else RANK_OF_KIND.index(rank)
    wilds = wilds_in_own_book(rules, kind)
    missing = rules.team_count * rules.book_size - copies(rules, kind)
    return missing <= min(rules.team_count * wilds, copies(rules, WILD))


def _going_out_is_likely(rules: Rules) -> bool:
    """Whether a team that is a little lucky has the time, and the cards for its books."""
    book, teams = rules._rulebook, rules.team_count
    cards = len(pack(rules.deck_count, rules.jokers_per_deck))
    dealt = rules.players * (rules.hand_size + sum(packet.size for packet in book.packets))
    discarded = (cards - dealt) / rules.draw_count
    turns = sum(discarded / rules.draw_count**n for n in range(rules.reshuffles + 1))
    hands = 1 + sum(not packet.books for packet in book.packets)
    if turns < _TURNS_A_HAND * hands * rules.players:
        return False
    # The cards that come round again, from the pile or through a reshuffle.
    again = discarded * (_PICKED_UP * bool(rules.pickup_size or rules.draw_from_pile))
    again = max(again, discarded * (1 - 0.5**rules.reshuffles))
    if (cards - discarded + again) / teams < book.books_needed * rules.book_size:
        return False

    share = (1 + again / cards * (teams - 1) / teams) / teams
    # A rank that is asked for by name comes as it comes. Of the others some are long and some
    # short, and a team makes its books of the long ones.
    named = {WILD, *(quota.kind for quota in book.quotas if quota.kind is not None)}
    others = [kind for kind in book.naturals if kind not in named]
    luck = dict.fromkeys(named, _LUCK)
    luck |= {kind: (place + _LUCK) / len(others) for place, kind in enumerate(others)}
    held = {kind: _quantile(copies(rules, kind), share, level) for kind, level in luck.items()}
    return can_fill(rules, book.quotas, held)


def _quantile(cards: int, share: float, level: float) -> int:
    """How many of some cards a team gets, if it does better than `level` of all teams."""
    chances = (comb(cards, n) * share**n * (1 - share) ** (cards - n) for n in range(cards + 1))
    return next((n for n, so_far in enumerate(accumulate(chances)) if so_far >= level), cards)
