import inspect
import typing

import pytest
from tests.compat.promises import broken_promises

from tests.compat.snapshot import MODULES, SNAPSHOT, current_api

PROMISED = """\
class lib.Take(Move)
    claim: Literal['pair']
    def __init__ -> None
        cards: Sequence[str]
        meld: int | None = None
        seat: int = 0  # keyword-only

handfoot.OPTIONS
    size: kind='integer', default=7, minimum=4, maximum=9, choices=('all',), nullable=False

preset('small') = Rules(size=4)
"""


def test_the_public_api_is_the_one_promised():
    advice = "if this is an addition, run python -m tests.regenerate"
    assert current_api() == SNAPSHOT.read_text(encoding="utf-8"), advice


@pytest.mark.parametrize(
    ("old", "new", "breaks"),
    [
        ("'pair']", "'pair', 'wild']", False),
        ("Sequence[str]", "Iterable[Card | str] | None = None", False),
        ("= None\n", "= None\n        depth: int = 1\n", False),
        ("  # keyword-only", "", False),
        ("('all',)", "('all', 'any')", False),
        ("'pair']", "'wild']", True),
        ("'pair']", "'pair'] | None", True),
        ("(Move)", "", True),
        ("cards:", "hand:", True),
        ("Sequence[str]", "Sequence[Card]", True),
        ("int | None = None", "int = None", True),
        ("None = None", "None = 0", True),
        ("None = None", "None", True),
        ("None = None", "None = None  # keyword-only", True),
        ("[str]\n", "[str]\n        depth: int = 1\n", True),
        ("only\n", "only\n        depth: int  # keyword-only\n", True),
        ("default=7", "default=8", True),
        ("('all',)", "()", True),
        ("size=4", "size=5", True),
    ],
)
def test_a_promise_is_broken_by_anything_but_an_addition(old, new, breaks):
    assert old in PROMISED
    assert bool(broken_promises(new=PROMISED.replace(old, new), old=PROMISED)) == breaks


def annotated_parts(value):
    """A function with its overloads, or a class with its methods and properties."""
    if inspect.isfunction(value):
        yield from (value, *typing.get_overloads(value))
    elif inspect.isclass(value):
        yield value
        for name, member in inspect.getmembers_static(value):
            code = (
                member.fget if isinstance(member, property) else getattr(member, "__func__", member)
            )
            is_public = name.startswith("__") or not name.startswith("_")
            if is_public and inspect.isfunction(code):
                yield from annotated_parts(code)


def test_every_public_signature_survives_get_type_hints():
    values = [getattr(module, name) for module in MODULES for name in module.__all__]
    parts = [part for value in values for part in annotated_parts(value)]
    assert len(parts) > 500
    unresolved = {}
    for part in parts:
        try:
            typing.get_type_hints(part)
        except NameError as error:
            unresolved[part.__qualname__] = str(error)
    assert unresolved == {}
