"""Look for an input that takes over a second: to load or refuse, or to play on once loaded.

An input is under 100 KB. Where a save loads, with at most 150 cards for the player to use, the
calls in `slow_calls` are timed on it too.

python -m tests.long_runs.slow_inputs [--seconds 600] [--seed 0] [--keep FOLDER]

Each input is timed by CPU, with every cache emptied. The slowest saves so far are changed further,
so the search climbs. It needs a system with `signal.setitimer`, to stop an input that hangs.

Replaying is timed too, for up to 200 moves, but is not held to the limit: it is play and not
loading, and costs what its moves do.
"""

import argparse
import json
import random
import signal
import sys
import time
from collections import Counter, deque
from contextlib import suppress
from pathlib import Path

import handfoot as hf
from tests.long_runs import big_tables, mutations, slow_calls

LONGEST = 100_000
LIMIT = 1.0
GIVE_UP = 5.0
PIECES = [
    *('"', "'", '"""', "\\", "#", "[", "]", "{", "}", "}[", "=", ",", ".", " ", "\t", "\n", "\r"),
    *("9", "9_", "-", "a", "a.", "a ", "é", "/*", "//\n", "[a]\n", "[[a]]\n", "a = \n", "= true"),
    *("a = 1\n", "playres = 6\n", "seed =", "[moves]", '"a":1,', '{"a":', "1e", "1.0,", "KH "),
    *("# Written with ", "draw\n", "to ", "red ", "#1", "[by_round.2]\n", "by_round.1.a = 1\n"),
]


def load_position(text):
    given = json.loads(text)
    by_number = {name: dict(given.pop(name)) for name in ("hands", "feet", "melds")}
    return hf.position(hf.from_data(hf.Rules, given.pop("rules")), **by_number, **given)


LOADERS = {
    "save": lambda text: hf.from_json(hf.State, text),
    "view": lambda text: hf.from_json(hf.View, text),
    "position": load_position,
    "rule file": hf.parse_rules,
    "text record": hf.parse_record,
    "json record": lambda text: hf.from_json(hf.Record, text),
    "replay": lambda text: deque(hf.replay(hf.parse_record(text)), maxlen=0),
}


def stretched(text, rng):
    """With long runs of one piece, or of part of itself, where a scan might go quadratic."""
    for _ in range(rng.choice([0, 1, 1, 2, 3])):
        at = rng.choice([0, rng.randrange(len(text) + 1), text.rfind("\n", 0, -1) + 1])
        piece = rng.choice([*PIECES, text[at : at + rng.randint(1, 80)] or " "])
        room = rng.choice([600, 5000, LONGEST - 1 - len(text)])
        text = text[:at] + piece * (room // len(piece)) + text[at:]
    return mutations.damaged_text(text, rng) if rng.random() < 0.2 else text


def hoarded_game(rules, rng):
    """Players who take the pile when they can and meld little, so that their hands grow."""
    state, moves = hf.new_game(rules, seed=0), []
    for _ in range(rng.choice([0, 5, 40, 200])):
        if state.is_over:
            break
        hand = state.players[state.turn].hand
        move = hf.Discard(rng.choice(hand)) if hand else hf.Draw()
        if hf.check(state, move):
            move = hf.legal_moves(state)[-1]
        state = hf.apply(state, move)
        moves.append(move)
    return hf.Record(rules, 0, moves)


def an_input(target, rules, hard_saves, rng):
    """Its text, and the save that it was made from, if any."""
    if target == "rule file":
        write = rng.choice([hf.format_rules, hf.to_json])
        return stretched(write(rules), rng), None
    if target == "replay":
        record = hoarded_game(rules, rng)
        last = [hf.Deal()] * (rng.random() < 0.2)
        return hf.format_record(hf.Record(rules, record.seed, [*record.moves, *last])), None
    if target.endswith("record"):
        write = hf.format_record if target == "text record" else hf.to_json
        return stretched(write(hoarded_game(rules, rng)), rng), None
    if hard_saves and rng.random() < 0.3:
        save = big_tables.varied(rng.choice(hard_saves)[1], rng)
    else:
        save = big_tables.big_save(rules, rng)
    if target == "position":
        return json.dumps(big_tables.position_of(save, rng)), save
    text = json.dumps(big_tables.view_of(save) if target == "view" else save)
    return (stretched(text, rng), None) if rng.random() < 0.05 else (text, save)


def empty_caches():
    for name, module in list(sys.modules.items()):
        if name.startswith("handfoot."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def attempt(target, text, call=None):
    """What becomes of loading the text, or else of a call on what it loaded."""
    try:
        call() if call else LOADERS[target](text)
    except hf.HandFootError:
        return "refused"
    except TimeoutError:
        return "stopped"
    except Exception as error:
        error.add_note(f"The input for {target} was: {text[:20_000]!r}")
        raise
    return "answered" if call else "loaded"


def timed(target, text, call=None):
    empty_caches()
    start = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, GIVE_UP)
    outcome = attempt(target, text, call)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return outcome, time.process_time() - start


def timings(target, text, rng):
    """The name, outcome and seconds of loading, and then of each call on a save that loaded."""
    outcome, spent = timed(target, text)
    yield target, outcome, spent
    if (target, outcome) == ("save", "loaded"):
        for name, call in slow_calls.calls(LOADERS[target](text), rng):
            yield name, *timed(name, text, call)


def give_up(signal_number, frame):
    raise TimeoutError


def search(outcomes, worst, seconds, seed, keep):
    signal.signal(signal.SIGPROF, give_up)
    rng, hard_saves = random.Random(seed), []
    rules = hf.Rules()
    while time.process_time() < seconds:
        if rng.random() < 0.2:
            rules = big_tables.any_rules(rng)
        target = rng.choice(["save", "save", "save", "view", "position", *LOADERS])
        text, save = an_input(target, rules, hard_saves, rng)
        if len(text.encode()) >= LONGEST:
            continue
        slowest = 0
        for what, outcome, spent in timings(target, text, rng):
            outcomes[what, outcome] += 1
            outcomes[what, "slow"] += spent > LIMIT
            if keep and (spent > LIMIT or spent > worst[what]):
                name = f"{spent:.2f}" if spent > LIMIT else "slowest"
                (keep / f"{what} {name}.txt".replace(" ", "-")).write_text(text, encoding="utf-8")
            worst[what], slowest = max(worst[what], spent), max(slowest, spent)
        # One that is already too slow, or slow only for its many rounds, would crowd out the rest.
        if save and slowest < LIMIT and len(save["rules"].get("by_round", ())) < 10:
            hard_saves = sorted([*hard_saves, (slowest, save)], key=lambda hard: -hard[0])[:30]
        if rng.random() < 0.003:  # Start again, on another hill.
            hard_saves = []


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=600, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder for the slowest inputs")
    args = parser.parse_args()
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    outcomes, worst = Counter(), Counter()
    with suppress(KeyboardInterrupt):
        search(outcomes, worst, **vars(args))
    signal.setitimer(signal.ITIMER_PROF, 0)
    columns = ("loaded", "answered", "refused", "stopped", "slow")
    print(f"{'':12}{''.join(f'{column:>9}' for column in columns)}{'worst, s':>10}")
    for target in (*LOADERS, *slow_calls.CALLS):
        counts = "".join(f"{outcomes[target, column]:9,}" for column in columns)
        print(f"{target:12}{counts}{worst[target]:10.3f}")
    print(f"In {time.process_time():.0f} s of CPU.")
    sys.exit(any(worst[target] > LIMIT for target in worst if target != "replay"))


if __name__ == "__main__":
    main()
