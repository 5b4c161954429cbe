"""What a browser is sent. It is all made from one seat's view and events, so it cannot leak."""

from collections.abc import Sequence

from markdown_it import MarkdownIt

import handfoot as hf

from .game import Game
from .messages import RefusedError

Message = dict[str, object]


def screen(game: Game, seat: int) -> Message:
    """Everything that the page draws. It is sent whole, so a missed one does no harm."""
    view = game.view(seat)
    names = [game.people.get(s, f"Bot {s + 1}") for s in range(view.rules.players)]
    sides = seats_by_team(view.rules)
    team_names = [names[first] + ("'s team" if partners else "") for first, *partners in sides]
    in_log = marked(names), marked(team_names)
    return {
        "type": "screen",
        "view": hf.to_data(view),
        "names": names,
        "sides": [
            {"name": team_names[team], "seats": seats, "needs": hf.to_data(hf.needs(view, team))}
            for team, seats in enumerate(sides)
        ],
        "moves": hf.to_data(hf.moves_with(view, "")),
        "can_take": any(isinstance(move, hf.Take) for move in hf.legal_moves(view)),
        "staged": len(game.staged) if seat == view.to_act else 0,
        "score": hf.to_data(hf.score(view)),
        "log": [
            {"ply": ply, "line": event.line(*in_log), "event": hf.to_data(event)}
            for ply, event in game.logs[seat]
        ],
    }


def seats_by_team(rules: hf.Rules) -> list[tuple[int, ...]]:
    return [rules.seats_of(team) for team in range(rules.team_count)]


def marked(names: Sequence[str]) -> list[str]:
    """Names in brackets, which the page removes, so that it never takes "KC" for a king."""
    return [f"⟦{name}⟧" for name in names]


def options(view: hf.View, cards: Sequence[hf.Card]) -> Message:
    """What can be done with the selected cards."""
    moves = hf.to_data(hf.moves_with(view, cards))
    return {"type": "options", "ply": view.ply, "cards": list(map(str, cards)), "moves": moves}


def refusal(error: Exception) -> Message:
    if isinstance(error, hf.IllegalMoveError):
        reason, message = str(error.violation.reason), hf.explain(error.violation)
    else:
        reason = error.reason if isinstance(error, RefusedError) else "malformed"
        message = str(error)
    return {"type": "refused", "reason": reason, "message": message}


def rules_sheet(rules: hf.Rules) -> Message:
    markdown = MarkdownIt("js-default")  # This preset escapes any HTML in the text.
    html = markdown.render(hf.describe(rules))
    return {"type": "rules", "html": html, "teams": seats_by_team(rules)}
