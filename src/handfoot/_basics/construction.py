"""Quick construction of frozen values, from parts that are known to be right.

A public constructor converts each argument and sets each field through a guard, which would be
most of the cost of a move. So a value is filled in as a subclass that lacks the guard, and is then
given its own class. Writing through the slots' setters instead would slow a step by a tenth.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar, cast

import attrs

_T = TypeVar("_T")


def thawed(kind: type) -> type:
    """A subclass whose fields may be set, and that is made with no arguments."""
    plain = {name: vars(object)[name] for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"Thawed{kind.__name__}", (kind,), {"__slots__": (), **plain})


def builder(
    kind: type[_T], *given: str, copying: Iterable[str] = (), frozen: bool = True
) -> Callable[..., _T]:
    """A function that makes a `kind` from the fields `given`, in that order.

    With `copying`, its first argument is an object from which it takes those fields. As attrs
    does with `__init__`, it is compiled from the names, so that a new field needs no line here.
    """
    sources = {name: f"source.{name}" for name in copying}
    parameters = ["source"] * bool(sources) + list(given)
    sources |= {name: name for name in given}
    fields = attrs.fields_dict(cast("type[attrs.AttrsInstance]", kind))
    assert sources.keys() == fields.keys(), f"{kind} has other fields"
    lines = [f"made.{name} = {source}" for name, source in sources.items()]
    body = ["made = blank()", *lines, *["made.__class__ = kind"] * frozen, "return made"]
    scope: dict[str, object] = {"blank": thawed(kind) if frozen else kind, "kind": kind}
    exec(f"def new_{kind.__name__}({', '.join(parameters)}): {'; '.join(body)}", scope)
    return cast("Callable[..., _T]", scope[f"new_{kind.__name__}"])
