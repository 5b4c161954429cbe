"""Judge moves from a client that is not trusted, and answer each with a line of JSON."""

import json
import sys

import handfoot as hf

SAMPLES = [
    "lay k k 2 jk",
    hf.to_json(hf.Discard("3H")),
    "lay 4 4 k",
    "discard AS",
    "<script>",
    '{"type": "lay", "cards": 7}',
]


def verdict(state: hf.State, seat: int, text: str) -> dict[str, object]:
    """The answer to `text`, which holds nothing that `seat` may not see.

    The seat comes from the server's own record of who is connected, never from the message.
    """
    try:
        if text.lstrip().startswith("{"):
            move = hf.from_json(hf.Move, text)
        else:
            move = hf.parse_move(text, hf.view(state, seat))
    except hf.ParseError as error:
        return {"legal": False, "unreadable": str(error)}
    if violation := hf.check(state, move, seat=seat):
        return {"legal": False, "move": str(move), "violation": hf.to_data(violation)}
    return {"legal": True, "move": str(move)}


if __name__ == "__main__":
    table = hf.position(hands={0: "KH KS 2C JK 4H 4S 9D 3H"})
    for message in sys.argv[1:] or SAMPLES:
        print(json.dumps(verdict(table, 0, message)))
