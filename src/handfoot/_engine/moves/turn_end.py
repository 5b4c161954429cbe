"""The checks on how a turn ends: discarding, asking, and melding down to too little."""

from handfoot._engine.lookahead.finishing import can_empty, can_finish, could_go_out
from handfoot._engine.lookahead.opening import Prospects
from handfoot._engine.lookahead.outlook import Outlook, outlook_of
from handfoot._engine.lookahead.playing_out import missing_books, too_few_for_books
from handfoot._engine.rules.scoring import meld_points
from handfoot._engine.turn import Turn
from handfoot._language.refusals import refusal
from handfoot._model.cards import THREE
from handfoot._model.table import PLAY, Phase
from handfoot._model.violation import Reason, Violation


def check_discard(turn: Turn) -> Violation | None:
    """A discard ends the turn, so everything that the turn owes must be settled."""
    team = turn.team
    if team.melds and not team.opened:
        laid = meld_points(turn.rules, team.melds)
        return refusal(Reason.OPENING_INCOMPLETE, needed=team.minimum, laid=laid)
    if turn.in_foot and len(turn.hand) == 1 and not turn.rules.floating:
        return obstacle_to_going_out(turn, discarding=True)
    return None


def obstacle_to_going_out(turn: Turn, *, discarding: bool) -> Violation | None:
    """Why playing the last card does not go out, with the team's books as they stand."""
    now = outlook_of(turn)
    if any(missing_books(turn.rules, [shape for _, shape in now.melds])):
        return refusal(Reason.BOOKS_MISSING, **_book_facts(now))
    return _obstacle_beyond_books(turn, discarding, PLAY)


def _obstacle_beyond_books(turn: Turn, discarding: bool, phase: Phase) -> Violation | None:
    if turn.unready:
        return refusal(Reason.PARTNER_NOT_IN_FOOT, seat=turn.unready[0], in_foot=turn.unready[1])
    if not discarding and turn.rules.final_discard == "required":
        return refusal(Reason.DISCARD_REQUIRED)
    if turn.lacks_permission and turn.permission is None:
        return refusal(Reason.PERMISSION_NEEDED, phase=phase, in_foot=turn.in_foot)
    return refusal(Reason.PERMISSION_REFUSED) if turn.lacks_permission else None


def _book_facts(outlook: Outlook) -> dict[str, int]:
    red, black, wild = missing_books(outlook.rules, [shape for _, shape in outlook.melds])
    return {"red_books": red, "black_books": black, "wild_books": wild}


def check_outlook(turn: Turn, outlook: Outlook, phase: Phase) -> Violation | None:
    """Why a melding move, made in this phase, would leave no way to end the turn."""
    if can_finish(turn, outlook):
        return None
    if outlook.owed is not None and (more := Prospects(outlook).reach) < outlook.owed:
        needed, laid = turn.team.minimum, meld_points(turn.rules, turn.team.melds)
        reachable = needed - outlook.owed + more
        return refusal(Reason.OPENING_OUT_OF_REACH, needed=needed, laid=laid, reachable=reachable)
    discarding = can_empty(outlook, keep=1)
    if not discarding and not can_empty(outlook, keep=0):
        return refusal(Reason.BOOKS_MISSING, **_book_facts(outlook))
    return _obstacle_beyond_books(turn, discarding, phase)


def may_ask(turn: Turn) -> bool:
    """A player in the foot may ask once a turn, if a yes would let them go out."""
    if not turn.in_foot or turn.permission is not None or not turn.rules._asks:
        return False
    if len(turn.hand) > 1 and turn.hand[1]._kind == THREE:  # Only one can be discarded.
        return False
    cards = len(turn.hand) + len(turn.claimed)
    if too_few_for_books(turn.rules, [meld._shape for meld in turn.team.melds], cards):
        return False
    return could_go_out(turn, outlook_of(turn))


def check_ask(turn: Turn) -> Violation | None:
    if may_ask(turn):
        return None
    if not turn.rules._asks:
        return refusal(Reason.PERMISSION_NOT_NEEDED)
    if turn.permission is not None:
        return refusal(Reason.ALREADY_ASKED)
    partner = turn.unready[0] if turn.unready else None
    facts = _book_facts(outlook_of(turn))
    return refusal(Reason.CANNOT_GO_OUT, in_foot=turn.in_foot, seat=partner, **facts)
