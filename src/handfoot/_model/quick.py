"""Quick construction of frozen values, from parts that are known to be right.

A public constructor converts each argument and sets each field through a guard, which would be
most of the cost of a move. These functions write straight into the slots. As attrs does, they
are compiled from the class's fields, so that a new field needs no line here.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar, cast

import attrs

_T = TypeVar("_T")


def builder(kind: type[_T], *given: str, copying: Iterable[str] = ()) -> Callable[..., _T]:
    """A function that makes a `kind` from the fields `given`, in that order.

    With `copying`, its first argument is an object from which it takes those fields.
    """
    sources = {name: f"source.{name}" for name in copying}
    parameters = ["source"] * bool(sources) + list(given)
    sources |= {name: name for name in given}
    if attrs.has(kind):
        assert sources.keys() == attrs.fields_dict(kind).keys(), f"{kind} has other fields"
        lines = [f"set_{name}(made, {source})" for name, source in sources.items()]
    else:
        lines = [f"made.{name} = {source}" for name, source in sources.items()]
    body = "; ".join(["made = blank(kind)", *lines, "return made"])
    scope = {f"set_{name}": getattr(kind, name).__set__ for name in sources}
    scope |= {"blank": object.__new__, "kind": kind}
    exec(f"def new_{kind.__name__}({', '.join(parameters)}): {body}", scope)
    return cast("Callable[..., _T]", scope[f"new_{kind.__name__}"])
