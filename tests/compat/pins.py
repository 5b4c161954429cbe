"""What a stored game must mean, told without the codec, whose output may grow."""

import hashlib
from pathlib import Path

import handfoot as hf

STORED = Path(__file__).with_name("stored")


def spelt(cards):
    return " ".join(map(str, cards))


def table(state):
    """Where every card lies and whose move it is. Stored digests depend on this: never edit it."""
    return {
        "turn": f"round {state.round}, ply {state.ply}, dealer {state.dealer}: {state.phase}, "
        f"turn {state.turn}, to act {state.to_act}, permission {state.permission}",
        "players": [
            f"{spelt(p.hand)} / {spelt(p.foot)} / {p.in_foot} {p.played_from_foot}"
            for p in state.players
        ],
        "teams": [
            f"{', '.join(f'{spelt(m.cards)} ({m.book})' for m in t.melds)} / "
            f"{spelt(t.red_threes)} / {t.opened} {t.minimum}"
            for t in state.teams
        ],
        "stock": spelt(state.stock),
        "pile": f"{spelt(state.pile)} / {spelt(state.claimed)} / {state.fill_due}",
    }


def course(states):
    """Each round's result, with a digest of every table in it."""
    rounds, digest = [], hashlib.sha256()
    for state in states:
        digest.update(repr(table(state)).encode())
        if state.round_is_over:
            result = state.finished_rounds[-1]
            scores = [team.total for team in result.teams]
            rounds.append(
                f"ply {state.ply}: out {result.out_seat}, scores {scores}, "
                f"tables {digest.hexdigest()[:16]}"
            )
    final = hf.score(state)
    return {"rounds": rounds, "end": f"totals {list(final.totals)}, winners {list(final.winners)}"}


def later_fields(states, save):
    """What `table` lacks of the fields of 0.2.0, in the save and as a digest of the whole game."""

    def told(state):
        seats = [f"{[spelt(cards) for cards in p.packets]} {p.books_closed}" for p in state.players]
        return f"{' / '.join(seats)} / out {state.out_seat}"

    digest = hashlib.sha256("\n".join(map(told, states)).encode()).hexdigest()[:16]
    return {"save": told(save), "tables": digest}


def history(record, save):
    """What 0.3.0 added to records and saves."""
    return {
        "custom": repr(record.rules.custom),
        "names": list(record.names),
        "packs": [[spelt(top) for top in each.packs] for each in (record, save)],
        "adjustments": [list(each) for each in record.adjustments],
        "adjusted": [team.adjustment for team in save.teams],
    }


def outcome(record):
    state = hf.Game.from_record(record).state
    return table(state) | history(record, state)


def sheet(score):
    """Each item of each round of a score pad."""
    items = ("melded", "books", "red_threes", "going_out", "left", "adjustment")
    return [[[getattr(team, item) for item in items] for team in it.teams] for it in score.rounds]


def settings(rules):
    return {option.name: repr(getattr(rules, option.name)) for option in hf.OPTIONS}
