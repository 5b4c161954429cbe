"""Store this release's files, for every later one to open: `python -m tests.compat.store`.

Run it for a release that changes what is written, once `__version__` is set. It never touches a
folder that exists. To try it, name a folder to use in the place of stored/.
"""

import json
import sys
from pathlib import Path

import handfoot as hf
from handfoot.bots import HeuristicBot, play
from tests.compat.pins import STORED, course, later_fields, settings, table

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

# The options of 0.2.0 that neither of its presets uses.
SECOND_HOUSE = hf.Rules(
    decks=6,
    hand_size=9,
    foot_size=7,
    upcard=True,
    draw_from_pile=True,
    short_stock="draw_rest",
    by_round={"2": {"hand_size": 11, "extra_packets": [5]}, "3": {"black_books_needed": 2}},
    pickup_size=5,
    smaller_pickups=[2, 3],
    pickup_card="deepest",
    pickup_with=[
        "natural_pair",
        "natural_and_pile",
        "wild_to_meld",
        "wild_with_pair",
        "mixed_wilds",
    ],
    pickup_onto=["new_meld", "open_meld", "closing_meld"],
    pickup_wilds=True,
    pickup_draws=1,
    book_size=6,
    min_naturals=3,
    wild_melds=True,
    rank_wilds={"A": "never"},
    meld_threes="books",
    discard_bans={"wild": ["always"], "A": ["until_book"]},
    red_threes="laid",
    red_threes_need="opening",
    unreplaced_red_threes=["packet", "pile"],
    opening_minimums=[30, 40],
    opening_melds="one",
    red_books_needed=1,
    black_books_needed=1,
    wild_counts_as="black",
    last_turns=True,
    book_cards_score=False,
    rounds=3,
)
TABLES = {name: hf.preset(name) for name in hf.PRESETS}
TABLES |= {"house": HOUSE, "second_house": SECOND_HOUSE}


class Fickle:
    """Plays well, but says no to about every third request to go out, and likes a rare move."""

    def __init__(self, seed):
        self.bot = HeuristicBot(seed)

    def choose(self, view):
        if view.phase == "answer":
            return hf.Answer(view.ply % 3 > 0)
        if (
            view.phase == "draw"
            and view.ply % 5 == 0
            and (rare := rare_moves(hf.legal_moves(view)))
        ):
            return rare[-1]
        return self.bot.choose(view)


def rare_moves(moves):
    return [move for move in moves if move == hf.Draw(True) or getattr(move, "depth", None)]


def is_worth_saving(state):
    """Both sides are under way, and there is a deal to come. The later fields are in use."""
    rules, players = state.rules, state.players
    if sum(team.opened for team in state.teams) < 2 or (state.round, state.phase) != (2, "play"):
        return False
    if rules.last_turns:
        return state.out_seat is not None
    if rules.extra_packets:
        return any(player.packets for player in players)
    return any(player.in_foot for player in players)


def is_worth_storing(rules, moves, states):
    """Someone goes out of every round of a preset. The house games have rarer turns instead."""
    went_out = {played.out_seat is not None for played in states[-1].finished_rounds}
    if not any(map(is_worth_saving, states)):
        return False
    if rules is SECOND_HOUSE:
        return True in went_out and set(map(type, rare_moves(moves))) == {hf.Draw, hf.Take}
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
    pins["later"] = later_fields(states, save)
    return {
        "rules.toml": hf.format_rules(rules),
        "rules.json": hf.to_json(rules),
        "save.json": hf.to_json(save),
        "record.json": hf.to_json(record),
        "record.txt": hf.format_record(record),
        "pins.json": json.dumps(pins | course(states), indent=1),
    }


if __name__ == "__main__":
    release = Path(sys.argv[1] if sys.argv[1:] else STORED) / hf.__version__
    if release.exists():
        sys.exit(f"{release} exists, and is never written again. Has __version__ been raised?")
    games = {name: files(rules) for name, rules in TABLES.items()}
    for name, texts in games.items():
        (release / name).mkdir(parents=True)
        for file, text in texts.items():
            (release / name / file).write_text(text, encoding="utf-8", newline="\n")
