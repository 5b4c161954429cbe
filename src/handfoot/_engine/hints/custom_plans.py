"""The plans and `arrange` under custom rules: which moves each of them tries, in `lines.py`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeAlias

from handfoot._cards.cards import Card, alike_groups, in_hand_order, without
from handfoot._engine.hints.lines import first_objection, line_among_many, line_to_goal
from handfoot._engine.hints.schedule import Group
from handfoot._engine.lookahead.finishing import could_go_out
from handfoot._engine.lookahead.opening import Prospects
from handfoot._engine.lookahead.outlook import outlook_of
from handfoot._engine.moves.by_options import check_in_turn, outlook_after
from handfoot._engine.moves.draft import new_add, new_lay
from handfoot._engine.moves.search import Position, position_at
from handfoot._engine.moves.staging import is_undoable
from handfoot._engine.rules.bans import goes_out
from handfoot._engine.rules.melds import check_meld
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Discard, Lay, Move
from handfoot._model.view import View

_Line: TypeAlias = tuple[Move, ...]
_Layout: TypeAlias = tuple[tuple[int, tuple[Card, ...]], ...]
"""The cards still to meld, group by group, each after its meld's index or `_NEW`."""

_NEW = -1


def custom_opening(seen: View, by_options: _Line) -> _Line | None:
    """An opening that the custom rules accept. None needs fewer wilds than the options' own."""
    start = position_at(seen)
    if not first_objection(start, by_options):
        return by_options
    fewest = sum(_wilds(move.cards) for move in by_options if isinstance(move, Lay | Add))
    allowances = range(fewest, _wilds(seen.hand) + 1)
    return next(
        filter(None, (line_among_many(start, it, _towards_opening) for it in allowances)), None
    )


def _towards_opening(position: Position, wilds: int) -> Iterator[tuple[Move, int | None]]:
    turn = Turn(position.view)
    for move in reversed(position.candidates):
        if isinstance(move, Lay | Add) and (left := wilds - _wilds(move.cards)) >= 0:
            after = outlook_after(turn, move)
            if after.owed is None:
                yield move, None
            elif Prospects(after).fewest_wilds(after.owed) in range(left + 1):
                yield move, left


def _wilds(cards: tuple[Card, ...]) -> int:
    return sum(card.is_wild for card in cards)


def custom_going_out(seen: View, by_options: _Line) -> _Line | None:
    """Moves that go out and that the custom rules accept, from a view that has any yes needed."""
    start = position_at(seen)
    if not first_objection(start, by_options):
        return by_options
    return line_among_many(start, (), _towards_going_out)


def _towards_going_out(position: Position, _: tuple[()]) -> Iterator[tuple[Move, tuple[()] | None]]:
    turn = Turn(position.view)
    if not could_go_out(turn, outlook_of(turn)):  # Asked here once, and not for each way here.
        return
    for move in reversed(position.candidates):
        if isinstance(move, Discard):
            if len(turn.hand) == 1 and goes_out(turn, move.card):
                yield move, None
        elif isinstance(move, Lay | Add):
            if len(move.cards) < len(turn.hand):
                yield move, ()
            elif could_go_out(turn, after := outlook_after(turn, move)):
                yield move, () if any(after.pool()) else None


def custom_order(seen: View, groups: Sequence[Group], last: tuple[Discard, ...]) -> _Line | None:
    """Any legal moves that come to this layout. A group may go down in several of them."""

    def tries(position: Position, layout: _Layout) -> Iterator[tuple[Move, _Layout | None]]:
        turn = Turn(position.view)
        if not layout:
            yield from ((move, None) for move in last if not check_in_turn(turn, move))
        for move, left in _next_parts(turn, layout):
            if not (left or last):
                yield move, None
            elif is_undoable(position.view, move):
                yield move, left

    layout = tuple(sorted((_NEW if it.meld is None else it.meld, it.cards) for it in groups))
    return line_to_goal(position_at(seen), layout, tries)


def _next_parts(turn: Turn, layout: _Layout) -> Iterator[tuple[Move, _Layout]]:
    """Each part of a group that the options allow now, and the layout that it leaves."""
    for meld, cards in dict.fromkeys(layout):
        others = list(layout)
        others.remove((meld, cards))
        index = len(turn.team.melds) if meld == _NEW else meld
        for part in _parts(Counter(cards) & Counter(turn.hand)):
            move = new_lay(part) if meld == _NEW else new_add(part, meld)
            if check_in_turn(turn, move):
                continue
            rest = without(cards, part)
            if not rest:
                yield move, tuple(others)
            elif _could_follow(turn, move, rest, index):
                yield move, tuple(sorted([*others, (index, rest)]))


def _parts(cards: Counter[Card]) -> Iterator[tuple[Card, ...]]:
    """Some of the cards, in each way that differs by more than suits. All of them come first."""
    sorts = alike_groups(cards.elements())
    for counts in product(*(range(len(alike), -1, -1) for alike in sorts)):
        if any(counts):
            chosen = zip(sorts, counts, strict=True)
            yield in_hand_order(card for alike, count in chosen for card in alike[:count])


def _could_follow(turn: Turn, move: Lay | Add, rest: tuple[Card, ...], index: int) -> bool:
    """False if the rest of a group could never join its meld after this move."""
    melds = outlook_after(turn, move).melds
    # A meld whose wilds wait for a red book may take them once another group has made one.
    may_wait = turn.rulebook.melds[melds[index][0]].wilds_need_book
    return may_wait or not check_meld(turn.rulebook, melds, rest, index)
