"""Damage saves, views, records and moves. Each must be refused clearly, or be fit to play on.

python -m tests.long_runs.mutations [--count 100000] [--seed 0]
"""

import argparse
import contextlib
import json
import random
import time
from collections import Counter

import handfoot as hf
from handfoot.bots import HeuristicBot
from tests.formats.games import ALL_TABLES, SEED, played

ODD_VALUES = [
    *(None, True, False, 0, 1, 2, -1, 99, 2**53, 10**40, 1.0, 0.5, float("nan"), float("inf")),
    *("", "7", "false", "JK", "3H", "kh", "all", "solo", "\ud800", "\x1b[2J", "x" * 5000),
    *("[]", "{}", "[[]]", '{"type": "draw"}'),
]
ODD_TEXT = [*'{}[]",:#=\\-.0 9eJK\n\r\0\ufeff♥', "9" * 5000, "[" * 5000, "null", '"format":1,']
WORDS = [
    [phase.value for phase in hf.Phase],
    ["draw", "take", "lay", "add", "discard", "ask", "answer", "deal"],
    *(option.choices for option in hf.OPTIONS),
]


def places(data):
    """Every (container, key) in some JSON."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def somewhere(data, rng):
    """A place, mostly not one of the hundreds of cards."""
    found = list(places(data))
    fields = [place for place in found if isinstance(place[0], dict)]
    return rng.choice(fields if fields and rng.random() < 0.8 else found or [(data, "type")])


def replace(data, rng):
    container, key = somewhere(data, rng)
    new = rng.choice(ODD_VALUES)
    container[key] = json.loads(new) if str(new).startswith(("[", "{")) else new


def nudge(data, rng):
    """A change that keeps the type, and so gets as far as the checks of the game itself."""
    container, key = somewhere(data, rng)
    old = container[key] if container else None
    if isinstance(old, bool) or old is None:
        container[key] = rng.choice([not old, None if old else 1])
    elif isinstance(old, int):
        container[key] += rng.choice([-1, 1, 2, 100])
    elif isinstance(old, str):
        container[key] = rng.choice(next((w for w in WORDS if old in w), ["2C", "3D", "KH", "5"]))
    elif isinstance(old, list):
        container[key] = json.loads(json.dumps(rng.choice([old[1:], old + old[-1:], old[::-1]])))


def remove(data, rng):
    if data:
        container, key = somewhere(data, rng)
        del container[key]


def move_cards(data, rng):
    """Keep the decks whole, so that only the rules can tell whether the table is possible."""
    names = ("hand", "foot", "stock", "pile", "claimed", "cards", "red_threes")
    heaps = [c[key] for c, key in places(data) if key in names and isinstance(c[key], list)]
    lists = [c[key] for c, key in places(data) if key == "packets" and isinstance(c[key], list)]
    heaps += [packet for packets in lists for packet in packets if isinstance(packet, list)]
    if len(heaps) > 1:
        source, target = rng.sample(heaps, 2)
        count = rng.choice([1, 1, 2, len(source) - 1, len(source)])
        target += source[:count]
        del source[:count]


def damaged_text(text, rng):
    at, lines = rng.randrange(len(text)), text.split("\n")
    line = rng.randrange(len(lines))
    return rng.choice(
        [
            text[:at],
            text[:at] + text[at + rng.choice([1, 1, 20]) :],
            text[:at] + rng.choice(ODD_TEXT) + text[at + rng.randrange(2) :],
            "\n".join(lines[:line] + lines[line + 1 :]),
            "\n".join(lines[: line + 1] + lines[line:]),
        ]
    )


def damaged_json(value, rng):
    if rng.random() < 0.2:
        return damaged_text(hf.to_json(value, indent=0), rng)
    data = hf.to_data(value)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        rng.choice([replace, remove, nudge, nudge, move_cards, move_cards])(data, rng)
    return json.dumps(data)


def is_kept(given, written):
    """Whether all that was given is written back, types included. A hand may have been sorted.

    An empty entry of a table sets nothing, and the format becomes today's.
    """
    if isinstance(given, dict):
        return all(
            is_kept(value, written[key]) if key in written else value in ({}, [])
            for key, value in given.items()
            if key != "format"
        )
    if isinstance(given, list) and not all(isinstance(item, str) for item in given):
        return len(given) == len(written) and all(map(is_kept, given, written))
    if isinstance(given, list):
        return set(given) == set(written)
    return isinstance(given, bool) == isinstance(written, bool) and given == written


def play_on(state, rng, moves=12):
    """Every accepted move must lead to a state that would itself load."""
    for _ in range(moves):
        if state.is_over:
            break
        seen = hf.view(state, state.to_act)
        legal = hf.legal_moves(state)
        assert legal, "stuck"
        move = HeuristicBot(0).choose(seen) if rng.random() < 0.5 else rng.choice(legal)
        hf.to_json(hf.events(state, move, viewer=None))
        state = hf.apply(state, move)
    assert hf.from_json(hf.State, hf.to_json(state)) == state
    assert hf.from_json(hf.Score, hf.to_json(hf.score(state))) == hf.score(state)


def use(value, state, rng):
    """Do with a loaded value what a program would. `state` is where the original came from."""
    if isinstance(value, hf.State):
        play_on(value, rng)
    elif isinstance(value, hf.View):
        assert bool(hf.legal_moves(value)) == (value.seat == value.to_act is not None)
        if value.seat == value.to_act:
            play_on(hf.sample_state(value, seed=0), rng)
    elif isinstance(value, hf.Record):
        assert hf.parse_record(hf.format_record(value)) == value
        with contextlib.suppress(hf.IllegalMoveError):
            *_, last = hf.replay(value)
            play_on(last, rng, moves=2)
    else:
        violation = hf.check(state, value)
        assert (violation is None) == (value in hf.legal_moves(state))
        if violation is None:
            play_on(hf.apply(state, value), rng, moves=2)
        else:
            assert hf.from_json(hf.Violation, hf.to_json(violation)) == violation


TARGETS = ("save", "view", "json record", "text record", "json move", "text move")


def original(target, record, state, rng):
    if target == "save":
        return hf.State, state
    if target == "view":
        return hf.View, hf.view(state, rng.choice([state.turn, state.turn, 1, None]))
    if target.endswith("record"):
        return hf.Record, hf.Record(record.rules, record.seed, record.moves[: rng.randrange(60)])
    return hf.Move, record.moves[min(state.ply, len(record.moves) - 1)]


def attempt(target, record, state, rng):
    kind, value = original(target, record, state, rng)
    if target.startswith("text"):
        text = damaged_text(hf.format_record(value) if kind is hf.Record else str(value), rng)
        read = hf.parse_record if kind is hf.Record else hf.parse_move
    else:
        text, read = damaged_json(value, rng), lambda text: hf.from_json(kind, text)
    try:
        try:
            loaded = read(text)
        except hf.HandFootError as error:
            message = str(error)
        else:
            if not target.startswith("text"):
                assert is_kept(json.loads(text.lstrip("\ufeff")), hf.to_data(loaded))
            use(loaded, state, rng)
            return "loaded"
        assert 10 < len(message) < 2000, message
        assert message.replace("\n", "").isprintable(), message
        assert str(SEED)[20:32] not in message, message
    except Exception as error:
        error.add_note(f"The {target} was: {text[:20_000]!r}")
        raise
    return "refused"


def moments_by_sort(tables):
    """Records with their states, in groups, so that rare moments can be picked as often."""
    moments = {}
    for rules in tables:
        record, states = played(rules)
        for state in states:
            rarity = (state.phase, bool(state.claimed), state.permission, state.out_seat is None)
            moments.setdefault(rarity, []).append((record, state))
    return list(moments.values())


def run(count, seed):
    rng, outcomes, groups = random.Random(seed), Counter(), moments_by_sort(ALL_TABLES.values())
    for _ in range(count):
        target = rng.choice(["save", "save", "save", *TARGETS])
        outcomes[target, attempt(target, *rng.choice(rng.choice(groups)), rng)] += 1
    return outcomes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    results = run(**vars(parser.parse_args()))
    for name in TARGETS:
        print(f"{name:12}{results[name, 'refused']:8,} refused{results[name, 'loaded']:8,} loaded")
    print(f"No other outcome, in {time.process_time():.0f} s of CPU.")
