"""Each recipe in the manual does what its heading says, and the basic game does not."""

import re
from itertools import combinations
from pathlib import Path

import attrs
import pytest

import handfoot as hf
from tests.options.rounds import dealt_in
from tests.options.scenario import FOURS, OK, cards, in_foot, play, verdict, wilds

PAGE = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
BLOCK = re.search(r"^## Recipes.*?^```toml\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)[1]
RECIPES = {text.partition(".\n")[0].removeprefix("# "): text for text in BLOCK.split("\n\n")}
BOOKS = [cards("K", 7), cards("J", 5) + " 2C 2D", cards("Q", 7), cards("10", 6) + " JK"]
THREE_OF_EACH = [*BOOKS, cards("8", 7), cards("7", 6) + " JK"]


def table(rules, hand, melds=(FOURS,), **more):
    return hf.position(rules, hands={0: f"{hand} 5C 6C"}, melds={0: melds}, **more)


def may(rules, move, hand, melds=(FOURS,), **more):
    return verdict(table(rules, hand, melds, **more), move) == OK


def may_lay(rules, kings, twos):
    meld = f"{cards('K', kings)} {wilds(twos)}"
    return may(rules, f"lay {meld}", meld)


def may_go_out(rules, books, permission=True):
    state = in_foot(rules, "AC AD AH 9C", books, permission=permission)
    return verdict(state, "lay AC AD AH") == OK


def may_take(rules, move, pile):
    return may(rules, move, "9C 9D 2C", pile=pile, phase="draw")


def takes_seven(rules):
    state = table(rules, "9C 9D", pile=cards("8", 8) + " 9S", phase="draw")
    return verdict(state, "take 9C 9D") == OK and len(play(state, "take 9C 9D").pile) == 2


def red_threes(rules, count, melds=()):
    if rules.red_threes != "laid":
        return None
    return hf.score_team(rules, melds=melds, red_threes=count).red_threes


def winners(rules, *points):
    return hf.score_game(rules, [[hf.TeamScore(melded=n), hf.TeamScore()] for n in points]).winners


CLAIMS = {
    "We play with a knee, a packet between the hand and the foot": lambda r: (
        [*map(len, dealt_in(r, 1).players[0].packets)] == [13]
    ),
    "You get your foot when you close a book": lambda r: (
        play(table(r, "KS", [cards("K", 6)]), "add KS to #0").players[0].in_foot
    ),
    "We deal more cards each round": lambda r: (
        [len(dealt_in(r, n).players[0].foot) for n in (1, 2, 3, 4)] == [11, 13, 15, 17]
    ),
    "Picking up your foot ends your turn": lambda r: (
        play(hf.position(r, hands={0: "4S"}, melds={0: [FOURS]}), "add 4S to #0").turn == 1
    ),
    "Everyone plays alone": lambda r: len(dealt_in(r, 1).teams) == 4,
    "A pair takes the top seven cards": takes_seven,
    "You can take the top discard as one of your two": lambda r: may_take(r, "draw pile", "KS"),
    "A wild freezes the pile, so that only a natural pair takes it": lambda r: (
        may_take(r, "take 9C 2C", "8S 9S")
        and not may_take(r, "take 9C 2C", "JK 9S")
        and may_take(r, "take 9C 9D", "JK 9S")
    ),
    "We shuffle the pile when the stock runs out": lambda r: (
        play(table(r, "9C", stock_size=0), "discard 9C").phase == "draw"
    ),
    "You have to go down with one meld": lambda r: (
        not may(r, "lay KC KD KH", "KC KD KH QC QD QH", melds=())
    ),
    "What you need to go down depends on your score": lambda r: (
        [team.minimum for team in hf.position(r, totals=(1495, 1500)).teams] == [50, 90]
    ),
    "Sevens have to be clean": lambda r: not may(r, "lay 7C 7D JK", "7C 7D JK"),
    "A meld may have as many wilds as naturals": lambda r: (
        may_lay(r, 2, 2) and not may_lay(r, 2, 3) and may_lay(attrs.evolve(r, book_size=8), 4, 4)
    ),
    "Two wilds at most": lambda r: may_lay(r, 2, 2) and may_lay(r, 5, 2) and not may_lay(r, 4, 3),
    "You need four naturals before a wild": lambda r: (
        not may(r, "add JK to #0", "4S JK") and may(r, "add 4S JK to #0", "4S JK")
    ),
    "You can add to a closed book": lambda r: may(r, "add KS to #0", "KS", BOOKS),
    "You can meld black threes when you go out": lambda r: (
        verdict(in_foot(r, "3C 3S 3S 9C", BOOKS, permission=True), "lay 3C 3S 3S") == OK
    ),
    "Threes are like any other rank, even on the pile": lambda r: (
        may(r, "lay 3C 3S 3H", "3C 3S 3H")
        and may(r, "take 3C 3H", "3C 3H", pile="8S 3S", phase="draw")
    ),
    "You can't discard a wild": lambda r: not may(r, "discard JK", "JK"),
    "You can't discard a seven until you have the book": lambda r: (
        not may(r, "discard 7S", "7S") and may(r, "discard 7S", "7S", [cards("7", 7)])
    ),
    "You can't discard a card that plays": lambda r: not may(r, "discard 4S", "4S"),
    "You need a book of sevens": lambda r: (
        not may_go_out(r, BOOKS) and may_go_out(r, [*BOOKS, cards("7", 7)])
    ),
    "You need a book of wilds": lambda r: (
        not may_go_out(r, BOOKS) and may_go_out(r, [*BOOKS, wilds(7)])
    ),
    "One clean and one dirty is enough": lambda r: may_go_out(r, BOOKS[:2]),
    "Any three books will do": lambda r: (
        all(may_go_out(r, books) for books in combinations(THREE_OF_EACH, 3))
        and not any(may_go_out(r, books) for books in combinations(THREE_OF_EACH, 2))
    ),
    "You don't have to ask your partner": lambda r: may_go_out(r, BOOKS, permission=None),
    "You don't need a last discard": lambda r: (
        verdict(in_foot(r, "AC AD AH", BOOKS, permission=True), "lay AC AD AH") == OK
    ),
    "You have to meld your last card": lambda r: (
        verdict(in_foot(r, "AC AD AH", BOOKS, permission=True), "lay AC AD AH") == OK
        and not may_go_out(r, BOOKS)
    ),
    "Everyone gets one more turn": lambda r: (
        play(in_foot(r, "9C", BOOKS, permission=True), "discard 9C").phase == "draw"
    ),
    "Red threes are a bonus, and seven make 1,000": lambda r: (
        (red_threes(r, 6), red_threes(r, 7)) == (600, 1000)
    ),
    "Red threes count against you if you haven't gone down": lambda r: (
        (red_threes(r, 2), red_threes(r, 2, [FOURS])) == (-200, 200)
    ),
    "We don't count the cards in a book": lambda r: hf.score_team(r, melds=BOOKS[:1]).total == 500,
    "We play to 10,000": lambda r: winners(r, 10_000) == (0,) and not winners(r, *[1999] * 5),
}


def test_every_recipe_is_tried():
    assert RECIPES.keys() == CLAIMS.keys()


@pytest.mark.parametrize("heading", CLAIMS)
def test_a_recipe(heading):
    assert CLAIMS[heading](hf.parse_rules(RECIPES[heading]))
    assert not CLAIMS[heading](hf.Rules())


@pytest.mark.parametrize("heading", CLAIMS)
def test_a_recipe_needs_no_advice(heading):
    assert hf.advise(hf.parse_rules(RECIPES[heading])) == ()
