"""A `Game` under generated rules, with names, stacked packs, adjustments and undos."""

from collections import Counter
from functools import cache
from random import Random

import attrs
import pytest

import handfoot as hf
from examples.custom_rules import ManyBooks, MostOpenMelds
from handfoot import testing
from tests.properties.games import examples
from tests.properties.situations import keen_move

NAMES = [
    "Zoë",
    'Bo "the Boss"',
    "#1",
    "two\nlines",
    "",
    "a\\b",
    "]",
    "[moves]",
    "# Written with 9 move(s), the last being ",
    "李\u2028\x7f",
    " 🂡\xa0",
]
STEPS = 120
# The deal takes 36 cards of one deck, so the stock lasts only a few draws, whatever else is drawn.
SHORT_ROUNDS = {
    **{"players": 2, "decks": 1, "hand_size": 9, "foot_size": 9, "draw_count": 3, "reshuffles": 0},
    **{"rounds": 3, "target_score": None},
}


def stacked(rules, rng):
    pack = rules.pack()
    sizes = [rng.choice([0, 5, len(pack) // 2, len(pack)]) for _ in range(min(rules.rounds, 3))]
    return [rng.sample(pack, size) for size in sizes]


def course(rules, rng):
    """Every game on the way, those that are later undone among them."""
    names = rng.choices(NAMES, k=rng.randint(0, rules.players))
    games = [
        game := hf.Game(rules, seed=rng.getrandbits(99), names=names, packs=stacked(rules, rng))
    ]
    while len(games) < STEPS and not game.state.is_over:
        chance, state = rng.random(), game.state
        if chance < 0.04:
            game = game.undo_turn()
        elif chance < 0.1 and not state.round_is_over:
            game = game.adjust(rng.randrange(rules.team_count), rng.randint(-500, 500))
        else:
            game = game.play(keen_move(hf.view(state, state.to_act), rng))
        games.append(game)
    return games


@cache
def courses():
    tables = examples(testing.rules(), 12) + examples(testing.rules(pickup_size=4, players=2), 12)
    tables += examples(testing.rules(**SHORT_ROUNDS), 8)
    tables += [hf.preset("pennies"), hf.preset("pagat")]
    tables += [hf.Rules(players=2, decks=2, draw_count=4, custom=[ManyBooks(1), MostOpenMelds()])]
    return [course(rules, Random(seed)) for seed, rules in enumerate(tables)]


@pytest.mark.parametrize(
    "stored",
    [
        lambda record: hf.from_json(hf.Record, hf.to_json(record).encode()),
        lambda record: hf.parse_record(hf.format_record(record).encode()),
    ],
    ids=["json", "text"],
)
def test_a_game_equals_the_replay_of_its_record(stored):
    for *_, game in courses():
        record = stored(game.record)
        again = hf.Game.from_record(record)
        assert (again, again.state, again.names) == (game, game.state, game.names)
        assert list(hf.replay(record)) == [game.at(n).state for n in range(game.state.ply + 1)]
        assert hf.from_json(hf.State, hf.to_json(game.state)) == game.state
    assert sum(bool(games[-1].record.adjustments) for games in courses()) > 20
    assert sum(games[-1].state.round > 1 for games in courses()) > 3


def test_what_is_known_is_in_the_hand():
    seen = 0
    for games in courses():
        for game in games:
            for seat, cards in game.known().items():
                assert Counter(cards) <= Counter(game.state.players[seat].hand)
                seen += len(cards)
        assert hf.Game.from_record(game.record).known() == game.known()
        if (seat := game.state.to_act) is not None:
            hf.sample_state(hf.view(game.state, seat), seed=1, known=game.known())
    assert seen > 500


def everything_seen(state, move):
    viewers = None, *range(state.rules.players)
    views = [hf.view(state, viewer) for viewer in viewers]
    events = [hf.events(state, move, viewer=viewer) for viewer in viewers if move != hf.Deal()]
    return hf.to_json(views), list(map(hf.to_json, events))


def test_a_later_rounds_pack_shows_in_no_view_or_event_until_it_is_dealt():
    compared = 0
    for *_, game in courses():
        if hf.Deal() not in (record := game.record).moves:
            continue
        deal = record.moves.index(hf.Deal())
        twin = attrs.evolve(record, packs=[record.packs[0], record.rules.pack()])
        states = zip(hf.replay(record), hf.replay(twin), strict=True)
        for move, (one, other) in zip(record.moves[: deal + 1], states, strict=False):
            assert everything_seen(one, move) == everything_seen(other, move)
            compared += 1
        assert hf.events(one, move, viewer=0) != hf.events(other, move, viewer=0)
    assert compared > 100


def test_the_bottom_of_a_stacked_pack_reaches_nobody_before_its_time():
    """Twins that differ in the later rounds' packs, and at the bottom of this one's, look alike."""
    compared = 0
    for games in courses():
        rules, rng = games[0].state.rules, Random(1)
        pack, later = rng.sample(rules.pack(), len(rules.pack())), min(rules.rounds - 1, 2)
        twins = [
            hf.Game(rules, seed=1, packs=[pack[:-8] + end, *stacked(rules, rng)[:later]])
            for end in (pack[-8:], pack[:-9:-1])
        ]
        # A rejected upcard goes under those last cards, so stop well before them.
        while not twins[0].state.round_is_over and len(twins[0].state.stock) > 40:
            view = hf.view(twins[0].state, twins[0].state.to_act)
            assert hf.sample_state(view, seed=1).packs == ()
            move = keen_move(view, rng)
            assert everything_seen(twins[0].state, move) == everything_seen(twins[1].state, move)
            twins = [twin.play(move) for twin in twins]
            compared += 1
            if twins[0].state.ply > 20:
                break
        for viewer in None, 0:
            assert twins[0].log(viewer) == twins[1].log(viewer)
    assert compared > 200


@pytest.mark.parametrize("name", [it for it in hf.PRESETS if hf.preset(it).red_threes == "laid"])
def test_any_shuffle_can_be_stacked_where_red_threes_are_laid(name):
    rules, red_threes, laid = hf.preset(name), set(hf.parse_cards("3D 3H")), 0
    for seed in range(80):
        pack = Random(seed).sample(rules.pack(), len(rules.pack()))
        state = hf.new_game(rules, packs=[pack])
        assert hf.from_json(hf.State, hf.to_json(state)) == state
        hand = state.players[0].hand
        assert Counter(pack[: len(hand)]) - Counter(hand) <= Counter(state.teams[0].red_threes)
        assert all(red_threes.isdisjoint(player.hand) for player in state.players)
        laid += any(team.red_threes for team in state.teams)
    assert laid > 40


def test_a_pack_that_no_shuffle_would_give_can_still_be_played():
    """Sorted packs bring all the red threes at once, and put only wilds where the upcard is."""
    for rules in examples(testing.rules(red_threes="laid", upcard=True, decks=2), 25):
        by_rank = sorted(rules.pack(), key=lambda card: (str(card) not in ("3D", "3H"), str(card)))
        for pack in by_rank, by_rank[::-1], by_rank[:4] + by_rank[:3:-1]:
            state, rng = hf.new_game(rules, seed=1, packs=[pack]), Random(1)
            while state.ply < 4 and not state.is_over:
                assert hf.from_json(hf.State, hf.to_json(state)) == state
                state = hf.apply(state, keen_move(hf.view(state, state.to_act), rng))
