"""Hypothesis strategies for testing code that is built on this library."""

from collections.abc import Callable, Mapping
from typing import cast

from handfoot._model.arguments import shown, suggestion
from handfoot._model.errors import InvalidRulesError
from handfoot._model.options import Option
from handfoot._model.rules import OPTIONS, Rules

try:
    from hypothesis import reject
    from hypothesis import strategies as st
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "handfoot.testing needs Hypothesis: pip install hypothesis", name=error.name
    ) from error

__all__ = ["rules"]

# Drawn about as often as the default, and far more often than the rest of the range: the edges
# where engines break, and the small tables on which players really go out.
_LIKELY: dict[str, tuple[object, ...]] = {
    "players": (4, 2, 2, 3, 4, 6, 6),
    "teams": (None, 2, 2, 3, "solo"),
    "decks": (None, None, 1, 2, 4),
    "extra_decks": (0, 0, 1, 2),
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
    "rounds": (1, 1, 1, 2, 2, 2, 3),
    "target_score": (None, None, 0, 1000, 5000),
}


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
        if name not in defaults:
            hint = suggestion(name, tuple(defaults))
            raise InvalidRulesError(f"There is no option {shown(name)}.{hint}", [name])
    _fitted(defaults, fixed)  # Fail here, with the cause, and not as an unsatisfiable test.
    free = {option.name: _values(option) for option in OPTIONS if option.name not in fixed}

    def fit(drawn: Mapping[str, object]) -> Rules:
        try:
            return _fitted(drawn, fixed)
        except InvalidRulesError:
            reject()

    return st.tuples(*free.values()).map(lambda drawn: fit(dict(zip(free, drawn, strict=True))))


def _values(option: Option) -> st.SearchStrategy[object]:
    """Any value that the option allows when taken by itself, the default being the simplest."""
    likely = _LIKELY.get(option.name, ())
    words, default = st.sampled_from(option.choices or ("",)), st.just(option.default)
    match option.kind:
        case "boolean":
            return st.sampled_from((option.default, not option.default))
        case "choice":
            others = [word for word in option.choices if word != option.default]
            return st.sampled_from((option.default, *likely, *others))
        case "choices":
            return default | st.lists(words, unique=True) | st.just(option.choices)
        case "integers":
            return default | st.lists(_numbers(option, likely), min_size=1, max_size=4, unique=True)
        case "table":
            return default | st.dictionaries(words, _numbers(option, likely), max_size=4)
        case "integer":
            unusual = (*option.choices, *[None] * option.nullable)
            return _numbers(option, (option.default, *likely, *unusual))


def _numbers(option: Option, likely: tuple[object, ...]) -> st.SearchStrategy[object]:
    """One of the likely values, or now and then any number in the option's range."""
    choices = [*map(st.just, likely), st.integers(option.minimum, option.maximum)]
    return st.sampled_from(choices).flatmap(lambda chosen: chosen)


def _fitted(drawn: Mapping[str, object], fixed: Mapping[str, object]) -> Rules:
    """The rules drawn, eased step by step until they can be played. Filtering would lose most."""
    options = {**drawn, **fixed}
    while True:
        try:
            return cast("Callable[..., Rules]", Rules)(**options)
        except InvalidRulesError as error:
            at_fault = set(error.options) - set(fixed)
            easier = _easier(options) if at_fault else {}
            name = next((n for n in easier if n in at_fault and easier[n] != options[n]), None)
            if name is None:
                raise
            options[name] = easier[name]


def _easier(options: Mapping[str, object]) -> dict[str, object]:
    """For each option that can clash, a value nearer to one that cannot; first to yield first."""

    def number(name: str) -> int:
        value = options[name]
        return value if isinstance(value, int) else 0

    minimums = list(cast("list[int]", options["opening_minimums"]))
    thresholds = sorted(cast("list[int]", options["opening_thresholds"]))
    steps = len(thresholds) + 1 if thresholds else len(minimums)
    return {
        "teams": None,
        "pickup_with": ("natural_pair",),
        "pickup_size": 0,
        "pickup_wilds": False,
        "wild_books_needed": number("wild_books_needed") // 2,
        "wild_melds": True,
        "opening_thresholds": thresholds[: len(minimums) - 1] if steps >= len(minimums) else [],
        "opening_minimums": [max(minimums, default=0) // 8] * steps,
        "red_books_needed": number("red_books_needed") // 2,
        "black_books_needed": number("black_books_needed") // 2,
        "decks": min(20, (number("decks") or number("players")) + 1),
        "hand_size": max(2, number("hand_size") // 2),
        "foot_size": max(2, number("foot_size") // 2),
        "players": number("teams") or 2,
        "second_meld": "after_book",
        "book_size": 4,
    }
