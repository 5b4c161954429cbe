"""What a seat is shown. It is all made from that seat's view and events, so it cannot leak."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import takewhile

import handfoot as hf

from .game import Game
from .names import bot_name, marked, team_name
from .offers import button, move_button, offer
from .words import Message, say


def screen(game: Game, seat: int, lang: str, here: Collection[int], since: int) -> Message:
    """Everything that the page draws. Of the log, it has only the moves from the ply `since`."""
    view, log, staged = game.view(seat), game.log(seat), game.staged(seat)
    names = [game.names.get(s, bot_name(s)) for s in range(view.rules.players)]
    teams = [view.rules.seats_of(team) for team in range(view.rules.team_count)]
    in_log = [marked(name) for name in names]
    teams_in_log = [team_name(in_log, seats, lang) for seats in teams]
    away = [s for s in game.people if s not in here]
    return {
        "type": "screen",
        "view": hf.to_data(view),
        "names": names,
        "away": away,
        "stand_ins": [s for s in game.names if s not in game.people],
        "sides": [
            {
                "name": team_name(names, seats, lang),
                "seats": seats,
                "needs": hf.to_data(hf.needs(view, team)),
            }
            for team, seats in enumerate(teams)
        ],
        "waiting": waiting(view, in_log, away, lang),
        "offer": offer(view, (), lang, staged),
        "tools": tools(view, staged, lang),
        "staged": staged,
        "fresh": [str(card) for card in fresh_cards([event for _, event in log], seat)],
        "score": hf.to_data(hf.score(view)),
        "earlier": [hf.to_data(score) for score in game.earlier],
        "since": since,
        "log": [
            {
                "ply": ply,
                "kind": type(event).__name__,
                "line": event.line(in_log, teams_in_log, lang=lang),
            }
            for ply, event in log
            if ply >= since
        ],
    }


def waiting(view: hf.View, names: Sequence[str], away: Collection[int], lang: str) -> str | None:
    """What to say in place of the offer's prompt while the table waits for someone."""
    if view.to_act is None or view.round_is_over:
        return None
    asking = view.phase is hf.Phase.ANSWER
    if view.to_act == view.seat:
        return say(lang, "waiting.asked", name=names[view.turn]) if asking else None
    state = "away" if view.to_act in away else "answer" if asking else "playing"
    return say(lang, f"waiting.{state}", name=names[view.to_act])


def tools(view: hf.View, staged: int, lang: str) -> list[Message]:
    """The buttons that do not depend on the selection."""
    if view.to_act != view.seat or view.round_is_over:
        return []
    buttons = [button(say(lang, "take_back"), "take_back")] if staged else []
    buttons.append(button(say(lang, "hint"), "hint"))
    if hf.check(view, hf.Ask()) is None:
        buttons.append(move_button(view, hf.Ask(), lang))
    return buttons


def fresh_cards(events: Sequence[hf.Event], seat: int) -> list[hf.Card]:
    """The cards that have come to a seat's hand in this turn, and are still there."""
    this_turn = takewhile(lambda event: not isinstance(event, hf.TurnStarted), reversed(events))
    fresh = Counter[hf.Card]()
    for event in reversed([event for event in this_turn if getattr(event, "seat", None) == seat]):
        match event:
            case hf.CardsDrawn() | hf.ClaimCollected() | hf.PacketPickedUp() | hf.FootPickedUp():
                fresh += Counter(event.cards)
            case hf.PileTaken(waiting=False):
                fresh += Counter([event.top, *event.cards])
            case hf.MeldLaid() | hf.MeldExtended():
                fresh -= Counter(event.cards)
            case hf.RedThreeLaid() | hf.CardDiscarded():
                fresh -= Counter([event.card])
    return list(fresh.elements())
