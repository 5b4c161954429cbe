"""No move strands a player: whether a turn can still be ended."""

from handfoot._engine.lookahead.endings import (
    CORNERED,
    FLOATING,
    STRICT,
    Goal,
    Terms,
    endings,
    keep_in,
    ways_out,
)
from handfoot._engine.lookahead.opening import leaves_two_free, reach
from handfoot._engine.lookahead.outlook import Outlook, kind_in, outlook_of
from handfoot._engine.lookahead.search import Search, solved
from handfoot._engine.rules.bans import ban_on, holds_free_ranks
from handfoot._engine.rules.packets import cards_to_keep
from handfoot._engine.rules.turn import Turn


def cards_to_spare(turn: Turn) -> int:
    """The most hand cards that one move can meld with no need to look ahead, or -1.

    Most melding moves need none, since they leave a discard and every card that has to be kept.
    """
    if not turn.team.opened or (turn.rulebook.bans and not holds_free_ranks(turn, 2)):
        return -1  # A move melds one rank, so of two that no ban names it leaves one to discard.
    return len(turn.hand) - cards_to_keep(turn.rules, turn.next_size, turn.is_locked)


def can_finish(turn: Turn, outlook: Outlook, terms: Terms) -> bool:
    """Whether the turn can be ended from here."""
    is_opening = outlook.owed is not None and bool(outlook.melds)
    if not is_opening and _can_stop_now(turn, outlook, terms):
        return True
    if outlook.owed is not None and reach(outlook) < outlook.owed:
        return False
    if is_opening and (
        not (turn.rulebook.bans or keep_in(turn, outlook, terms)) or leaves_two_free(outlook)
    ):
        return True  # The minimum is all that could stand in the way.
    return any(can_meet(outlook, goal) for goal in endings(turn, outlook, terms))


def _can_stop_now(turn: Turn, outlook: Outlook, terms: Terms) -> bool:
    """Whether a discard that does not go out would end it, as it does in most turns."""
    held = sum(outlook.hand)
    if held < max(keep_in(turn, outlook, terms), 1):
        return False
    if terms is not STRICT or not turn.rulebook.bans:
        return True
    last = held == 1 and not outlook.next_size and outlook.owed is None
    return any(
        count and not ban_on(turn, kind_in(slot), outlook.melds, going_out=last)
        for slot, count in enumerate(outlook.hand)
    )


def can_meet(outlook: Outlook, goal: Goal) -> bool:
    if outlook.owed is None:
        return goal.only_keeps or Search(outlook, goal).succeeds()
    # The opening's own tables are far quicker than a search, and settle most goals.
    if outlook.owed > 0:
        opens = reach(outlook.keeping(goal.keep) if goal.keep else outlook) >= outlook.owed
        if goal.only_keeps or not opens:
            return opens
    all_at_once = outlook._replace(hand=outlook.pool(), waiting=(), owed=None)
    return Search(all_at_once, goal).succeeds() and solved(outlook, goal) is not None


def could_go_out(turn: Turn, outlook: Outlook) -> bool:
    """Whether the player could go out in this turn if the partners said yes."""
    goals = ways_out(turn, outlook, STRICT, permitted=True)
    return any(can_meet(outlook, goal) for goal in goals)


def terms_for(turn: Turn) -> Terms:
    """The strictest terms on which the player can end the turn.

    Legal moves always leave a way on the terms that allowed them, so only unseen cards make a
    player *cornered*. It follows from the position, and is not stored.
    """
    if not turn.rulebook.can_corner:
        return STRICT
    team = turn.team
    if (team.opened or not team.melds) and len(turn.hand) > 1 and holds_free_ranks(turn, 1):
        return STRICT
    now = outlook_of(turn)
    if not team.opened and leaves_two_free(now):  # An opening under way can always be completed.
        return STRICT
    fitting = (terms for terms in (STRICT, CORNERED) if can_finish(turn, now, terms))
    return next(fitting, FLOATING)
