"""Two states that differ only in cards hidden from a seat look the same to it, byte for byte."""

import pickle
import traceback
from collections import Counter
from itertools import islice
from random import Random

import attrs
from hypothesis import given, settings

import handfoot as hf
from handfoot import render, testing
from tests.oracle.scoring import cards_of
from tests.properties.candidates import near_misses, plausible_moves, some_moves
from tests.properties.exploring import NO_EXPLAINING, SEEDS, explore, explore_custom_rules, missing
from tests.properties.hidden import twin, twin_for_move
from tests.properties.invariants import END_GAME, HOUSE_RULES, check_table
from tests.properties.listing import hand_cards


def spelled(value):
    """Every form in which a value may be sent or logged."""
    return hf.to_json(value), repr(value), str(value)


def any_viewer(state, rng):
    return rng.choice([None, state.turn, state.to_act, rng.randrange(state.rules.players)])


def test_a_twin_is_a_sound_table_with_other_hidden_cards():
    for name in hf.PRESETS:
        state = hf.new_game(hf.preset(name), seed=0)
        other = twin(state, 1, Random(0))
        check_table(other)
        pairs = list(zip(state.players, other.players, strict=True))
        assert [a.hand == b.hand for a, b in pairs] == [s == 1 for s in range(len(pairs))]
        assert not any(a.foot == b.foot for a, b in pairs)
        assert not any(set(a.packets) & set(b.packets) for a, b in pairs)
        assert state.stock != other.stock
        assert state.seed != other.seed


def test_views_pictures_and_reprs_show_no_hidden_card():
    def shown(state, viewer):
        seen = hf.view(state, viewer)
        public = [seen, hf.score(state), hf.needs(state, state.rules.team_of(state.turn))]
        pictures = render.text(seen), render.svg(seen), pickle.dumps(seen)
        return [*map(spelled, public), pictures, repr(state), str(state), repr(state.players)]

    def holds(state, rng):
        viewer = any_viewer(state, rng)
        assert shown(state, viewer) == shown(twin(state, viewer, rng), viewer)
        return [{None: "spectator", state.to_act: "mover"}.get(viewer, "waiting")]

    seen = explore(holds, 250)
    assert not missing(seen, *END_GAME, *HOUSE_RULES, "spectator", "mover", "waiting")


def test_hands_and_packets_are_shown_when_the_round_is_over_and_not_before():
    def holds(state, rng):
        seen = hf.view(state, any_viewer(state, rng))
        for player, shown in zip(state.players, seen.players, strict=True):
            assert Counter(shown.left) == Counter(cards_of(player) * state.round_is_over)
        return ()

    assert not missing(explore(holds, 300), "going out", "empty stock", "foot", "locked")


def outcome(function, *arguments, **keywords):
    """All that a caller learns from a refusal. Of a success, only that it is one."""
    try:
        function(*arguments, **keywords)
    except hf.IllegalMoveError as error:
        told = traceback.format_exception_only(error), repr(error), pickle.dumps(error)
        violation = error.violation
        return violation.reason, error.index, told, spelled(violation), hf.explain(violation, "pt")
    return "accepted", None


def test_hidden_cards_change_no_legal_move_and_no_refusal():
    def verdicts(state, move, seat):
        answers = [hf.check(state, move, seat=seat), outcome(hf.apply, state, move, seat=seat)]
        if seat == state.to_act:
            answers += [hf.can_undo(state, move), list(hf.moves_with(state, hand_cards(move)))]
        return answers

    def holds(state, rng):
        acts = not state.is_over and rng.random() < 0.85
        seat = state.to_act if acts else rng.randrange(state.rules.players)
        other = twin(state, seat, rng)
        if seat == state.to_act:
            assert list(hf.legal_moves(state)) == list(hf.legal_moves(other))
            assert repr(hf.legal_moves(state)) == repr(hf.legal_moves(other))
        # The mover's own moves too: another seat must not learn from them what the mover holds.
        seen = hf.view(state, state.to_act)
        is_tight = len(seen.hand) <= 2  # Then the look-ahead decides, so try every move.
        for move in plausible_moves(seen, rng) * is_tight + some_moves(seen, rng, 2):
            expected = verdicts(state, move, seat)
            assert verdicts(other, move, seat) == expected
            yield expected[1][0]

    seen = explore(holds, 400)
    assert not missing(seen, *END_GAME, "not_your_turn", "opening_out_of_reach", "books_missing")
    assert not missing(seen, *HOUSE_RULES, "packet_locked", "discard_banned")
    explore_custom_rules(holds, 80, "custom_rule", "accepted")


def test_a_batch_cannot_probe_for_hidden_cards():
    def cheating_batch(state, rng):
        """Moves by someone who knows every card, now and then with a wrong one among them."""
        while not state.is_over:
            if rng.random() < 0.1:
                yield near_misses(hf.view(state, state.to_act), rng, 1)[0]
            moves = hf.legal_moves(state)
            move = rng.choice([move for move in moves if hasattr(move, "cards")] or moves)
            yield move
            state = hf.apply(state, move)

    def holds(state, rng):
        if state.is_over:
            return
        other, batch = twin(state, state.to_act, rng), list(islice(cheating_batch(state, rng), 4))
        for length in range(2, len(batch) + 1):
            expected = outcome(hf.apply_all, state, batch[:length], seat=state.to_act)
            assert outcome(hf.apply_all, other, batch[:length], seat=state.to_act) == expected
            reason, index, *_ = expected
            yield type(batch[index - 1]) if reason == "move_after_reveal" else reason

    seen = explore(holds, 500)
    assert not missing(seen, "accepted", hf.Draw, hf.Discard, hf.Lay, hf.Add, "cards_not_held")
    explore_custom_rules(holds, 60, "accepted", hf.Draw, hf.Discard)


def test_events_show_only_the_cards_that_the_move_shows_to_the_viewer():
    def told(state, move, viewer):
        after = hf.view(hf.apply(state, move), viewer)
        return [spelled(event) for event in hf.events(state, move, viewer=viewer)], after

    def holds(state, rng):
        if state.round_is_over:
            return
        for move in dict.fromkeys(rng.choices(hf.legal_moves(state), k=2)):
            viewer, after = any_viewer(state, rng), hf.apply(state, move)
            other = twin_for_move(state, hand_cards(move), after, viewer, rng)
            # That the move is legal is public, and it may not be with the rest of another hand.
            if not after.round_is_over and not hf.check(other, move):
                assert told(state, move, viewer) == told(other, move, viewer)
                for event in hf.events(state, move, viewer=viewer):
                    seat = getattr(event, "seat", state.turn)
                    yield from [type(event), (type(event), viewer == seat)]
                    if seat != state.turn and isinstance(event, hf.PacketPickedUp):
                        yield "a partner's packet", viewer == state.turn

    kinds = hf.CardsDrawn, hf.FootPickedUp, hf.PacketPickedUp, "a partner's packet"
    secret = [(kind, is_own) for kind in kinds for is_own in (True, False)]
    public = hf.PileTaken, hf.RedThreeLaid, hf.PileReshuffled, hf.PermissionAnswered, hf.TeamOpened
    assert not missing(explore(holds, 1500), *secret, *public, hf.WentOut)


def cards_in(value):
    if isinstance(value, hf.Card):
        return {value}
    if attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


@settings(max_examples=40, phases=NO_EXPLAINING)
@given(testing.rules(rounds=2, target_score=None), SEEDS)
def test_a_deal_names_only_the_viewers_hand_and_the_cards_face_up(rules, seed):
    state = hf.position(rules, stock_size=0, seed=seed)
    while not state.round_is_over:
        state = hf.apply(state, min(hf.legal_moves(state), key=lambda m: hasattr(m, "cards")))
    after = hf.apply(state, hf.Deal())
    for viewer in [None, *range(rules.players)]:
        seen = hf.view(after, viewer)
        named = cards_in(hf.events(state, hf.Deal(), viewer=viewer))
        assert named == cards_in((seen.hand, seen.pile, seen.teams, seen.players))
