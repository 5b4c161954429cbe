"""The heuristic bot at the end of a round: whether to go out, and what to tell its partner."""

from handfoot._engine.rules.scoring import game_has_ended, score
from handfoot._engine.setup.card_checks import face_up, unused
from handfoot.bots._plan import FEW_CARDS, Plan, wilds_in

_WORTH_A_TURN = 250  # The points for which it pays to give the opponents another turn too.
_BOOKS_IN_REACH = 3  # A deficit of more red books than this is not made up by playing on.
_SAFE_TURNS = 2  # With fewer left in the stock, a chance to go out may not come again.


def plays_on(plan: Plan) -> bool:
    """Whether going out now would lose a game that can still be won."""
    lead = _final_lead(plan)
    if lead is None or plan.turns_left < _SAFE_TURNS:
        return False
    return -_BOOKS_IN_REACH * plan.rules.red_book_bonus < lead < 0


def lets_partner_out(plan: Plan) -> bool:
    """Yes, unless it would lose the game, or this seat has much to gain and the time to gain it."""
    if plays_on(plan):
        return False
    if plan.turns_left < _SAFE_TURNS or plan.threatened or (_final_lead(plan) or 0) > 0:
        return True
    return _gain_from_a_turn(plan) < _WORTH_A_TURN


def _gain_from_a_turn(plan: Plan) -> float:
    """The worst card shed, the foot if it is near, and the books that this hand can close."""
    gain: float = max(map(plan.cost, plan.dead), default=0)
    if len(plan.view.hand) <= FEW_CARDS:
        gain += plan.view.players[plan.seat].foot_size * _cost_of_unseen_card(plan)
    wilds = len(plan.wilds)
    for meld in plan.growing.values():
        gap = max(plan.gap(meld), 0)
        if gap <= wilds:
            wilds -= gap
            gain += plan.rules.black_book_bonus if gap or wilds_in(meld) else plan.red_bonus(meld)
    return gain


def _final_lead(plan: Plan) -> float | None:
    """The likely lead if the player in turn goes out, provided that the game ends with it."""
    view, rules = plan.view, plan.rules
    if view.round < rules.rounds and rules.target_score is None:
        return None
    sheet, unseen = score(view), _cost_of_unseen_card(plan)
    totals = [float(sum(pair)) for pair in zip(sheet.totals, sheet.face_up, strict=True)]
    totals[plan.side] += rules.going_out_bonus
    # Players shed their threes, so a card in a hand costs far less than one in a foot.
    in_hand = sum(rules._book.values) / len(rules._book.values)
    for seat, player in enumerate(view.players):
        held = plan.costs(view.hand) if seat == plan.seat else player.hand_size * in_hand
        totals[rules.team_of(seat)] += held if seat == view.turn else -held
        totals[rules.team_of(seat)] -= player.foot_size * unseen
    if not game_has_ended(rules, view.round, map(round, totals)):
        return None
    return totals.pop(plan.side) - max(totals)


def _cost_of_unseen_card(plan: Plan) -> float:
    unseen = unused(plan.rules, [*face_up(plan.view), *plan.view.hand])
    return sum(plan.cost(card) * count for card, count in unseen.items()) / max(unseen.total(), 1)
