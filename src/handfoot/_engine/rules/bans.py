"""Cards that may not be discarded. `playable` depends on the legal moves: see `turn_end.py`."""

from handfoot._cards.cards import JOKER, TWO, WILD, Card
from handfoot._engine.rules.going_out import obstacles
from handfoot._engine.rules.quotas import Melds, has_rank_book
from handfoot._engine.rules.turn import Turn
from handfoot._house.topics.discards import Ban


def lifting_kind(kind: int) -> int:
    """The kind of the book that lifts a ban on this kind of card."""
    return WILD if kind in (TWO, JOKER) else kind


def ban_given(turn: Turn, kind: int, *, has_book: bool, going_out: bool) -> Ban | None:
    """The condition that bans a kind, supposing that the team has its book or has not."""
    for condition in turn.rulebook.bans.get(kind, ()):
        if condition == "going_out":
            holds = going_out
        elif condition == "until_book":
            holds = not has_book
        elif condition == "until_all_books":
            holds = not has_book or not _others_have_book(turn, lifting_kind(kind))
        else:
            holds = True
        if holds:
            return condition
    return None


def ban_on(turn: Turn, kind: int, melds: Melds, *, going_out: bool) -> Ban | None:
    """The condition that bans a kind, for a team with these melds."""
    if kind not in turn.rulebook.bans:
        return None
    has_book = has_rank_book(turn.rulebook, lifting_kind(kind), melds)
    return ban_given(turn, kind, has_book=has_book, going_out=going_out)


def goes_out(turn: Turn, discard: Card | None) -> bool:
    """Whether playing the last card goes out. It is discarded or, with None, melded."""
    banned = discard and ban_on(turn, discard._kind, turn.team._shapes, going_out=True)
    return not banned and not any(obstacles(turn, discarding=bool(discard)))


def holds_free_ranks(turn: Turn, count: int) -> bool:
    """Whether the hand has naturals of so many ranks that no ban names."""
    bans, last = turn.rulebook.bans, None
    for card in turn.hand:
        if card._kind not in bans and card._kind != last:
            count, last = count - 1, card._kind
            if not count:
                return not card.is_wild  # A sorted hand has its wilds last.
    return False


def _others_have_book(turn: Turn, kind: int) -> bool:
    others = list(turn.teams)
    others.remove(turn.team)
    return all(has_rank_book(turn.rulebook, kind, team._shapes) for team in others)
