"""Store this release's files, for every later one to open: `python -m tests.compat.store`.

Run it for a release that changes what is written, once `__version__` is set. It never touches a
folder that exists. To try it, name a folder to use in the place of stored/.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import handfoot as hf
from handfoot._formats.score_pads import score_pad
from handfoot.bots import HeuristicBot
from tests.compat.custom import StoredRule
from tests.compat.pins import STORED, course, history, later_fields, outcome, settings, sheet, table
from tests.compat.programs import table_database, table_in, terminal_save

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

# The options of 0.3.0, with a custom rule. Its game has names, stacked packs and adjustments.
THIRD_HOUSE = hf.Rules(
    players=3,
    hand_size=9,
    foot_size=7,
    upcard=True,
    pickup_size=3,
    pickup_threes=True,
    book_size=5,
    meld_threes="always",
    add_to_book="any",
    packet_ends_turn=True,
    red_books_needed=1,
    black_books_needed=1,
    final_discard="forbidden",
    rounds=3,
    custom=[StoredRule(rank="9", bonus=35)],
)
NAMES = ["João", 'Bo "#2"', "Cy\nDi"]
PACKS = ["KH KS KD 9C 9D JK", "", "3H 3D 3S 2C"]
ADJUSTMENTS = {1: (0, 100), 2: (2, -50)}  # By round: the team and the points, after the deal.

# As people type them, so they depend on the presets and on how those are fitted to a table.
TYPED_RULES = 'format = {format}\npreset = "{name}"\nplayers = {players}\n'
TYPED_RECORD = """\
# Sunday at Zoë's
format = {format}
seed = 7
preset = "basic"
players = 3
names = ["Zoë", 'Bo "B"']
packs = ["kh k♠ kd jk 4s"]
custom = {{ stored_rule = {{ rank = "9", bonus = 35 }} }}

[moves]
Adjust team 1 by 100  # 22 cards were cut.
draw
lay kh, k♠, kd, jk
discard 4s
"""
PAD = Path(__file__).parents[2] / "examples" / "score_pad.toml"

TABLES = {name: hf.preset(name) for name in hf.PRESETS}
TABLES |= {"house": HOUSE, "second_house": SECOND_HOUSE, "third_house": THIRD_HOUSE}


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
    if rules is THIRD_HOUSE:
        tops = [
            state.pile[-1]
            for state, move in zip(states, moves, strict=False)
            if isinstance(move, hf.Take)
        ]
        return True in went_out and any(card.rank == "3" for card in tops)
    if rules is not HOUSE:
        return went_out == {True}
    reshuffled = any(state.reshuffles_used for state in states)
    return went_out == {True, False} and reshuffled and hf.Answer(False) in moves


def played(rules, seed):
    has_history = rules is THIRD_HOUSE
    game = hf.Game(rules, seed=seed, names=NAMES * has_history, packs=PACKS * has_history)
    bots = [Fickle(seat) for seat in range(rules.players)]
    due = dict(ADJUSTMENTS) if has_history else {}
    while not game.state.is_over:
        if adjustment := due.pop(game.state.round, None):
            game = game.adjust(*adjustment)
        seat = game.state.to_act
        game = game.play(bots[seat].choose(hf.view(game.state, seat)))
    return game.record


def game(rules):
    for seed in range(2**200, 2**200 + 50):
        record = played(rules, seed)
        states = tuple(hf.replay(record))
        if is_worth_storing(rules, record.moves, states):
            return record, states
    raise LookupError(f"the bots play no game worth storing under {rules}")


def typed_files(name):
    """A rule file for each table size, a score pad and a record, each with what it means."""
    if name not in hf.PRESETS:
        return {}, {}
    format = hf.to_data(hf.Rules())["format"]
    texts = {
        f"typed_{players}.toml": TYPED_RULES.format(format=format, name=name, players=players)
        for players in range(2, 9)
    }
    usual = settings(hf.preset(name)).items()
    pins = {"typed": {}}
    for file, text in texts.items():
        pins["typed"][file] = dict(sorted(settings(hf.parse_rules(text)).items() - usual))
    if name == "basic":
        texts["pad.toml"] = PAD.read_text("utf-8")
        pins["pad"] = sheet(score_pad(PAD.read_bytes()))
        texts["typed.txt"] = TYPED_RECORD.format(format=format)
        pins["typed record"] = outcome(hf.parse_record(texts["typed.txt"]))
    return texts, pins


def kept_files(name, record):
    """What the terminal game and the browser table keep of one game, early in it."""
    if name != "pagat":
        return {}, {}
    whole = hf.Game.from_record(record)
    early = whole.at(60)
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        sql, host, tokens = table_database(early, hf.score(whole.state), scratch)
        texts = {"terminal.json": terminal_save(early, scratch), "table.sql": sql}
        database = {"host": host, "tokens": tokens, "holds": table_in(sql, host, tokens, scratch)}
    return texts, {"terminal": table(early.state), "database": database}


def files(name, rules):
    record, states = game(rules)
    save = next(filter(is_worth_saving, states))
    pins = {"rules": settings(rules), "seed": str(record.seed), "save": table(save)}
    pins["later"] = later_fields(states, save)
    pins["history"] = history(record, save)
    typed, meanings = typed_files(name)
    kept, contents = kept_files(name, record)
    return (
        typed
        | kept
        | {
            "rules.toml": hf.format_rules(rules),
            "rules.json": hf.to_json(rules),
            "save.json": hf.to_json(save),
            "record.json": hf.to_json(record),
            "record.txt": hf.format_record(record),
            "pins.json": json.dumps(pins | meanings | contents | course(states), indent=1),
        }
    )


if __name__ == "__main__":
    release = Path(sys.argv[1] if sys.argv[1:] else STORED) / hf.__version__
    if release.exists():
        sys.exit(f"{release} exists, and is never written again. Has __version__ been raised?")
    games = {name: files(name, rules) for name, rules in TABLES.items()}
    for name, texts in games.items():
        (release / name).mkdir(parents=True)
        for file, text in texts.items():
            (release / name / file).write_text(text, encoding="utf-8", newline="\n")
