"""Store this release's files, for every later one to open: `python -m tests.compat.store`.

Run it for a release that changes what is written. It never touches a folder that exists.
"""

import json

import handfoot as hf
from handfoot.bots import HeuristicBot, play
from tests.compat.pins import STORED, course, settings, table

# What no preset plays, on a stock short enough to be reshuffled.
HOUSE = hf.Rules(
    players=6,
    teams=2,
    decks=3,
    jokers_per_deck=3,
    hand_size=9,
    foot_size=7,
    upcard=True,
    upcard_rejects=["black_three"],
    draw_count=3,
    reshuffles=2,
    pickup_size=4,
    pickup_with=["natural_and_wild", "existing_meld"],
    pickup_freeze=True,
    short_pile="fill",
    book_size=6,
    wild_ratio="any",
    add_to_book="naturals",
    second_meld="any_time",
    red_threes="laid",
    laid_red_three=-50,
    card_values={"8": 5, "A": 15},
    black_three_penalty=100,
    opening_minimums=[30, 60, 90],
    opening_thresholds=[0, 3000],
    red_counts_as_black=True,
    floating=True,
    red_book_bonus=400,
    black_book_bonus=200,
    rank_bonuses={"7": 1500},
    going_out_bonus=250,
    rounds=3,
)


class Fickle:
    """Plays well, but says no to about every third request to go out."""

    def __init__(self, seed):
        self.bot = HeuristicBot(seed)

    def choose(self, view):
        return hf.Answer(view.ply % 3 > 0) if view.phase == "answer" else self.bot.choose(view)


def is_worth_saving(state):
    """Both sides are under way, someone is in the foot, and there is a deal to come."""
    under_way = sum(team.opened for team in state.teams) > 1 and state.phase == "play"
    return under_way and state.round == 2 and any(player.in_foot for player in state.players)


def is_worth_storing(rules, moves, states):
    """Someone goes out of every round of a preset. The house game has the rarer turns instead."""
    went_out = {played.out_seat is not None for played in states[-1].finished_rounds}
    if rules is not HOUSE:
        return went_out == {True}
    reshuffled = any(state.reshuffles_used for state in states)
    return went_out == {True, False} and reshuffled and hf.Answer(False) in moves


def game(rules):
    for seed in range(2**200, 2**200 + 50):
        start = hf.new_game(rules, seed=seed)
        bots = [Fickle(seat) for seat in range(rules.players)]
        moves, states = zip(*play(start, bots), strict=True)
        if is_worth_storing(rules, moves, states):
            return hf.Record(rules, seed, moves), (start, *states)
    raise LookupError(f"the bots play no game worth storing under {rules}")


def files(rules):
    record, states = game(rules)
    save = next(filter(is_worth_saving, states))
    pins = {"rules": settings(rules), "seed": str(record.seed), "save": table(save)}
    return {
        "rules.toml": hf.format_rules(rules),
        "rules.json": hf.to_json(rules),
        "save.json": hf.to_json(save),
        "record.json": hf.to_json(record),
        "record.txt": hf.format_record(record),
        "pins.json": json.dumps(pins | course(states), indent=1),
    }


if __name__ == "__main__":
    games = {name: files(hf.preset(name)) for name in hf.PRESETS} | {"house": files(HOUSE)}
    release = STORED / hf.__version__
    release.mkdir(parents=True)
    for name, texts in games.items():
        (release / name).mkdir()
        for file, text in texts.items():
            (release / name / file).write_text(text, encoding="utf-8", newline="\n")
