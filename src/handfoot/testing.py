"""Hypothesis strategies for testing code that is built on this library.

```python
@settings(suppress_health_check=[HealthCheck.too_slow])  # Each state takes a round of play.
@given(handfoot.testing.states(handfoot.testing.rules(players=4)))
def test_my_screen_draws_any_table(state):
    draw(handfoot.view(state, 0))
```
"""

from collections.abc import Iterable
from itertools import takewhile

from handfoot import new_game
from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import InvalidStateError
from handfoot._formats.rule_files.guesses import no_such_option
from handfoot._house.mending import mended
from handfoot._house.options import Option
from handfoot._house.problems import InvalidRulesError
from handfoot._house.rules import BASIC, OPTION_NAMED, OPTIONS, Rules
from handfoot._model.state import State
from handfoot._model.table import Phase
from handfoot.bots import HeuristicBot, RandomBot, play

try:
    from hypothesis import reject
    from hypothesis import strategies as st
except ModuleNotFoundError as _missing:
    raise ModuleNotFoundError(
        "handfoot.testing needs Hypothesis: pip install hypothesis", name=_missing.name
    ) from _missing

__all__ = ["rules", "states"]

# Drawn about as often as the default, and far more often than the rest of the range: the edges
# where engines break, and the small tables on which players really go out.
_LIKELY: dict[str, tuple[object, ...]] = {
    "players": (4, 2, 2, 3, 4, 6, 6),
    "teams": (None, 2, 2, 3, "solo"),
    "decks": (None, None, 1, 2, 4),
    "extra_decks": (None, 0, 0, 1, 2),
    "hand_size": (2, 2, 3, 5, 7, 13),
    "foot_size": (2, 2, 3, 5, 7, 13),
    "draw_count": (2, 1, 1),
    "reshuffles": (0, 0, 1, 2),
    "pickup_size": (1, 2, 3, 7, "all"),
    "book_size": (4, 4, 4, 5, 5, 6),
    "max_wilds": (None, None, 1, 2),
    "opening_minimums": (0, 15, 30, 50, 50, 60, 90, 120, 150),
    "card_values": (0, 1, 5, 10, 20, 25, 50, 100),
    "red_books_needed": (0, 0, 0, 1, 1, 1, 1),
    "black_books_needed": (0, 0, 0, 1, 1, 1, 1),
    "wild_books_needed": (0, 0, 0, 0, 0, 0, 1, 1),
    "permission": ("required",),
    "partner_foot": ("ignored",),
    "extra_packets": (2, 2, 3, 5, 13),
    "smaller_pickups": (1, 1, 2, 3),
    "pickup_draws": (0, 0, 1, 2),
    "min_naturals": (2, 2, 1, 1, 3, 4),
    "meld_threes": ("never",),
    "red_three_totals": (0, 300, 1000, 1000),
    "red_threes_need": (None,) * 8 + ("opening", "7", "K") * 3,
    "opening_melds": ("any",),
    "rank_books_needed": (0, 0, 1, 1, 1, 1, 1, 1),
    "wild_counts_as": ("none",),
    "rounds": (1, 1, 1, 2, 2, 2, 3),
    "target_score": (None, None, 0, 1000, 5000),
}

# Few keys, so that two tables often speak of the same rank, and play reaches the counts and rounds.
_LIKELY_KEYS = ("7", "7", "K", "K", "A", "3", "wild", "wild", "playable", "1", "2", "2")
# Whole lists and tables, of sorts that would seldom last if drawn at random: they would clash.
_LIKELY_WHOLE: dict[str, tuple[object, ...]] = {
    "discard_bans": ({"playable": ["always"]}, {"3": ["going_out"]}),
    "opening_thresholds": ([0, 500, 1000], [1500, 3000, 5000]),
}

_SEEDS = st.integers(0, 2**32)
_ROUNDS = st.sampled_from((1, 1, 1, 1, 2, 4))  # Each one is played out, so late ones are dear.
_CARELESS = st.sampled_from((False, False, True))


def rules(**fixed: object) -> st.SearchStrategy[Rules]:
    """Valid `Rules` over every option, with extremes likely. They shrink towards the basic game.

    Args:
        **fixed: Options to hold at a value, as in `rules(players=6, floating=True)`. The others
            are chosen to fit.

    Raises:
        InvalidRulesError: If an option is unknown, or the fixed ones cannot be played.
    """
    defaults = {option.name: option.default for option in OPTIONS}
    for name in fixed:
        if name not in defaults and name != "custom":
            raise InvalidRulesError(no_such_option(name), [name])
    mended(defaults, fixed)  # Fail here, with the cause, and not as an unsatisfiable test.
    free = {option.name: _values(option) for option in OPTIONS if option.name not in fixed}

    # Not `st.tuples`: after a failure Hypothesis would vary each of its parts, for a minute or so.
    @st.composite
    def house_rules(draw: st.DrawFn) -> Rules:
        try:
            return mended({name: draw(values) for name, values in free.items()}, fixed)
        except InvalidRulesError:
            reject()

    return house_rules()


def states(
    rules: Rules | st.SearchStrategy[Rules] = BASIC,
    *,
    phases: Phase | str | Iterable[Phase | str] = tuple(Phase),
) -> st.SearchStrategy[State]:
    """States that bots have reached by legal moves from `new_game`, in every phase.

    The last moves of a round, where players ask and go out, are as likely as the first. States
    shrink towards the start of a game.

    Args:
        rules: The house rules, or a strategy for them such as `rules()`.
        phases: The phase, or phases, to keep to. `answer` needs rules under which partners ask.

    Raises:
        InvalidStateError: If a phase is unknown, or none is given.
    """
    if not isinstance(rules, Rules | st.SearchStrategy):
        raise wrong_type("rules", "a Rules, or a strategy such as rules()", rules)
    tables = st.just(rules) if isinstance(rules, Rules) else rules
    wanted = _phases(phases)

    @st.composite
    def moments(draw: st.DrawFn) -> list[State]:
        """Every state of one game that is in one of the phases wanted."""
        # Rounds are drawn in any case, since Hypothesis takes fewer draws to be simpler.
        table, phase, rounds = draw(tables), draw(st.sampled_from(wanted)), draw(_ROUNDS)
        if phase is Phase.GAME_OVER:
            rounds = table.rounds
        game = _played(table, draw(_SEEDS), rounds, careless=draw(_CARELESS))
        return [s for s in game if s.phase is phase] or [s for s in game if s.phase in wanted]

    @st.composite
    def reachable(draw: st.DrawFn) -> State:
        found = draw(moments().filter(bool))
        anywhere = st.integers(0, len(found) - 1)
        return found[draw(anywhere | st.integers(-min(len(found), 8), -1))]

    return reachable()


def _phases(phases: Phase | str | Iterable[Phase | str]) -> list[Phase]:
    if not isinstance(phases, Iterable):
        raise wrong_type("phases", "a Phase, or several", phases)
    given, known = [phases] if isinstance(phases, str) else list(phases), list(Phase)
    if not given or any(phase not in known for phase in given):
        raise InvalidStateError(f"give one or more of {', '.join(known)}", "phases")
    return [phase for phase in known if phase in given]


def _played(rules: Rules, seed: int, rounds: int, *, careless: bool) -> list[State]:
    """A game's first rounds. A careless last seat leaves tables that no sensible player would."""
    first = new_game(rules, seed=seed)
    last_seat = RandomBot(seed) if careless else HeuristicBot(seed)
    bots = [*(HeuristicBot(seed) for _ in range(rules.players - 1)), last_seat]
    later = (state for _, state in play(first, bots))
    return [first, *takewhile(lambda state: state.round <= rounds, later)]


def _values(option: Option) -> st.SearchStrategy[object]:
    """Any value that the option allows when taken by itself, the default being the simplest."""
    likely = _LIKELY.get(option.name, ())
    words, default = st.sampled_from(option.choices or ("",)), st.just(option.default)
    unusual = (*option.choices, *[None] * option.nullable)
    whole = _LIKELY_WHOLE.get(option.name, ())
    match option.kind:
        case "boolean":
            return st.sampled_from((option.default, not option.default))
        case "choice":
            others = [word for word in option.choices if word != option.default]
            return st.sampled_from((option.default, *likely, *others))
        case "choices":
            return default | st.lists(words, unique=True) | st.just(option.choices)
        case "sequence":
            return default | st.lists(words, min_size=1, max_size=4)
        case "integers":
            numbers, longest = _numbers(option, likely), option.longest or 4
            lists = st.lists(numbers, min_size=1, max_size=longest, unique=not option.longest)
            return st.one_of(default, lists, *map(st.just, (*unusual, *whole)))
        case "integer":
            return _numbers(option, (option.default, *likely, *unusual))
    usual = [key for key in _LIKELY_KEYS if key in option.choices]
    keys = st.sampled_from(usual) | words
    tables = st.dictionaries(keys, _entries(option), min_size=1, max_size=3)
    return st.one_of(default, tables, *map(st.just, whole))


def _entries(table: Option) -> st.SearchStrategy[object]:
    match table.kind:
        case "choice_table":
            return st.sampled_from(table.words)
        case "choices_table":
            return st.lists(st.sampled_from(table.words), min_size=1, max_size=2, unique=True)
        case "round_table":
            changes = [st.tuples(st.just(n), _values(OPTION_NAMED[n])) for n in table.words]
            return st.lists(st.one_of(changes), min_size=1, max_size=3).map(dict)
    return _numbers(table, _LIKELY.get(table.name, ()))


def _numbers(option: Option, likely: tuple[object, ...]) -> st.SearchStrategy[object]:
    """One of the likely values, or now and then any number in the option's range."""
    choices = [*map(st.just, likely), st.integers(option.minimum, option.maximum)]
    return st.sampled_from(choices).flatmap(lambda chosen: chosen)
