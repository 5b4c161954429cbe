"""Tables that several tests start from."""

import handfoot as hf

RED_BOOKS = ["5H 5S 5D 5C 5H 5S 5D", "6H 6S 6D 6C 6H 6S 6D"]
BLACK_BOOKS = ["7H 7S 7D 7C 7H 7S 2C", "8H 8S 8D 8C 8H 8S 2D"]
BOOKS = RED_BOOKS + BLACK_BOOKS
FIVES = "5H 5S 5D"


def unopened(hand, *, rules=None, **more):
    """Seat 0 has drawn, and its team has no melds."""
    return hf.position(hf.Rules(**rules or {}), hands={0: hand}, **more)


def opened(hand, *melds, rules=None, **more):
    """Seat 0 has drawn, and its team has these melds, or else three fives."""
    return unopened(hand, melds={0: melds or [FIVES]}, rules=rules, **more)


def in_foot(hand, *melds, feet=None, rules=None, **more):
    """Seat 0 plays from its foot, and its team has these melds, or else the books to go out."""
    return opened(hand, *melds or BOOKS, feet={0: "", **(feet or {})}, rules=rules, **more)


def after(state, *moves):
    for move in moves:
        state = hf.apply(state, hf.parse_move(move))
    return state


def listed(moves):
    return [str(move) for move in moves]
