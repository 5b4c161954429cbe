"""What a seat's browser may send. Nothing in it is trusted until it has been read here."""

import json
from collections import Counter

import attrs

import handfoot as hf

from .words import RefusedError, language

LONGEST = 4096


@attrs.frozen
class Play:
    ply: int
    moves: tuple[hf.Move, ...]


@attrs.frozen
class Tap:
    """A tap on the felt with these cards selected. The server works out which move that is."""

    ply: int
    cards: tuple[hf.Card, ...]
    place: str | int


@attrs.frozen
class TakeBack:
    ply: int


@attrs.frozen
class PlayAgain:
    ply: int


@attrs.frozen
class Select:
    cards: tuple[hf.Card, ...]


@attrs.frozen
class Hint:
    pass


@attrs.frozen
class Ping:
    pass


Change = Play | Tap | TakeBack | PlayAgain


def read_json(text: str | bytes, longest: int = LONGEST) -> object:
    if len(text) > longest:
        raise RefusedError("too_long", longest=longest)
    try:
        # No message has a fraction. As text, 5.000 is refused and not taken for five.
        return json.loads(text, parse_float=str, object_pairs_hook=without_repeats)
    except hf.ParseError:
        raise
    except (ValueError, RecursionError):
        raise hf.ParseError("That message is not JSON, or has far too long a number.") from None


def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise hf.ParseError(f"{key[:40]!r} is given more than once.")
    return dict(pairs)


def read_join(text: str | bytes) -> tuple[str, str]:
    """The seat's token, and the language to speak to it in."""
    match read_json(text):
        case {"type": "join", "token": str(token), **rest}:
            return token, language(rest.get("lang"))
    raise hf.ParseError('The first message is {"type": "join", "token": "..."}.')


def read_request(text: str | bytes) -> Change | Select | Hint | Ping:
    match read_json(text):
        case {"ply": bool()} | {"place": bool()}:
            pass  # Python would take them for 0 and 1.
        case {"type": "play", "ply": int(ply), "moves": [_, *_] as moves}:
            return Play(ply, tuple(hf.from_data(hf.Move, move) for move in moves))
        case {"type": "tap", "ply": int(ply), "cards": str(cards), "place": place} if place in (
            "stock",
            "pile",
            "new",
        ) or isinstance(place, int):
            return Tap(ply, hf.parse_cards(cards), place)
        case {"type": "take_back", "ply": int(ply)}:
            return TakeBack(ply)
        case {"type": "play_again", "ply": int(ply)}:
            return PlayAgain(ply)
        case {"type": "select", "cards": str(cards)}:
            return Select(hf.parse_cards(cards))
        case {"type": "hint"}:
            return Hint()
        case {"type": "ping"}:
            return Ping()
    raise hf.ParseError(
        "A message is one of: play (ply, moves), tap (ply, cards, place), take_back (ply), "
        "play_again (ply), select (cards), hint, ping."
    )
