"""`legal_moves`, `check` and `apply` agree, and so does everything that helps a screen."""

from collections import Counter

import attrs
import pytest

import handfoot as hf
from tests.oracle.books import missing_books
from tests.oracle.cards import name, names, value
from tests.oracle.facts import books_in
from tests.oracle.melds import melds_of
from tests.oracle.search import Search
from tests.properties.candidates import check_one_truth, some_moves
from tests.properties.exploring import explore, explore_custom_rules, missing
from tests.properties.invariants import END_GAME, HOUSE_RULES, packets_down, went_out
from tests.properties.listing import hand_cards, up_to_suits


def test_the_list_the_check_and_the_move_agree_from_a_state_and_from_a_view():
    def holds(state, rng):
        seen = hf.view(state, state.to_act)
        assert list(hf.legal_moves(seen)) == list(hf.legal_moves(state))
        return [check_one_truth(state, move) or "legal" for move in some_moves(seen, rng, 6)]

    seen = explore(holds, 450)
    assert not missing(seen, *END_GAME, "legal", "opening_out_of_reach", "books_missing")
    assert not missing(seen, *HOUSE_RULES, "packet_locked", "discard_banned", "pickup_depth")
    explore_custom_rules(holds, 100, "legal", "custom_rule")


def test_a_list_that_lacks_a_legal_move_is_noticed_though_in_finds_it(monkeypatch):
    class WithoutLays(list):
        def __contains__(self, move):
            return not hf.check(state, move)

    state = hf.position(hands={0: "AH AS AD 9C 8C"})
    moves = WithoutLays(move for move in hf.legal_moves(state) if not isinstance(move, hf.Lay))
    monkeypatch.setattr(hf, "legal_moves", lambda _: moves)
    with pytest.raises(AssertionError, match="listed wrongly"):
        check_one_truth(state, hf.Lay("AH AS AD"))


def test_the_list_is_an_ordinary_sequence_without_repeats():
    def holds(state, rng):
        moves = hf.legal_moves(state)
        listed = list(moves)
        assert len(set(map(up_to_suits, listed))) == len(listed) == len(moves)
        assert [moves[i] for i in range(-len(moves), len(moves))] == listed * 2
        assert [moves.index(move) for move in listed] == list(range(len(listed)))
        assert list(moves[1::2]) == listed[1::2]
        with pytest.raises(IndexError):
            moves[len(moves)]
        return [type(move) for move in listed]

    assert not missing(explore(holds, 400), hf.Lay, hf.Add, hf.Take, hf.Discard, hf.Ask)
    explore_custom_rules(holds, 60, hf.Lay, hf.Add, hf.Take, hf.Discard)


def test_nobody_but_the_seat_to_act_has_a_move():
    def holds(state, rng):
        other = rng.choice([seat for seat in range(state.rules.players) if seat != state.to_act])
        move = rng.choice(hf.legal_moves(state) or [hf.Deal()])
        reason = "game_over" if state.is_over else "not_your_turn"
        assert hf.check(state, move, seat=other).reason == reason
        with pytest.raises(hf.IllegalMoveError) as refusal:
            hf.apply(state, move, seat=other)
        assert refusal.value.violation.reason == reason
        for seen in hf.view(state, other), hf.view(state, None):
            assert not hf.legal_moves(seen)
            assert not hf.moves_with(seen, hand_cards(move))
            assert not hf.can_undo(seen, move)
            assert hf.check(seen, move).reason == reason
        return ()

    assert not missing(explore(holds, 400), *END_GAME)


def test_a_selection_gives_exactly_the_legal_moves_that_use_it():
    def holds(state, rng):
        seen = hf.view(state, state.to_act)
        melds = range(len(state.teams[state.rules.team_of(state.turn)].melds))
        for cards in dict.fromkeys(hand_cards(move) for move in some_moves(seen, rng, 3)):
            using = [hf.Lay(cards), hf.Take(cards), *map(hf.Discard, cards * (len(cards) == 1))]
            using += [verb(cards, index) for verb in (hf.Add, hf.Take) for index in melds]
            using += [move for move in hf.legal_moves(state) if not hasattr(move, "cards")]
            takes = [move for move in hf.legal_moves(state) if isinstance(move, hf.Take)]
            using += [attrs.evolve(move, cards=cards) for move in takes]  # At each depth.
            legal = {m for m in using if hand_cards(m) == cards and not hf.check(state, m)}
            assert Counter(hf.moves_with(seen, cards)) == Counter(legal)
            assert list(hf.moves_with(state, cards)) == list(hf.moves_with(seen, cards))
            yield min(len(legal), 2)

    assert not missing(explore(holds, 300), 0, 1, 2)
    explore_custom_rules(holds, 60, 0, 1, 2)


def can_be_taken_back(state, move):
    """By what the move does: it melds, the turn goes on, and it lifts no face-down card."""
    if not isinstance(move, hf.Lay | hf.Add | hf.Take) or hf.check(state, move):
        return False
    after = hf.apply(state, move)
    face_down = [(s.stock, list(map(packets_down, s.players))) for s in (state, after)]
    return (after.phase, after.turn) == ("play", state.turn) and face_down[0] == face_down[1]


def test_a_move_can_be_undone_and_previewed_exactly_when_it_shows_no_card():
    def holds(state, rng):
        seen = hf.view(state, state.to_act)
        for move in some_moves(seen, rng, 4):
            expected, violation = can_be_taken_back(state, move), hf.check(state, move)
            assert hf.can_undo(state, move) == hf.can_undo(seen, move) == expected
            if expected:
                assert hf.preview(seen, [move]) == hf.view(hf.apply(state, move), seen.seat)
            elif not state.is_over:
                with pytest.raises(hf.IllegalMoveError) as refusal:
                    hf.preview(seen, [move])
                reason = violation.reason if violation else "move_after_reveal"
                assert (refusal.value.violation.reason, refusal.value.index) == (reason, 0)
            if not violation:
                yield type(move), expected

    melding = [(verb, undoable) for verb in (hf.Lay, hf.Add, hf.Take) for undoable in (True, False)]
    assert not missing(explore(holds, 500), *melding)
    explore_custom_rules(holds, 100, *melding)


def test_a_batch_and_its_preview_equal_the_moves_one_by_one():
    def holds(start, rng):
        state, staged = start, []
        while undoable := [move for move in hf.legal_moves(state) if hf.can_undo(state, move)]:
            staged.append(rng.choice(undoable))
            state = hf.apply(state, staged[-1])
        assert hf.preview(hf.view(start, start.turn), staged) == hf.view(state, start.turn)
        assert hf.apply_all(start, staged) == state
        if not state.is_over:
            last = rng.choice(hf.legal_moves(state))
            after = hf.apply(state, last)
            assert hf.apply_all(start, [*staged, last], seat=start.to_act) == after
            with pytest.raises(hf.IllegalMoveError) as refusal:
                hf.apply_all(start, [*staged, last, *hf.legal_moves(after)[:1], hf.Draw()])
            assert refusal.value.violation.reason == "move_after_reveal"
            assert refusal.value.index == len(staged) + 1
        return [min(len(staged), 3)]

    assert not missing(explore(holds, 400), 0, 1, 2, 3)
    explore_custom_rules(holds, 60, 0, 1, 2)


def test_needs_say_what_stops_a_discard_and_what_stops_going_out():
    def holds(state, rng):
        team, player = state.rules.team_of(state.turn), state.players[state.turn]
        side, needs = state.teams[team], hf.needs(state, team)
        viewer = rng.choice([None, *range(state.rules.players)])
        assert hf.needs(hf.view(state, viewer), team) == needs
        search = Search(hf.view(state, state.turn), budget=0)
        laid = sum(value(search.rules, card) for meld in side.melds for card in names(meld.cards))
        assert (needs.opened, needs.points) == (
            side.opened,
            0 if side.opened else side.minimum - laid,
        )
        books = books_in(needs)
        assert books == missing_books(search.rules, melds_of(side))
        if state.phase != "play":
            return
        discard = hf.Discard(rng.choice(player.hand))
        violation = hf.check(state, discard)
        if side.melds and not needs.opened:
            assert violation.facts.needed - violation.facts.laid == needs.points
            yield "points"
        elif player.in_foot and len(player.hand) == 1 and state.out_seat is None:
            lacking = any(books) or set(needs.waiting_for) - {state.turn} or needs.permission
            lacking = lacking or not needs.opened
            is_banned = search.endings.bans_on(search.now, name(discard.card), goes_out=True)
            is_banned = is_banned or (violation and violation.facts.ban == "playable")
            goes_out = not violation and went_out(hf.apply(state, discard)) is not None
            assert goes_out == (not lacking and not is_banned)
            yield "lacking" if lacking else "nothing lacking"

    assert not missing(explore(holds, 800), "points", "lacking", "nothing lacking")
