"""What a browser may send. Nothing in it is trusted until it has been read here."""

import json

import attrs

import handfoot as hf

LONGEST = 4096
LONGEST_NAME = 30


class RefusedError(Exception):
    """A request that is turned down, with a code for programs and a sentence for people."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


@attrs.frozen
class Play:
    ply: int
    move: hf.Move


@attrs.frozen
class TakeBack:
    ply: int


@attrs.frozen
class Select:
    cards: tuple[hf.Card, ...]


@attrs.frozen
class Hint:
    pass


def read_json(text: str | bytes) -> object:
    if len(text) > LONGEST:
        raise RefusedError("too_long", f"A message may be at most {LONGEST:,} characters long.")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise RefusedError("malformed", "That message is not JSON.") from None


def read_token(text: str | bytes) -> str:
    match read_json(text):
        case {"type": "join", "token": str(token)}:
            return token
    raise RefusedError("malformed", 'The first message is {"type": "join", "token": "..."}.')


def read_request(text: str | bytes) -> Play | TakeBack | Select | Hint:
    match read_json(text):
        case {"type": "play", "ply": ply, "move": move} if type(ply) is int:
            return Play(ply, hf.from_data(hf.Move, move))
        case {"type": "take_back", "ply": ply} if type(ply) is int:
            return TakeBack(ply)
        case {"type": "select", "cards": str(cards)}:
            return Select(hf.parse_cards(cards))
        case {"type": "hint"}:
            return Hint()
    expected = "play (ply, move), take_back (ply), select (cards) or hint"
    raise RefusedError("malformed", f"A message has one of these types: {expected}.")


def read_rules(preset: str, players: int) -> hf.Rules:
    return attrs.evolve(hf.preset(preset), players=players)


def read_new_table(text: str | bytes) -> tuple[hf.Rules, list[str]]:
    """The rules, and a name for each seat. An empty name is a bot's."""
    match read_json(text):
        case {"preset": str(preset), "names": list(typed)} if all(type(n) is str for n in typed):
            names = [name.strip() for name in typed]
            if not any(names):
                raise RefusedError("malformed", "Give at least one seat a name.")
            if any(len(name) > LONGEST_NAME or not name.isprintable() for name in names):
                raise RefusedError("malformed", f"A name is up to {LONGEST_NAME} plain characters.")
            return read_rules(preset, len(names)), names
    raise RefusedError("malformed", "A new table needs a preset and a list of names.")
