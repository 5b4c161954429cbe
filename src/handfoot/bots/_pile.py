"""The heuristic bot and the discard pile: whether to take it, and what to put on it."""

from collections import Counter
from collections.abc import Sequence

from handfoot._engine.rules.pile import pickup_of
from handfoot._model.cards import RED_THREES, Card
from handfoot._model.meld_rules import SHORTEST_MELD
from handfoot._model.moves import Draw, Take
from handfoot._model.rulebook import rulebook_of
from handfoot.bots._plan import Plan, wilds_in

# What a card is worth to have, against 10 for a natural that can be melded at once.
_MELDABLE = 10
_WILD = 30
_UNSEEN = 5
_LOOSE = -2
_DEAD = -5
_RED_THREE = -20
_OPENING = 30  # For a pickup with which the team opens.
_LATE = 5  # How many times worse a useless card is when the round is ending.


def draw_or_take(plan: Plan, takes: Sequence[Take]) -> Draw | Take:
    """Take the pile if its cards are worth more than those of a draw."""

    def wilds_spent(move: Take) -> int:
        return 0 if plan.view.pile[-1].is_wild else sum(card.is_wild for card in move.cards)

    def spoils(move: Take) -> bool:
        if move.meld is None or not wilds_spent(move) or wilds_in(plan.melds[move.meld]):
            return False
        return move.meld in plan.kept_clean or move.meld not in plan.growing

    def price(move: Take) -> tuple[int, bool, bool]:
        return wilds_spent(move), move.meld not in plan.growing, move.meld is not None

    best = min((move for move in takes if not spoils(move)), key=price, default=None)
    if best is None:
        return Draw()
    worth = _worth_of_pickup(plan) - _WILD * wilds_spent(best)
    return best if worth >= _UNSEEN * plan.rules.draw_count else Draw()


def _worth_of_pickup(plan: Plan) -> int:
    view = plan.view
    claimed, others, fill = pickup_of(
        plan.rules, rulebook_of(view), view.pile, view.stock_size, None
    )
    cards = (claimed, *others)
    counts = Counter(card._kind for card in (*view.hand, *cards))

    def worth(card: Card) -> int:
        if card.is_wild:
            return _WILD
        if card in RED_THREES:
            return _MELDABLE if plan.rules.red_threes == "laid" else _RED_THREE
        if card._kind in plan.dead_kinds:
            return _DEAD
        meldable = counts[card._kind] >= SHORTEST_MELD or plan.has_place_for(card, plan.side)
        return _MELDABLE if meldable else _LOOSE

    dread = _LATE if plan.ending else 1
    seen = sum(each if each > 0 else each * dread for each in map(worth, cards))
    return seen + _UNSEEN * fill + (0 if plan.opened else _OPENING)


def least_useful(plan: Plan) -> list[Card]:
    """The cards that are best discarded, all equally: dead ones first, and wilds last."""
    view, rules, ending = plan.view, plan.rules, plan.ending
    next_side = (plan.side + 1) % len(view.teams)
    gone = Counter([card._kind for card in view.pile])
    for team in view.teams:
        for kind, (naturals, _) in team._shapes:
            gone[kind] += naturals

    def risk(card: Card) -> int:
        """Whoever has a meld of a rank seldom holds a pair of it, but may not need one."""
        if not rules.pickup_size or not plan.has_place_for(card, next_side):
            return 0
        return 1 if "existing_meld" in rules.pickup_with else -1

    def use(card: Card) -> tuple[int, ...]:
        kind, cost = card._kind, plan.cost(card)
        if kind in plan.dead_kinds:
            return 0, -cost
        if card.is_wild:
            return 3, cost
        if plan.has_place_for(card, plan.side):
            gaps = [plan.gap(meld) for meld in plan.growing.values() if meld._kind == kind]
            return 2, -min(gaps, default=rules.book_size)
        held = len(plan.naturals[kind])
        if ending:
            return 1, held, risk(card), -cost
        if not plan.opened:
            return 1, held, cost, risk(card), -gone[kind]
        return 1, held, risk(card), -gone[kind], cost

    uses = {card: use(card) for card in view.hand}
    least = min(uses.values())
    return [card for card in uses if uses[card] == least]
