"""The heuristic bot at the end of a round: whether to go out, and what to tell its partner."""

from handfoot._cards.cards import RANK_OF_KIND, RED_THREES, TWO
from handfoot._cards.shapes import shape_fault
from handfoot._engine.rules.packets import sizes_down
from handfoot._engine.rules.scoring import book_bonus, game_has_ended, score
from handfoot._engine.validation.card_checks import face_up, unused
from handfoot.bots._worth import Worth

_FEW_CARDS = 3  # A hand that one good draw could empty.
_SAFE_TURNS = 2  # With fewer left in the stock, a chance to go out may not come again.


def plays_on(worth: Worth) -> bool:
    """Whether going out now would lose the game, while the stock leaves time to change that."""
    if worth.reading.turns_left < _SAFE_TURNS or not worth.weights.minds_the_end:
        return False
    lead = _final_lead(worth)
    return lead is not None and lead < 0


def lets_partner_out(worth: Worth) -> bool:
    """Yes, unless it would lose the game, or this seat has much to gain and the time to gain it."""
    reading, hand = worth.reading, worth.reading.view.hand
    if reading.turns_left < _SAFE_TURNS or not worth.weights.minds_the_end:
        return True
    lead = _final_lead(worth)
    if lead is not None and not 0 <= lead <= abs(reading.rules.red_book_bonus):
        return lead > 0  # A narrower lead is no sure win, since the other hands are a guess.
    if reading.rules.red_three_penalty and not RED_THREES.isdisjoint(hand):
        return False
    if not (reading.in_foot or reading.lock) and len(hand) <= _FEW_CARDS:
        return False
    return _books_in_hand(worth) * (1 - reading.risk) < worth.weights.worth_a_no


def _books_in_hand(worth: Worth) -> float:
    """The bonuses of the books that this hand could close."""
    gain, wilds = 0.0, worth.wilds
    for kind in range(TWO):
        _, shape, rules, _ = worth.places[kind]
        if rules and (shape[0] or worth.hand[kind]):
            room = rules.book_size - sum(shape)
            naturals = min(worth.hand[kind], room)
            gap = room - naturals
            colour = rules.book(shape[0] + naturals, shape[1] + gap)
            if colour and gap <= wilds and not shape_fault(rules, shape, naturals, gap):
                wilds -= gap
                gain += book_bonus(worth.reading.rules, RANK_OF_KIND[kind], colour)
    return gain


def _final_lead(worth: Worth) -> float | None:
    """The likely lead if the player in turn goes out, provided that the game ends with it."""
    reading = worth.reading
    view, rules = reading.view, reading.rules
    if view.round < rules.rounds and rules.target_score is None:
        return None
    sheet, unseen = score(view), _cost_of_unseen_card(worth)
    totals = [float(sum(pair)) for pair in zip(sheet.totals, sheet.face_up, strict=True)]
    totals[reading.side] += rules.going_out_bonus
    # Players shed their threes, so a card in a hand costs far less than one in a packet.
    in_hand = sum(reading.rulebook.values) / len(reading.rulebook.values)
    for seat, player in enumerate(view.players):
        mine = seat == reading.seat
        held = sum(map(worth.penalty, view.hand)) if mine else player.hand_size * in_hand
        totals[rules.team_of(seat)] += held if seat == view.turn else -held
        totals[rules.team_of(seat)] -= sum(sizes_down(player)) * unseen
    if view.turn == reading.seat:
        totals[reading.side] += _books_in_hand(worth)
    if not game_has_ended(rules, view.round, map(round, totals)):
        return None
    return totals.pop(reading.side) - max(totals)


def _cost_of_unseen_card(worth: Worth) -> float:
    view = worth.reading.view
    unseen = unused(view.rules, [*face_up(view), *view.hand])
    cost = sum(worth.penalty(card) * count for card, count in unseen.items())
    return cost / max(unseen.total(), 1)
