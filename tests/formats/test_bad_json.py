import json
import random
import re
from collections import UserString
from decimal import Decimal
from enum import Enum
from fractions import Fraction

import attrs
import pytest

import handfoot as hf
from tests.formats.games import SEED, TABLES, played
from tests.long_runs import big_tables, mutations, slow_inputs

STATE = hf.position(
    hands={0: "4H 4S 9C KD"}, melds={0: ["KH KS 2C"]}, pile="7D", round=2, seed=SEED
)
TEXT = hf.to_json(STATE)
GONE = object()


def edited(value, path, new):
    data = place = hf.to_data(value)
    *steps, last = [int(s) if s.isdigit() else s for s in re.findall(r"\w+", path)]
    for step in steps:
        place = place[step]
    if new is GONE:
        del place[last]
    else:
        place[last] = new
    return json.dumps(data)


def refusal(kind, text, error=hf.ParseError):
    with pytest.raises(error) as caught:
        hf.from_json(kind, text)
    assert len(str(caught.value)) < 400
    assert str(SEED)[:12] not in str(caught.value)
    return caught.value


@pytest.mark.parametrize(
    ("path", "new", "cause"),
    [
        ("ply", 1.5, "expected a whole number, not a float"),
        ("ply", float("nan"), "not a float"),
        ("ply", float("inf"), "not a float"),
        ("ply", True, "not true or false"),
        ("ply", "3", "not a string"),
        ("ply", None, "not null"),
        ("ply", -1, "at least 0"),
        ("ply", 2**53, "at most 9,007,199,254,740,991"),
        ("turn", GONE, "is missing"),
        ("to_act", False, "a whole number or null"),
        ("seed", SEED, "expected a string"),
        ("seed", f"{SEED} ", "plain digits"),
        ("seed", f"{SEED}\n", "plain digits"),
        ("seed", "1_000", "plain digits"),
        ("seed", "\u0667", "plain digits"),
        ("seed", str(2**1024), "at most 1024 bits"),
        pytest.param("seed", "9" * 5000, "at most 1024 bits", id="a long seed"),
        ("phase", "Play", "Did you mean 'play'?"),
        ("format", 3, "upgrade handfoot"),
        ("format", 0, "expected 1"),
        ("format", True, "not true or false"),
        ("format", GONE, "is missing"),
        ("rules.format", 3, "upgrade handfoot"),
        ("rules.floating", "false", "expected true or false"),
        ("rules.players", 13, "at most 12"),
        ("rules.card_values.joker", GONE, "is missing"),
        ("rules.opening_minimums[1]", 11.9, "not a float"),
        ("players[0].hand", "4H 4S 9C KD", "expected a list"),
        ("players[0].hand[2]", "9c", "expected a card"),
        ("players[1].in_foot", 0, "expected true or false"),
        ("teams[0].melds[0].rank", "kings", "is not one of"),
        ("finished_rounds[0].teams[1].total", 5, "does not agree"),
        pytest.param("stock", ["JK"] * 10_001, "at most 10,000 items", id="a long stock"),
    ],
)
def test_a_badly_written_field_is_named(path, new, cause):
    error = refusal(hf.State, edited(STATE, path, new))
    assert error.path == path
    assert cause in str(error)
    assert "9c" not in str(error).lower()


@pytest.mark.parametrize(
    ("path", "new", "at_fault"),
    [
        ("to_act", 2, "to_act"),
        ("round", 3, "dealer"),
        ("phase", "game_over", "to_act"),
        ("players[3]", GONE, "players"),
        ("players[0].hand", [], "players[0].hand"),
        ("teams[0].melds[0].book", "red", "teams[0].melds[0]"),
        ("teams[0].minimum", 0, "teams[0].minimum"),
        ("stock[0]", GONE, ""),
        ("pile[0]", "JK", ""),
    ],
)
def test_an_impossible_table_is_refused(path, new, at_fault):
    assert refusal(hf.State, edited(STATE, path, new), hf.InvalidStateError).path == at_fault


def test_a_view_is_checked_too():
    seen = hf.view(STATE, 0)
    assert refusal(hf.View, edited(seen, "hand[0]", GONE), hf.InvalidStateError).path == "hand"
    assert refusal(hf.View, edited(seen, "is_over", True)).path == "is_over"


@pytest.mark.parametrize(
    ("path", "new", "at_fault"),
    [
        ("totals[0]", 1, "totals"),
        ("winners", [0, 1], "winners"),
        ("face_up", [], "face_up"),
        ("rounds[1].teams[0]", GONE, "rounds[1].teams"),
    ],
)
def test_a_score_must_add_up(path, new, at_fault):
    sheet = hf.score(played(TABLES["small"])[1][-1])
    assert refusal(hf.Score, edited(sheet, path, new), hf.InvalidStateError).path == at_fault


def test_rules_that_cannot_be_played_name_their_options():
    error = refusal(hf.State, edited(STATE, "rules.teams", 3), hf.InvalidRulesError)
    assert "teams" in error.options


def test_a_newer_format_is_reported_before_anything_else():
    assert "upgrade handfoot" in str(refusal(hf.Record, '{"knees": [], "format": 3}'))


def test_an_unknown_field_is_never_ignored():
    error = refusal(hf.State, edited(STATE, "rules.knee_size", 11))
    assert error.path == "rules"
    assert "'knee_size' is not a field here" in str(error)
    assert "upgrade handfoot" in str(error)
    assert "Did you mean 'stock'?" in str(refusal(hf.State, TEXT.replace('"stock"', '"stok"')))


@pytest.mark.parametrize(
    ("key", "path"),
    [("ply", "ply"), ("format", "format"), ("in_foot", "players[0].in_foot"), ("K", None)],
)
def test_a_key_given_twice_is_refused(key, path):
    error = refusal(hf.State, TEXT.replace(f'"{key}":', f'"{key}":1,"{key}":', 1))
    assert str(error) == f"{path or 'rules.card_values.K'}: is given twice"


@pytest.mark.parametrize("start", ["", "-", "1e", "0."])
def test_an_enormous_number_is_refused_by_its_path(start):
    number = start + "9" * 5000
    assert refusal(hf.State, TEXT.replace('"ply":0', f'"ply":{number}')).path == "ply"


def test_a_number_that_may_have_a_thousands_separator_is_refused():
    text = TEXT.replace('"rank_bonuses":{}', '"rank_bonuses":{"7":5.000}')
    error = refusal(hf.State, text)
    assert (error.path, "digits alone" in str(error)) == ("rules.rank_bonuses.7", True)


def test_a_save_cut_short_anywhere_is_refused():
    for end in range(1, len(TEXT)):
        assert "cut short" in str(refusal(hf.State, TEXT[:end]))


SLIPS = {
    "is empty": " \r\n",
    "``` fences": f"```json\n{TEXT}\n```",
    "no comments": f"// Sunday\n{TEXT}",
    "no comma before": TEXT[:-1] + ",\n}",
    "colour codes": TEXT.replace('"ply"', '\x1b[34m"ply"'),
    "curly quotes": TEXT.replace('"seed"', "\u201cseed\u201d"),
    "double quotes": str(hf.to_data(STATE)),
    "true, false and null": TEXT.replace("null", "None"),
    "parse_record": hf.format_record(hf.Record(hf.Rules(), SEED, [])),
}


@pytest.mark.parametrize("cause", SLIPS)
def test_what_pasting_or_editing_does_to_a_save_is_named(cause):
    assert cause in str(refusal(hf.State, SLIPS[cause]))


@pytest.mark.parametrize("opening", ["[", '{"moves":'])
@pytest.mark.parametrize("depth", [50, 100_000])
def test_deep_nesting_is_refused(opening, depth):
    closing = "]" if opening == "[" else "}"
    refusal(hf.Record, opening * depth + "1" + closing * depth)


def test_data_that_contains_itself_is_refused():
    cards = []
    cards.append(cards)
    with pytest.raises(hf.ParseError, match=r"cards\[0\]: expected a string, not a list"):
        hf.from_data(hf.Move, {"type": "lay", "cards": cards})


@pytest.mark.parametrize("kind", [hf.State, hf.View, hf.Move, hf.Event, hf.Rules, hf.Record])
@pytest.mark.parametrize("text", ["", "null", "[]", "{}", '"draw"', '{"name": "x"}', b"\xff\x00"])
def test_foreign_json_is_refused(kind, text):
    refusal(kind, text)


def test_one_kind_is_not_taken_for_another():
    assert "'seed', 'stock'" in str(refusal(hf.State, hf.to_json(hf.view(STATE, 0))))
    assert str(refusal(hf.Lay, '{"type": "draw"}')) == "type: expected 'lay', not 'draw'"
    assert refusal(hf.Event, '{"type": "draw"}').path == "type"
    assert refusal(hf.Move, '{"type": ["draw"]}').path == "type"


def test_a_loaded_message_cannot_steer_a_terminal():
    violation = hf.check(STATE, hf.Draw())
    assert refusal(hf.Violation, edited(violation, "message", "\x1b[2J")).path == "message"


def test_the_size_limits():
    move = '{"type": "draw"}'
    assert hf.from_json(hf.Move, move.ljust(2_000_000)) == hf.Draw()
    assert "over 2,000,000 characters" in str(refusal(hf.Move, move.ljust(2_000_001)))
    assert "over 50,000,000 bytes" in str(refusal(hf.Record, bytes(50_000_001)))
    assert "too many lists" in str(refusal(hf.Record, "[" + "[]," * 3_000_000 + "[]]"))


def test_nothing_is_written_that_could_not_be_read():
    endless = hf.Record(hf.Rules(), 7, [hf.Draw()] * 1_000_001)
    for write in (hf.to_json, hf.format_record):
        with pytest.raises(hf.ParseError, match="at most 1,000,000"):
            write(endless)
        with pytest.raises(hf.ParseError, match="a huge number"):
            write(hf.Record(hf.Rules(), 7, [hf.Add("2C", 10**5000)]))


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: hf.to_json({"type": "draw"}), "not dict"),
        (lambda: hf.to_json("draw"), "not str"),
        (lambda: hf.to_data([hf.Draw(), None]), "not NoneType"),
        (lambda: hf.from_json(TEXT, hf.State), "kind must be a class .* not a str"),
        (lambda: hf.from_json(dict, "{}"), "not dict"),
        (lambda: hf.from_data([], {}), "kind must be"),
        (lambda: hf.from_json(hf.Move, {"type": "draw"}), "a str or bytes"),
    ],
)
def test_a_wrong_python_type_is_told_what_to_pass(call, advice):
    with pytest.raises(TypeError, match=advice):
        call()


@pytest.mark.parametrize(
    ("value", "path"),
    [
        (hf.TeamScore(melded=5.9), "melded"),
        (hf.TeamScore(books=Decimal("0.5")), "books"),
        (hf.TeamScore(books=Decimal("NaN")), "books"),
        (hf.TeamScore(left="-5"), "left"),
        (hf.TeamScore(going_out=True), "going_out"),
        (hf.TeamScore(adjustment=None), "adjustment"),
        ([hf.Draw(), hf.RoundScore(teams=[hf.TeamScore(left=-0.5)])], "[1].teams[0].left"),
        (hf.RoundScore(teams=[{"melded": 5}]), "teams[0]"),
        (hf.Player(hand="", foot="", in_foot="false"), "in_foot"),
        (hf.Meld(rank="kings", cards="KH KS KD"), "rank"),
        (hf.CardDiscarded(seat=0, card="king"), "card"),
        (hf.Facts(ranks=["7", 7]), "ranks[1]"),
        (hf.Facts(rank_books={"7": 1.5}), "rank_books.7"),
        (hf.Facts(rank_books={"sevens": 1}), "rank_books"),
        (attrs.evolve(hf.check(STATE, hf.Draw()), message="\x1b[2J"), "message"),
        (attrs.evolve(STATE, seed=7.5), "seed"),
        (attrs.evolve(STATE, rules={}), "rules"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_nothing_is_written_but_what_the_value_holds(value, path):
    for write in (hf.to_json, hf.to_data):
        with pytest.raises(hf.ParseError) as caught:
            write(value)
        assert caught.value.path == path


@pytest.mark.parametrize(
    "five", [5.0, Decimal(5), Fraction(5), Enum("Seeds", {"A": 5}, type=int).A]
)
def test_a_whole_number_of_another_type_is_written_plainly(five):
    assert hf.to_json(hf.TeamScore(melded=five)) == hf.to_json(hf.TeamScore(melded=5))


def test_a_seed_from_an_enum_is_written_as_its_digits():
    seed = Enum("Seeds", {"LUCKY": 7}, type=int).LUCKY
    record = hf.Record(hf.Rules(), seed, [])
    for value in (hf.new_game(seed=seed), attrs.evolve(STATE, seed=seed), record):
        assert hf.to_data(value)["seed"] == "7"
    assert "\nseed = 7\n" in hf.format_record(record)


@pytest.mark.parametrize(
    ("option", "twin"), [("upcard", 0), ("reshuffles", False), ("rank_bonuses", [])]
)
def test_rules_that_were_read_before_let_no_lookalike_through(option, twin):
    assert hf.from_json(hf.State, TEXT) == STATE
    assert refusal(hf.State, edited(STATE, f"rules.{option}", twin)).path == f"rules.{option}"


def test_data_that_is_changed_afterwards_changes_nothing_else():
    data = hf.to_data(STATE)
    assert hf.from_data(hf.State, data) == STATE
    data["rules"]["card_values"]["K"] = 15
    data["teams"].clear()
    assert hf.from_data(hf.Rules, data["rules"]).value("KH") == 15
    assert hf.to_data(STATE) == json.loads(TEXT)


def test_only_a_string_is_a_card():
    with pytest.raises(hf.ParseError, match=r"cards\[1\]: expected a string"):
        hf.from_data(hf.Move, {"type": "lay", "cards": ["KH", UserString("KS")]})


def test_mutated_saves_records_and_moves_are_refused_or_playable():
    outcomes = mutations.run(2000, seed=1)
    for target in mutations.TARGETS:
        assert outcomes[target, "refused"] > 0
        assert outcomes[target, "loaded"] > 0


def test_a_save_that_needs_every_card_to_open_is_judged_without_trying_every_order():
    """Only the waiting king makes a book, and it comes too late."""
    hand = [rank + suit for rank in ("4", "5", "6", "7", "8", "9", "10") for suit in "CCDDHH"]
    hand += ["KC", "KD", "KS"]
    rules = hf.Rules(players=2, decks=3, pickup_size=7, red_books_needed=1, black_books_needed=0)
    rules = attrs.evolve(rules, opening_minimums=[sum(map(rules.value, hand)) + 30])
    table = hf.position(rules, hands={0: hand}, feet={0: ""}, melds={0: ["KH KH KH"]}, pile="KS")
    data = hf.to_data(table)
    data["teams"][0]["opened"] = False
    data["claimed"], data["pile"] = data["pile"], []
    error = refusal(hf.State, json.dumps(data), hf.InvalidStateError)
    assert str(error) == "players[0].hand: the player cannot end the turn"
    data["rules"]["opening_minimums"][0] -= 5  # Now a four can be kept back.
    for team in data["teams"]:
        team["minimum"] -= 5
    assert hf.legal_moves(hf.from_data(hf.State, data))


@pytest.mark.parametrize("target", slow_inputs.LOADERS)
def test_the_search_for_slow_inputs_makes_some_that_load_and_some_that_do_not(target):
    rng, outcomes = random.Random(1), set()
    for _ in range(100):
        text, _ = slow_inputs.an_input(target, big_tables.any_rules(rng), [], rng)
        outcomes.add(slow_inputs.attempt(target, text))
        if len(outcomes) > 1:
            break
    assert outcomes == {"loaded", "refused"}
