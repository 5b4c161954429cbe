"""The checks on how a turn ends: discarding, asking, and melding down to too little."""

from collections.abc import Sequence

from handfoot._basics.reasons import Reason
from handfoot._cards.cards import (
    JOKER,
    RED_THREES,
    THREE,
    TWO,
    Card,
    count_kinds,
    distinct,
    without,
)
from handfoot._cards.meld_rules import SHORTEST_MELD
from handfoot._engine.lookahead.endings import (
    FLOATING,
    STRICT,
    UNBANNED,
    Terms,
    lasting_obstacles,
    playing_out,
    ways_out,
)
from handfoot._engine.lookahead.finishing import can_finish, can_meet, could_go_out, terms_for
from handfoot._engine.lookahead.opening import reach
from handfoot._engine.lookahead.outlook import Outlook, outlook_of
from handfoot._engine.lookahead.safe_melds import safe_blocks
from handfoot._engine.rules.bans import ban_on
from handfoot._engine.rules.going_out import Obstacle, obstacles
from handfoot._engine.rules.melds import threes_refusal
from handfoot._engine.rules.packets import cards_to_keep
from handfoot._engine.rules.quotas import (
    Melds,
    by_colour,
    by_rank,
    missing_books,
    too_few_for_books,
)
from handfoot._engine.rules.scoring import meld_points
from handfoot._engine.rules.turn import Turn
from handfoot._house.topics.discards import Ban
from handfoot._model.table import PLAY, Phase
from handfoot._model.violation import Violation
from handfoot._wording.refusals import refusal


def check_discard(turn: Turn, card: Card) -> Violation | None:
    violation = check_discarding(turn)
    if violation is None and (card._kind in turn.rulebook.bans or turn.rulebook.bans_playable):
        if ban := _ban_on_discarding(turn, card._kind):
            violation = _banned(turn, ban, (card,))
        elif card._kind in _playable_kinds(turn):
            violation = refusal(Reason.DISCARD_BANNED, ban="playable", cards=(card,))
    if violation and turn.rulebook.can_corner and _is_excused(turn, terms_for(turn)):
        return None
    return violation


def discards(turn: Turn, hand: Sequence[int], terms: Terms) -> list[Card]:
    """The cards for which `check_discard` holds, given the hand as counts."""
    cards = distinct(turn.hand)
    if terms is not STRICT and _is_excused(turn, terms):
        return cards
    if check_discarding(turn):
        return []
    if turn.rulebook.bans or turn.rulebook.bans_playable:
        banned = _playable_kinds(turn)
        for kind in turn.rulebook.bans:
            if hand[kind] and _ban_on_discarding(turn, kind):
                banned.add(kind)
        if banned:
            return [card for card in cards if card._kind not in banned]
    return cards


def check_discarding(turn: Turn) -> Violation | None:
    """A discard ends the turn, so everything that the turn owes must be settled."""
    team = turn.team
    if team.melds and not team.opened:
        laid = meld_points(turn.rules, team.melds)
        return refusal(Reason.OPENING_INCOMPLETE, needed=team.minimum, laid=laid)
    if len(turn.hand) == 1 and _must_keep_two(turn, STRICT):
        obstacle = next(obstacles(turn, discarding=True), None)
        return obstacle and _refusal_for(obstacle, turn, team._shapes, PLAY)
    return None


def _must_keep_two(turn: Turn, terms: Terms) -> bool:
    return terms is not FLOATING and cards_to_keep(turn.rules, turn.next_size, turn.is_locked) > 1


def _is_excused(turn: Turn, terms: Terms) -> bool:
    """Whether a cornered player may discard any card, without going out."""
    if terms is STRICT or (turn.team.melds and not turn.team.opened):
        return False
    return len(turn.hand) > 1 or not _must_keep_two(turn, terms)


def _ban_on_discarding(turn: Turn, kind: int) -> Ban | None:
    going_out = len(turn.hand) == 1 and not any(obstacles(turn, discarding=True))
    return ban_on(turn, kind, turn.team._shapes, going_out=going_out)


def _banned(turn: Turn, ban: Ban | None = None, cards: tuple[Card, ...] = ()) -> Violation:
    """The refusal of a banned discard or, with no `ban`, of a meld that leaves only such cards."""
    rules = turn.rules
    is_the_last_card = ban == "going_out" if ban else not rules.discard_bans
    melds_out = is_the_last_card and rules.final_discard == "forbidden"
    return refusal(Reason.DISCARD_BANNED, ban=ban, cards=cards, melds_out=melds_out or None)


def _playable_kinds(turn: Turn) -> set[int]:
    """The kinds that a legal meld includes, where those may not be discarded."""
    if not turn.rulebook.bans_playable or turn.only_discards:
        return set()
    kinds = {THREE} if threes_going_out(turn) else set()
    for _, kind, ways in safe_blocks(turn, count_kinds(turn.hand), STRICT):
        for way in ways:
            kinds.update(each for each, count in zip((kind, TWO, JOKER), way, strict=True) if count)
    return kinds


def check_threes(turn: Turn, cards: tuple[Card, ...]) -> Violation | None:
    """Whether these black threes may be laid: only as the last meld of a turn that goes out."""
    left = without(turn.hand, cards)
    obstacle = next(obstacles(turn, discarding=bool(left)), None)
    too_soon = not turn.team.opened or not (turn.in_foot or turn.is_locked)
    if len(left) > 1 or too_soon or turn.out_seat is not None:
        return threes_refusal(turn.rulebook, cards)
    if obstacle:
        return _refusal_for(obstacle, turn, turn.team._shapes, PLAY)
    if left and (ban := ban_on(turn, left[0]._kind, turn.team._shapes, going_out=True)):
        return _banned(turn, ban, left)
    return None


def threes_going_out(turn: Turn) -> list[tuple[Card, ...]]:
    """The melds of black threes for which `check_threes` holds."""
    if not turn.rulebook.threes_go_out or not turn.in_foot:
        return []
    if len(turn.hand) < SHORTEST_MELD or turn.hand[-2]._kind != THREE:
        return []  # A sorted hand has its threes first, and only one other card can be left.
    black = tuple([card for card in turn.hand if card._kind == THREE and card not in RED_THREES])
    melds = [cards for cards in (black[:-1], black) if len(cards) >= SHORTEST_MELD]
    return [cards for cards in melds if not check_threes(turn, cards)]


def _refusal_for(obstacle: Obstacle, turn: Turn, melds: Melds, phase: Phase) -> Violation:
    if obstacle is Obstacle.PACKET and (lock := turn.lock):
        which = {"own_book": lock.is_own, "for_foot": turn.foot_is_next}
        return refusal(Reason.PACKET_LOCKED, needed=lock.needed, count=lock.made, **which)
    if obstacle is Obstacle.PARTNER:
        seat, in_foot = turn.unready[0]
        return refusal(Reason.PARTNER_NOT_IN_FOOT, seat=seat, in_foot=in_foot)
    if obstacle is Obstacle.DISCARD:
        return refusal(Reason.DISCARD_REQUIRED)
    if obstacle is Obstacle.PERMISSION and turn.permission is None:
        return refusal(Reason.PERMISSION_NEEDED, phase=phase, in_foot=turn.in_foot)
    if obstacle is Obstacle.PERMISSION:
        return refusal(Reason.PERMISSION_REFUSED)
    return refusal(Reason.BOOKS_MISSING, **_book_facts(turn, melds))


def _book_facts(turn: Turn, melds: Melds) -> dict[str, object]:
    missing = missing_books(turn.rulebook, melds)
    return {**by_colour(missing), "rank_books": by_rank(missing)}


def check_outlook(turn: Turn, outlook: Outlook, phase: Phase) -> Violation | None:
    """Why a melding move, made in this phase, would leave no way to end the turn."""
    if can_finish(turn, outlook, STRICT):
        return None
    # A player who has yet to draw is never cornered, since they need not take the pile.
    terms = terms_for(turn) if phase is PLAY else STRICT
    if terms is not STRICT and can_finish(turn, outlook, terms):
        return None
    if outlook.owed is not None and (more := reach(outlook)) < outlook.owed:
        needed, laid = turn.team.minimum, meld_points(turn.rules, turn.team.melds)
        reachable = needed - outlook.owed + more
        return refusal(Reason.OPENING_OUT_OF_REACH, needed=needed, laid=laid, reachable=reachable)
    if turn.rulebook.bans and can_finish(turn, outlook, UNBANNED):
        return _banned(turn)
    obstacle = _first_obstacle(turn, outlook)
    if obstacle is Obstacle.PERMISSION and turn.permission is None and turn.rulebook.bans:
        goals = ways_out(turn, outlook, STRICT, permitted=True)
        if not any(can_meet(outlook, goal) for goal in goals):
            facts = {"phase": phase, "in_foot": turn.in_foot}
            return refusal(Reason.PERMISSION_NEEDED, in_vain=True, **facts)
    return _refusal_for(obstacle, turn, outlook.melds, phase)


def _first_obstacle(turn: Turn, outlook: Outlook) -> Obstacle:
    """Why a player who is left with too few cards cannot go out with them, bans aside."""
    if turn.is_locked:
        return Obstacle.PACKET
    for discarding in (True, False):
        goals = playing_out(turn, outlook, UNBANNED, discarding=discarding)
        if any(can_meet(outlook, goal) for goal in goals):
            return lasting_obstacles(turn, discarding=discarding)[0]
    return Obstacle.BOOKS


def may_ask(turn: Turn) -> bool:
    """A player in the foot may ask once a turn, if a yes would let them go out."""
    rulebook, hand = turn.rulebook, turn.hand
    if len(hand) > 1 and hand[1]._kind not in rulebook.meldable:
        return (
            False  # A sorted hand has its threes first, and two of them cannot both be discarded.
        )
    if not turn.in_foot or not turn.asks or turn.permission is not None:
        return False
    if too_few_for_books(
        rulebook, rulebook.books_needed, turn.team._shapes, len(hand) + len(turn.claimed)
    ):
        return False
    return could_go_out(turn, outlook_of(turn))


def check_ask(turn: Turn) -> Violation | None:
    if may_ask(turn):
        return None
    if not turn.asks:
        return refusal(Reason.PERMISSION_NOT_NEEDED, seat=turn.out_seat)
    if turn.permission is not None:
        return refusal(Reason.ALREADY_ASKED)
    partner = turn.unready[0].seat if turn.unready else None
    facts = _book_facts(turn, turn.team._shapes)
    return refusal(Reason.CANNOT_GO_OUT, in_foot=turn.in_foot, seat=partner, **facts)
