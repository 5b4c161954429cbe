"""Custom rules in play: dead ends, the waiver, the limit on the search, hints and points."""

import pickle

import attrs
import pytest

import handfoot as hf
from examples.custom_rules import ManyBooks, MostOpenMelds, NoMatchingDiscard, SecondWild
from handfoot._engine.hints import custom_plans, lines
from handfoot._engine.moves import search
from tests.engine.situations import BOOKS, FIVES, after, in_foot, listed, opened, unopened


@hf.custom_rule("not_starting_with")
class Not(hf.CustomRule):
    """Forbids the moves whose notation starts with any of some words."""

    starts: str = ""

    def line(self, lang="en"):
        return f"No {self.starts}."

    def forbids(self, view, move):
        return str(move).startswith(tuple(self.starts.split(",")))


@hf.custom_rule("few_at_a_time")
class FewAtATime(hf.CustomRule):
    def line(self, lang="en"):
        return "Lay three cards at a time, and add one."

    def forbids(self, view, move):
        most = {hf.Lay: 3, hf.Add: 1}.get(type(move))
        return most is not None and len(move.cards) > most


@hf.custom_rule("meld_or_discard")
class MeldOrDiscard(hf.CustomRule):
    def line(self, lang="en"):
        return "No discard may follow a meld."

    def forbids(self, view, move):
        return isinstance(move, hf.Discard) and view.ply > 0


@hf.custom_rule("short_lay_at")
class ShortLayAt(hf.CustomRule):
    ply: int = 0

    def line(self, lang="en"):
        return f"Move {self.ply} lays three cards at most."

    def forbids(self, view, move):
        return view.ply == self.ply and isinstance(move, hf.Lay) and len(move.cards) > 3


def under(*custom, **options):
    return {"custom": custom, **options}


def blamed(state, move):
    violation = hf.check(state, hf.parse_move(move))
    assert (violation is None) == (hf.parse_move(move) in hf.legal_moves(state))
    return violation and (violation.facts.rule or violation.reason)


def test_a_forbidden_move_is_refused_with_the_rule_s_name_and_line():
    state = opened("KH KS KD 4H 9H", rules=under(MostOpenMelds(1)))
    violation = hf.check(state, hf.Lay("KH KS KD"))
    assert (violation.reason, violation.facts) == ("custom_rule", hf.Facts(rule="most_open_melds"))
    assert violation.message == "A team may have at most 1 unfinished melds."
    assert hf.explain(pickle.loads(pickle.dumps(violation)), "pt-BR").startswith("Uma equipe")
    assert hf.explain(hf.from_json(hf.Violation, hf.to_json(violation))) == violation.message
    assert not hf.moves_with(state, "KH KS KD")
    assert not hf.can_undo(state, hf.Lay("KH KS KD"))
    with pytest.raises(hf.IllegalMoveError, match="at most 1") as caught:
        hf.preview(hf.view(state, 0), [hf.Lay("KH KS KD")])
    assert hf.explain(caught.value, "pt").startswith("Uma equipe")


def test_the_options_give_their_own_reason_first():
    assert blamed(opened("KH KS 4H", rules=under(Not("lay"))), "lay KH KS") == "meld_too_short"


def test_an_opening_that_only_a_forbidden_meld_could_finish_is_a_dead_end():
    hand = "KH KS KD QH QS QD 4C 9C"
    assert blamed(unopened(hand, rules=under(MostOpenMelds(2))), "lay KH KS KD") is None
    assert (
        blamed(unopened(hand, rules=under(MostOpenMelds(1))), "lay KH KS KD") == "most_open_melds"
    )


def test_a_meld_that_leaves_only_forbidden_discards_is_a_dead_end():
    state = in_foot("5C 9H 9S", FIVES, pile="9D", rules=under(NoMatchingDiscard()))
    assert listed(hf.legal_moves(state)) == ["discard 5C"]
    assert blamed(state, "add 5C to #0") == "no_matching_discard"


def test_a_move_that_brings_unseen_cards_needs_no_way_on():
    state = opened("5C 5H", rules=under(Not("discard")))
    assert listed(hf.legal_moves(state)) == ["add 5C to #0", "add 5C 5H to #0"]


def test_the_rules_are_waived_for_one_move_when_they_leave_none():
    state = opened("9H 9S", pile="9D", rules=under(NoMatchingDiscard()))
    assert listed(hf.legal_moves(state)) == ["discard 9H", "discard 9S"]
    state = opened("5C 5H 9S 4D", rules=under(Not("add 5C 5H,discard 9,discard 4,discard 5C")))
    assert blamed(state, "discard 9S") == "not_starting_with"


def test_a_forbidden_draw_is_waived_unless_the_pile_can_be_taken():
    rules = under(Not("draw"), pickup_size=2)
    assert blamed(opened("9H 9S 4C 8C", pile="6C KD", phase="draw", rules=rules), "draw") is None
    assert blamed(opened("9H 9S 4C 8C", pile="6C 9D", phase="draw", rules=rules), "draw")


def test_asking_is_never_forbidden_and_does_not_prevent_the_waiver():
    state = in_foot("KH KS KD 4H", rules=under(Not("")))
    assert hf.Ask() in hf.legal_moves(state)
    assert hf.legal_moves(state) == hf.legal_moves(in_foot("KH KS KD 4H"))
    assert listed(hf.legal_moves(after(state, "ask"))) == ["yes", "no"]


def test_a_rule_sees_the_full_pickup_as_it_is_listed():
    rules = under(Not("take 9H 9S depth"), pickup_size=2, smaller_pickups=[1])
    state = opened("9H 9S 4C 8C", pile="6C 9D", phase="draw", rules=rules)
    assert blamed(state, "take 9H 9S depth 2") is None
    assert blamed(state, "take 9H 9S depth 1") == "not_starting_with"


@pytest.mark.parametrize(("most", "verdict"), [(3, None), (4, "meld_or_discard")])
def test_a_search_that_outgrows_its_limit_allows_the_move(most, verdict, monkeypatch):
    """After one five, the other two make three more positions: one, both, and both one by one."""
    monkeypatch.setattr(search, "MOST_POSITIONS", most)
    state = in_foot("5C 5C 5C 9H 4C", FIVES, rules=under(MeldOrDiscard()))
    assert blamed(state, "add 5C to #0") == verdict


def test_what_one_search_has_seen_never_changes_the_verdict_of_another(monkeypatch):
    state = opened("5C 5C 5C KH KH KH KH 4C 9C", rules=under(Not("discard 4,discard 9,discard K")))
    plain = hf.legal_moves(attrs.evolve(state, rules=hf.Rules()))
    lists = set()
    for most in range(1, 12):
        monkeypatch.setattr(search, "MOST_POSITIONS", most)
        assert hf.legal_moves(state) == [move for move in plain if not hf.check(state, move)]
        lists.add(hf.legal_moves(state))
    assert len(lists) > 1


def test_the_plan_to_open_spends_a_wild_if_a_rule_bars_the_way_without():
    hand = "KH KS KD QH QS QD 2C 4C 9C"
    assert "2C" not in str(hf.plan_opening(unopened(hand)))
    plan = hf.plan_opening(unopened(hand, rules=under(MostOpenMelds(1))))
    assert [len(move.cards) for move in plan] == [4]
    assert hf.plan_opening(unopened(hand, rules=under(Not("lay")))) is None


def test_the_plan_to_open_spends_no_more_wilds_than_a_rule_makes_it():
    plan = hf.plan_opening(unopened("KH KS KD QH QS QD 2C 2D 4C", rules=under(MostOpenMelds(1))))
    assert [len(move.cards) for move in plan] == [4]


def test_the_plan_to_go_out_takes_the_steps_that_a_rule_asks_for():
    state = in_foot("KH KS KD KC KC 4H", rules=under(FewAtATime()))
    plan = hf.plan_going_out(state)
    assert [type(move) for move in plan] == [hf.Lay, hf.Add, hf.Add, hf.Discard]
    assert hf.apply_all(after(state, "ask", "yes"), plan).round_is_over
    assert hf.plan_going_out(in_foot("KH KS KD 4H", rules=under(Not("lay")))) is None


@pytest.mark.parametrize("asking", [("ask", "yes"), ("ask", "yes", "yes")])
def test_a_hint_that_supposes_a_yes_shows_a_rule_the_view_that_asking_will_give(asking):
    rules = under(ShortLayAt(len(asking)), players=2 * len(asking), teams=2)
    state = in_foot("KH KS KD KC 4H", rules=rules)
    permitted = after(state, *asking)
    assert hf.preview(hf.view(state, 0), [], assume_permission=True) == hf.view(permitted, 0)
    arranged = hf.arrange(state, lay=["KH KS KD KC"], discard="4H")
    for moves in hf.plan_going_out(state), arranged.moves:
        assert hf.apply_all(permitted, moves).round_is_over


@hf.custom_rule("nines_after")
class NinesAfter(Not):
    """Nines are melded only after the ranks in `starts`, in that order."""

    def forbids(self, view, move):
        ranks = "".join(meld.rank.value for meld in view.teams[0].melds)
        return str(move).startswith("lay 9") and not ranks.endswith(self.starts)


@pytest.mark.parametrize("order", ["KA", "AK"])
def test_a_plan_tells_apart_the_orders_of_a_few_melds(order):
    state = in_foot("9H 9S 9D KH KS KD AH AS AD 4H", rules=under(NinesAfter(order)))
    plan = hf.plan_going_out(state)
    assert "".join(move.cards[0].rank.value for move in plan[:3]) == f"{order}9"


def test_a_plan_among_many_orders_tries_each_table_once(monkeypatch):
    """Five ranks and room for four melds: there are 206 ways to only 31 tables."""
    tables, tries = [], custom_plans._towards_going_out

    def watched(position, left):
        tables.append(frozenset(position.view.teams[0].melds))
        return tries(position, left)

    monkeypatch.setattr(custom_plans, "_towards_going_out", watched)
    monkeypatch.setattr(lines, "MOST_IN_EVERY_ORDER", 0)
    hand = [rank + suit for rank in ("9", "J", "Q", "K", "A") for suit in "HSD"]
    assert hf.plan_going_out(in_foot([*hand, "4H"], rules=under(MostOpenMelds(4)))) is None
    assert len(set(tables)) == len(tables[1:]) == 31  # Both walks begin at the first table.


def test_arrange_closes_one_meld_to_make_room_for_another():
    state = opened("KH KS KD AH AS AD AC AH AS AD 4H 9H", rules=under(MostOpenMelds(2)))
    done = hf.arrange(state, lay=["KH KS KD", "AH AS AD AC AH AS AD"], discard="4H")
    assert hf.apply_all(state, done.moves).turn == 1


def test_arrange_splits_a_group_that_is_forbidden_whole():
    state = opened("KH KS KD KC 5C 5H 4H 9H", rules=under(FewAtATime()))
    done = hf.arrange(state, lay=["KH KS KD KC"], add={0: "5C 5H"}, discard="4H")
    assert len(done.moves) == 5
    assert [len(meld.cards) for meld in hf.apply_all(state, done.moves).teams[0].melds] == [5, 4]


@pytest.mark.parametrize(
    ("rule", "place"), [(SecondWild(), ("lay", 1)), (Not("discard 4"), ("discard", 0))]
)
def test_arrange_names_the_group_that_a_rule_refuses(rule, place):
    state = opened("AH AS AD KH KS KD 2C 2D 4H 9H", rules=under(rule))
    done = hf.arrange(state, lay=["AH AS AD", "KH KS KD 2C 2D"], discard="4H")
    assert {at: why.reason for at, why in done.problems.items()} == {place: "custom_rule"}


@pytest.mark.parametrize(
    ("move", "meld"),
    [
        ("lay KH KS 2C", "KH KS 2C"),
        ("add 5C 5C 5H 2C to #0", "5C 5C 5D 5H 5H 5S 2C (black book)"),
        ("take 9H 9S", "9D 9H 9S"),
        ("take 9H", "9C 9D 9H"),
        ("add 5C to #1", "None"),
        ("discard 5C", "None"),
        ("draw", "None"),
    ],
)
def test_the_meld_after_a_move(move, meld):
    rules = {"pickup_size": 7, "pickup_with": ["natural_pair", "natural_and_pile"]}
    state = opened("4H 8H", pile="9C 9D", rules=rules)
    assert str(hf.meld_after(hf.view(state, None), hf.parse_move(move))) == meld


def test_points_join_the_adjustment_when_the_round_is_scored_and_not_before():
    state = hf.adjust(in_foot("4H", rules=under(ManyBooks(books=4), permission="none")), 0, 7)
    plain = hf.adjust(in_foot("4H", rules={"permission": "none"}), 0, 7)
    assert hf.score(state).face_up == hf.score(plain).face_up
    scored = after(state, "discard 4H").finished_rounds[0]
    assert [team.adjustment for team in scored.teams] == [1007, 0]
    assert hf.score_team(state.rules, melds=BOOKS, adjustment=7).adjustment == 1007


def test_a_rule_cannot_give_more_points_than_an_adjustment_can():
    rules = hf.Rules(custom=[ManyBooks(books=0, bonus=10**6)])
    assert hf.score_team(rules).total == 10**6
    with pytest.raises(hf.InvalidStateError, match="rule 'many_books' must be from -1,000,000"):
        hf.score_team(hf.Rules(custom=[ManyBooks(books=0, bonus=2**53 - 1)]))


def test_a_rule_is_shown_how_each_team_finished():
    seen = []

    @hf.custom_rule("watching")
    class Watching(Not):
        def points(self, finish):
            seen.append(finish)
            return 0

    rules = under(Watching("ask"), permission="none", red_threes="laid")
    state = in_foot("4H", feet={2: "KH 5C"}, rules=rules)
    team = attrs.evolve(state.teams[0], red_threes="3H")
    after(attrs.evolve(state, teams=[team, state.teams[1]]), "discard 4H")
    left = state.players[2].hand + state.players[2].foot
    assert seen[0] == hf.Finish(melds=state.teams[0].melds, left=left, red_threes=1, went_out=True)
    assert (len(seen), seen[1].went_out) == (2, False)


def test_counts_cannot_be_scored_by_a_rule_that_needs_the_cards():
    with pytest.raises(hf.InvalidStateError, match="'many_books' needs the cards"):
        hf.score_counts(hf.Rules(custom=[ManyBooks()]), red_books=1)
    assert hf.score_counts(hf.Rules(custom=[SecondWild()]), red_books=1).total == 500


@hf.custom_rule("faulty")
class Faulty(hf.CustomRule):
    def line(self, lang="en"):
        raise KeyError(lang)

    def forbids(self, view, move):
        raise KeyError(move)

    def points(self, finish):
        raise KeyError(finish)


@pytest.mark.parametrize(
    "call",
    [hf.describe, hf.score_team, lambda rules: hf.legal_moves(hf.new_game(rules))],
    ids=["line", "points", "forbids"],
)
def test_an_exception_reaches_the_caller_with_the_rule_s_name(call):
    with pytest.raises(KeyError) as caught:
        call(hf.Rules(custom=[Faulty()]))
    assert caught.value.__notes__ == ["Raised by the custom rule 'faulty'."]
