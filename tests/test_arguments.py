"""What holds for arguments and values across the whole public API."""

import copy
import enum
import inspect

import attrs
import numpy as np
import pytest

import handfoot as hf
from handfoot import bots, render

RULES = hf.Rules(rounds=1, players=2, decks=1, red_books_needed=0, black_books_needed=0)
LAID, KNEE = hf.Rules(red_threes="laid", wild_melds=True), hf.preset("hand_knee_foot")
NEW = hf.new_game(seed=1)
STATE = hf.position(hands={0: "KH KS KD 4S 4C 9C"}, melds={0: ["5C 5D 5H", "4C 4D 4H"]})
SEEN = hf.view(STATE, 0)
DRAWN = hf.events(NEW, hf.Draw(), viewer=0)[0]
TEAMS = [hf.TeamScore(melded=5), hf.TeamScore()]


# Each call is given a function that makes its whole numbers.
WITH_NUMBERS = {
    "Rules": lambda n: hf.Rules(players=n(6), opening_minimums=[n(60)], card_values={"A": n(15)}),
    "Rules.by_round": lambda n: hf.Rules(by_round={n(2): {"extra_packets": [n(5)]}}),
    "Rules.penalty": lambda n: hf.Rules(red_three_penalty=n(-100), rank_bonuses={"7": n(900)}),
    "parse_rules": lambda n: hf.parse_rules({"players": n(6), "opening_minimums": [n(60)]}),
    "for_round": lambda n: hf.Rules(by_round={"2": {"hand_size": 5}}).for_round(n(2)),
    "team_of": lambda n: LAID.team_of(n(3)),
    "seats_of": lambda n: LAID.seats_of(n(1)),
    "minimum": lambda n: KNEE.minimum(n(2), n(15_000)),
    "new_game": lambda n: hf.new_game(seed=n(7)),
    "position": lambda n: hf.position(
        hands={n(1): "KH"}, stock_size=n(9), turn=n(1), round=n(2), totals=[n(5), n(9)], seed=n(3)
    ),
    "position.books_closed": lambda n: hf.position(
        hf.preset("pennies"), melds={n(0): [{"KH": 4, "KS": 3}]}, books_closed={n(0): n(1)}
    ),
    "Add": lambda n: hf.Add({"KH": n(2)}, n(1)),
    "Take": lambda n: hf.Take("KH KS", n(1), n(3)),
    "check": lambda n: hf.check(NEW, hf.Draw(), seat=n(1)),
    "apply": lambda n: hf.apply(NEW, hf.Draw(), seat=n(0)),
    "apply_all": lambda n: hf.apply_all(NEW, [hf.Draw()], seat=n(0)),
    "legal_moves": lambda n: hf.legal_moves(STATE)[n(1)],
    "view": lambda n: hf.view(STATE, n(1)),
    "events": lambda n: hf.events(NEW, hf.Draw(), viewer=n(0)),
    "sample_state": lambda n: hf.sample_state(SEEN, seed=n(4), known={n(1): "AS"}),
    "arrange": lambda n: hf.arrange(STATE, add={n(1): "4S", n(0): "9C"}),
    "score_team": lambda n: hf.score_team(LAID, red_threes=n(2), adjustment=n(5)),
    "score_counts": lambda n: hf.score_counts(
        LAID, red_books=n(2), rank_books={"7": n(1)}, melded=n(90), left=n(5), red_threes=n(1)
    ),
    "score_game": lambda n: hf.score_game(RULES, [[hf.TeamScore(melded=n(5)), hf.TeamScore()]]),
    "TeamScore": lambda n: hf.to_json(hf.TeamScore(melded=n(5))),
    "Record": lambda n: hf.Record(rules=RULES, seed=n(7), moves=[]),
    "render.text": lambda n: render.text(SEEN, width=n(40)),
    "HeuristicBot": lambda n: bots.HeuristicBot(n(3)),
    "RandomBot": lambda n: bots.RandomBot(n(3)),
    "simulate": lambda n: bots.simulate(RULES, [bots.RandomBot], games=n(2), seed=n(3)),
}
# And these, their words.
WITH_WORDS = {
    "Rules": lambda w: hf.Rules(
        final_discard=w("optional"),
        upcard_rejects=[w("wild")],
        discard_bans={w("7"): [w("always")]},
    ),
    "parse_rules": lambda w: hf.parse_rules({w("preset"): w("solo"), w("permission"): w("none")}),
    "preset": lambda w: hf.preset(w("family")),
    "position": lambda w: hf.position(phase=w("draw"), hands={0: w("KH")}, pile=[w("9S")]),
    "parse_move": lambda w: hf.parse_move(w("lay k k k"), SEEN),
    "describe": lambda w: hf.describe(RULES, w("pt")),
    "team_names": lambda w: RULES.team_names([w("Ana"), w("Bo")]),
    "line": lambda w: DRAWN.line([w("Ana")]),
    "score_counts": lambda w: hf.score_counts(KNEE, rank_books={w("7"): 1}),
    "HeuristicBot": lambda w: bots.HeuristicBot(1, skill=w("club")),
}
# And these, a collection whose order matters.
IN_ORDER = {
    "opening_minimums": lambda c: hf.Rules(opening_minimums=c([50, 90])),
    "extra_packets": lambda c: hf.Rules(extra_packets=c([3, 2])),
    "packet_pickup": lambda c: hf.Rules(packet_pickup=c(["own_book", "empty_hand"])),
    "by_round": lambda c: hf.Rules(by_round={"2": {"extra_packets": c([3, 2])}}),
    "parse_rules": lambda c: hf.parse_rules({"opening_minimums": c([50, 90])}),
    "totals": lambda c: hf.position(totals=c([900, 100])),
    "melds": lambda c: hf.position(melds={0: c(["KH KS KD", "4C 4D 4H"])}),
    "packets": lambda c: hf.position(
        hf.Rules(extra_packets=[2, 2]), packets={0: c(["KH KS", "4C 4D"])}
    ),
    "pile": lambda c: hf.position(pile=c(["KH", "4C"])),
    "stock": lambda c: hf.position(stock=c(["KH", "4C"])),
    "apply_all": lambda c: hf.apply_all(STATE, c([hf.Add("4S", 1), hf.Add("4C", 1)])),
    "preview": lambda c: hf.preview(SEEN, c([hf.Add("4S", 1), hf.Add("4C", 1)])),
    "Record": lambda c: hf.Record(rules=RULES, seed=1, moves=c([hf.Draw(), hf.Ask()])),
    "rounds": lambda c: hf.score_game(LAID, c([tuple(TEAMS), tuple(TEAMS[::-1])])),
    "teams": lambda c: hf.score_game(RULES, [c(TEAMS)]),
    "RoundScore": lambda c: hf.RoundScore(teams=c(TEAMS)),
    "team_names": lambda c: RULES.team_names(c(["Ana", "Bo"])),
    "line": lambda c: DRAWN.line(c(["Ana", "Bo"])),
    "sheet": lambda c: hf.score(NEW).sheet(team_names=c(["Us", "Them"])),
    "render": lambda c: render.svg(SEEN, names=c(["Ana", "Bo"])),
    "play": lambda c: next(bots.play(hf.new_game(RULES), c([*map(bots.RandomBot, (1, 2))]))),
}


def member(value):
    """Unlike an `IntEnum` or a `StrEnum`, this kind prints as `Mine.ONLY`."""
    return enum.Enum("Mine", {"ONLY": value}, type=type(value)).ONLY


def exactly(value):
    """A value with the type of every part, since `np.int64(1) == 1`."""
    if attrs.has(type(value)):
        return [exactly(getattr(value, f.name)) for f in attrs.fields(type(value)) if f.init]
    if hasattr(value, "items"):
        return exactly(list(value.items()))
    return [*map(exactly, value)] if isinstance(value, tuple | list) else (type(value), value)


@pytest.mark.parametrize("make", [np.int16, member], ids=["numpy", "enum"])
@pytest.mark.parametrize("name", WITH_NUMBERS)
def test_any_kind_of_integer_becomes_a_plain_one(name, make):
    call = WITH_NUMBERS[name]
    assert exactly(call(make)) == exactly(call(int))


@pytest.mark.parametrize("make", [bool, np.bool_, np.float64])
@pytest.mark.parametrize(
    "name", sorted(WITH_NUMBERS.keys() - {"TeamScore", "legal_moves", "parse_rules"})
)
def test_a_boolean_or_a_fraction_is_no_integer(name, make):
    with pytest.raises((TypeError, hf.HandFootError), match="must be"):
        WITH_NUMBERS[name](make)


def test_a_numpy_boolean_is_a_boolean():
    assert hf.Answer(np.True_).allow is True
    assert hf.Rules(floating=np.True_).floating is True
    assert hf.score_team(RULES, went_out=np.True_).going_out == 100


@pytest.mark.parametrize("make", [np.str_, member], ids=["numpy", "enum"])
@pytest.mark.parametrize("name", WITH_WORDS)
def test_any_kind_of_string_becomes_a_plain_one(name, make):
    call = WITH_WORDS[name]
    assert exactly(call(make)) == exactly(call(str))


@pytest.mark.parametrize("name", IN_ORDER)
def test_a_set_is_refused_where_order_matters(name):
    IN_ORDER[name](list)
    with pytest.raises((TypeError, hf.InvalidRulesError), match=r"set|order"):
        IN_ORDER[name](set)


VALUES = {
    name: kind
    for module in (hf, bots)
    for name in module.__all__
    if inspect.isclass(kind := getattr(module, name)) and attrs.has(kind)
}


@pytest.mark.parametrize("name", VALUES)
def test_every_immutable_value_is_its_own_copy(name):
    value = object.__new__(VALUES[name])
    assert copy.copy(value) is value
    assert copy.deepcopy([value])[0] is value


def test_the_mappings_inside_values_are_their_own_copies():
    for table in (KNEE.card_values, KNEE.rank_wilds, hf.needs(hf.new_game(KNEE), 0).rank_books):
        assert copy.deepcopy(table) is table


def test_a_subclass_that_may_change_is_still_copied():
    @attrs.frozen
    class Remembering(bots.RandomBot):
        seen: list = attrs.field(factory=list)

    bot = Remembering(1)
    assert copy.deepcopy(bot).seen is not bot.seen
    assert copy.copy(bot) is not bot
