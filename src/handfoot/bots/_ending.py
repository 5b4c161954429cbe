"""The heuristic bot at the end of a round: whether to go out, and what to tell its partner."""

from handfoot._cards.cards import RANK_OF_KIND, RED_THREES, TWO
from handfoot._cards.shapes import shape_fault
from handfoot._engine.rules.packets import sizes_down
from handfoot._engine.rules.scoring import book_bonus, finished_score, game_has_ended, score
from handfoot._engine.validation.card_checks import face_up, unused
from handfoot._model.finish import Finish
from handfoot._model.moves import Answer
from handfoot.bots._choice import Choice, Why, because
from handfoot.bots._worth import Worth

_FEW_CARDS = 3  # A hand that one good draw could empty.
_SAFE_TURNS = 2  # With fewer left in the stock, a chance to go out may not come again.


def why_play_on(worth: Worth) -> Why | None:
    """A reason not to go out: it would lose the game, and the stock leaves time to change that."""
    if worth.reading.turns_left < _SAFE_TURNS or not worth.weights.minds_the_end:
        return None
    lead = _final_lead(worth)
    return because("play_on", count=_roughly(-lead)) if lead is not None and lead < 0 else None


def answer(worth: Worth) -> Choice:
    """Yes, unless it would lose the game, or this seat has much to gain and the time to gain it."""
    why = _why_answer(worth)
    return Choice(Answer(why.code == "say_yes"), why)


def _why_answer(worth: Worth) -> Why:
    reading, hand = worth.reading, worth.reading.view.hand
    if not worth.weights.minds_the_end:
        return because("say_yes.at_once")
    if reading.turns_left < _SAFE_TURNS:
        return because("say_yes.stock")
    lead = _final_lead(worth)
    # A narrower lead is no sure win, since the other hands are a guess.
    if lead is not None and not 0 <= lead <= abs(reading.rules.red_book_bonus):
        return because("say_yes.wins" if lead > 0 else "say_no.loses", count=_roughly(abs(lead)))
    if reading.rules.red_three_penalty and not RED_THREES.isdisjoint(hand):
        return because("say_no.red_three", count=reading.rules.red_three_penalty)
    if not (reading.in_foot or reading.lock) and len(hand) <= _FEW_CARDS:
        return because("say_no.packet", count=len(hand))
    books = _books_in_hand(worth)
    if books * (1 - reading.risk) >= worth.weights.worth_a_no:
        return because("say_no.books", count=round(books))
    return because("say_yes.threat" if books >= worth.weights.worth_a_no else "say_yes")


def _roughly(points: float) -> int:
    return max(int(round(points, -1)), 10)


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
    totals, unseen = [float(total) for total in score(view).totals], _cost_of_unseen_card(worth)
    for side, team in enumerate(view.teams):
        threes, went_out = len(team.red_threes), side == reading.side
        on_the_table = Finish(melds=team.melds, red_threes=threes, went_out=went_out)
        totals[side] += finished_score(rules, on_the_table, team.adjustment).total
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
