"""What a seat is shown. It is all made from that seat's view and events, so it cannot leak."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import takewhile

import handfoot as hf

from .game import Game
from .names import bot_name, marked
from .offers import button, move_button, offer
from .words import Message, say


def screen(game: Game, seat: int, lang: str, here: Collection[int], since: int) -> Message:
    """Everything that the page draws. Of the log, it has only the moves from the ply `since`."""
    view, log, staged = game.view(seat), game.log(seat), game.staged(seat)
    names = [game.names.get(s, bot_name(s)) for s in range(view.rules.players)]
    in_log = [marked(name) for name in names]
    teams_in_log = view.rules.team_names(in_log, lang)
    away = [s for s in game.people if s not in here]
    return {
        "type": "screen",
        "view": hf.to_data(view),
        "names": names,
        "away": away,
        "stand_ins": [s for s in game.names if s not in game.people],
        "sides": [
            {
                "name": name,
                "seats": view.rules.seats_of(team),
                "needs": hf.to_data(hf.needs(view, team)),
                "special": [is_special(view.rules, meld) for meld in view.teams[team].melds],
            }
            for team, name in enumerate(view.rules.team_names(names, lang))
        ],
        "pickups": [next_pickup(view, player) for player in view.players],
        "waiting": waiting(view, in_log, away, lang),
        "offer": offer(view, (), lang, staged),
        "tools": tools(view, staged, lang),
        "staged": staged,
        "fresh": [str(card) for card in fresh_cards([event for _, event in log], seat)],
        "score": sheet(hf.score(view), lang),
        "earlier": [sheet(score, lang) for score in game.earlier],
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


def is_special(rules: hf.Rules, meld: hf.Meld) -> bool:
    """Whether a book goes by its rank, as "a book of sevens" does, and not by its colour."""
    if meld.rank not in {*rules.rank_books_needed, *rules.rank_bonuses} or not meld.book:
        return False
    return meld.book is hf.BookKind.RED or rules.rank_wilds.get(str(meld.rank)) == "counted"


def next_pickup(view: hf.View, player: hf.PlayerView) -> str:
    """What brings a player's next packet: an entry of `packet_pickup`, whose last one repeats."""
    taken = len(view.rules.for_round(view.round).extra_packets) - len(player.packet_sizes)
    return ("empty_hand", *view.rules.packet_pickup[: taken + 1])[-1]


def sheet(score: hf.Score, lang: str) -> Message:
    """A game's score, with each team's books of the last round under their names."""
    teams = score.rounds[-1].teams if score.rounds else ()
    books = [
        {"team": team, "name": kind.name(lang), "count": kind.count, "points": kind.points}
        for team, scored in enumerate(teams)
        for kind in scored.book_list
    ]
    return {**hf.to_data(score), "books": books}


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
