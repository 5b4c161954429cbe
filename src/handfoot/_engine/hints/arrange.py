"""A whole turn at once: cards that a player has laid out freely, as moves that can be made."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from handfoot._basics.arguments import whole, wrong_type
from handfoot._basics.errors import InvalidStateError
from handfoot._basics.reasons import Reason
from handfoot._cards.card_text import Cards, one_card, sorted_cards
from handfoot._cards.cards import Card
from handfoot._engine.hints.custom_plans import custom_order
from handfoot._engine.hints.lines import first_objection
from handfoot._engine.hints.schedule import Group, Schedule
from handfoot._engine.hints.splitting import Split, Splitter
from handfoot._engine.lookahead.outlook import Outlook, outlook_of, slot_of
from handfoot._engine.moves.by_options import check_in_turn
from handfoot._engine.moves.legality import check, may_act
from handfoot._engine.moves.search import position_at
from handfoot._engine.moves.seeing import own_view
from handfoot._engine.moves.staging import is_final, staged
from handfoot._engine.reports.views import with_a_yes
from handfoot._engine.rules.scoring import card_points, meld_points
from handfoot._engine.rules.turn import Turn
from handfoot._engine.setup.position import several_melds
from handfoot._model.arrangement import Arrangement, Place
from handfoot._model.moves import Add, Discard, Lay, Move
from handfoot._model.state import State
from handfoot._model.table import PLAY
from handfoot._model.view import View
from handfoot._model.violation import Violation
from handfoot._wording.refusals import addressed, fresh_refusal, refusal

_MOST_GROUPS = 100
_TURN: Place = ("turn", 0)
_DISCARD: Place = ("discard", 0)

_MENDED_BY_ORDER = (Reason.MOVE_AFTER_REVEAL, Reason.OPENING_INCOMPLETE)

_OF_THE_DISCARD = (Reason.DISCARD_BANNED, Reason.CUSTOM_RULE)
_OF_THE_GROUP = (Reason.THREES_NOT_MELDABLE, Reason.CUSTOM_RULE)

_Problems = dict[Place, Violation]


def arrange(
    at: State | View,
    *,
    lay: Iterable[Cards] = (),
    add: Mapping[int, Cards] = {},
    discard: Card | str | None = None,
) -> Arrangement:
    """Put the cards that a player has laid out into an order that `apply_all` accepts.

    The order of the groups never matters. A group may hold pile cards that wait for the team to
    open, and then takes two moves.

    Args:
        at: The state, or the view of the player, after the draw.
        lay: The new melds.
        add: The cards for melds on the table, by index.
        discard: The discard. Without one, the turn may go on.

    Raises:
        InvalidStateError: If `lay` and `add` together have over 100 groups.
    """
    acting = may_act(at)
    groups = _groups(lay, add)
    last = () if discard is None else (Discard(one_card(discard)),)
    points = sum(card_points(at.rules, group.cards) for group in groups)
    outcome: tuple[Move, ...] | _Problems
    asks = False
    if not acting or at.phase is not PLAY:
        too_soon = check(at, Lay(()))
        assert too_soon is not None
        outcome = {_TURN: too_soon}
    else:
        seen = own_view(at)
        outcome = _faults(Turn(seen), groups, last)
        if not outcome:
            outcome = _ordered(seen, groups, last)
            if isinstance(outcome, dict) and (permitted := with_a_yes(seen)):
                outcome, asks = _ordered(permitted, groups, last), True
    if isinstance(outcome, dict):
        told = {place: addressed(why, at.rules._rulebook.alone) for place, why in outcome.items()}
        return Arrangement(moves=None, problems=told, points=points, needs_permission=False)
    return Arrangement(moves=outcome, problems={}, points=points, needs_permission=asks)


def _groups(lay: Iterable[Cards], add: Mapping[int, Cards]) -> list[Group]:
    if not isinstance(add, Mapping):
        raise wrong_type("add", "a mapping by meld, such as {0: 'KH'}", add)
    melds = list(islice(several_melds("lay", lay), _MOST_GROUPS + 1))
    if len(melds) + len(add) > _MOST_GROUPS:
        raise InvalidStateError(f"lay and add have at most {_MOST_GROUPS} groups between them")
    groups = [Group(("lay", place), None, sorted_cards(it)) for place, it in enumerate(melds)]
    for key, cards in add.items():
        index = whole("a meld's index in add", key)
        groups.append(Group(("add", index), index, sorted_cards(cards)))
    return groups


def _faults(turn: Turn, groups: list[Group], last: tuple[Discard, ...]) -> _Problems:
    """What is wrong with each group, whatever the rest of the turn may come to."""
    cards = {group.name: group.cards for group in groups}
    cards[_DISCARD] = tuple(move.card for move in last)
    held = Counter(card for card in turn.hand + turn.claimed if slot_of(turn, card) is not None)
    lacking = Counter(card for each in cards.values() for card in each) - held
    problems = {
        name: fresh_refusal(Reason.CARDS_NOT_HELD, cards=short.elements())
        for name, each in cards.items()
        if (short := Counter(each) & lacking)
    }
    now = outlook_of(turn)
    schedule = Schedule(now._replace(owed=None))
    # An index means a meld that is there now, and never one that this turn starts.
    strays = [group for group in groups if group.meld not in (None, *range(len(now.melds)))]
    faults = {group.name: schedule.fault(group) for group in strays}
    left = schedule.play(group for group in groups if group not in strays)
    faults |= {group.name: schedule.fault(group) for group in left}
    return {name: why for name in cards if (why := problems.get(name) or faults.get(name))}


def _ordered(
    seen: View, groups: list[Group], last: tuple[Discard, ...]
) -> tuple[Move, ...] | _Problems:
    """The options' order, or another if a custom rule refuses that one, or else the refusal."""
    moves = _ordered_by_options(seen, groups, last)
    if isinstance(moves, dict) or not seen.rules._rulebook.forbidding:
        return moves
    if refused := first_objection(position_at(seen), moves):
        move, violation = refused
        return custom_order(seen, groups, last) or {_blamed(move, violation, groups): violation}
    return moves


def _ordered_by_options(
    seen: View, groups: list[Group], last: tuple[Discard, ...]
) -> tuple[Move, ...] | _Problems:
    """The moves, or else the refusal that the most promising order meets."""
    turn = Turn(seen)
    now = outlook_of(turn)
    refused: _Problems = {}
    for first, later in _splits(turn, now, groups):
        schedule = Schedule(now)
        if left := schedule.play(first) or schedule.play(later):
            if not refused and (why := schedule.fault(left[0])):
                refused = {_TURN: why}
            continue
        if not last and _is_cut_short(seen, schedule):
            schedule = _with_another_last(seen, first, later) or schedule
        moves = (*schedule.moves, *last)
        problems = _refusal_of(seen, moves, schedule, groups)
        if not problems:
            return moves
        if _TURN not in problems or problems[_TURN].reason not in _MENDED_BY_ORDER:
            return problems  # Every order leads to the same table, and so to the same refusal.
        refused = refused or problems
    return refused


def _is_cut_short(seen: View, schedule: Schedule) -> bool:
    """Whether a move that nothing may follow comes before the last."""
    return any(is_final(seen, outlook) for outlook in schedule.outlooks[1:-1])


def _with_another_last(seen: View, first: list[Group], later: list[Group]) -> Schedule | None:
    """An order in which only the last move brings unseen cards."""
    now = outlook_of(Turn(seen))
    for final in later or first:
        schedule = Schedule(now)
        stages = [[group for group in stage if group != final] for stage in (first, later)]
        if not any(map(schedule.play, [*stages, [final]])) and not _is_cut_short(seen, schedule):
            return schedule
    return None


def _splits(turn: Turn, now: Outlook, groups: list[Group]) -> Iterator[Split]:
    """The groups all together if the hand holds them, and then ways to open with some first."""
    hand = Counter(turn.hand)
    in_hand = Counter(card for group in groups for card in group.cards) <= hand
    if in_hand:
        yield groups, []
    if now.owed is not None and (not in_hand or now.rulebook.opens_with_one):
        yield from Splitter(now, turn.hand, groups).splits()
    if not in_hand:  # No split works by now. This one is tried for the refusal that it meets.
        held = [group for group in groups if Counter(group.cards) <= hand]
        yield held, [group for group in groups if group not in held]


def _refusal_of(
    seen: View, moves: tuple[Move, ...], schedule: Schedule, groups: list[Group]
) -> _Problems:
    """What `apply_all` would say to these moves, if there were no custom rules."""
    for place, move in enumerate(moves):
        if violation := check_in_turn(Turn(seen), move):
            team = Turn(seen).team
            if violation.reason is Reason.CARDS_NOT_HELD:  # They still wait for the opening.
                laid = meld_points(seen.rules, team.melds)
                violation = refusal(Reason.OPENING_INCOMPLETE, needed=team.minimum, laid=laid)
            return {_blamed(move, violation, groups): violation}
        if place + 1 < len(moves):
            if is_final(seen, schedule.outlooks[place + 1]):
                return {_TURN: refusal(Reason.MOVE_AFTER_REVEAL)}
            seen = staged(seen, move)
    return {}


def _blamed(move: Move, violation: Violation, groups: list[Group]) -> Place:
    """The group that a move is made of, unless the refusal is of the turn as a whole."""
    if isinstance(move, Discard):
        return _DISCARD if violation.reason in _OF_THE_DISCARD else _TURN
    if isinstance(move, Lay | Add) and violation.reason in _OF_THE_GROUP:
        made_of = (move.meld if isinstance(move, Add) else None, move.cards)
        return next((it.name for it in groups if (it.meld, it.cards) == made_of), _TURN)
    return _TURN
