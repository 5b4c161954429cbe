"""Write the public API to api.txt, so that a change to it shows in review.

`python -m tests.regenerate` runs this.
"""

import enum
import inspect
import re
import typing
from pathlib import Path
from types import FunctionType, NoneType, UnionType

import attrs

import handfoot as hf
from handfoot import bots, pydantic, render, testing

SNAPSHOT = Path(__file__).with_name("api.txt")
MODULES = (hf, bots, render, testing, pydantic)
NAMES = {None: "None", NoneType: "None", ...: "...", UnionType: "UnionType"}
OPTION_FACTS = ("kind", "default", "minimum", "maximum", "choices", "nullable")


class Text(str):
    """Appears in a signature as it is."""

    __repr__ = str.__str__


def spelt(hint):
    """A type without its module, and alike on every Python, which `repr` is not."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, UnionType):
        return " | ".join(sorted(map(spelt, parts), key=lambda part: (part == "None", part)))
    if origin is typing.Literal:
        return f"Literal[{', '.join(sorted(map(repr, parts)))}]"
    if origin:
        return spelt(origin) + spelt(list(parts))
    if isinstance(hint, list):
        return f"[{', '.join(map(spelt, hint))}]"
    if isinstance(hint, typing.ForwardRef):
        return hint.__forward_arg__
    if isinstance(hint, str):
        return re.sub(r"\bhandfoot(\.\w+)*\.", "", hint)
    if type(hint).__name__ == "TypeAliasType":
        return spelt(hint.__value__)
    return NAMES.get(hint) or hint.__name__


def function(name, code):
    """One line for each parameter, so that a diff shows just the one that changed."""
    for overload in typing.get_overloads(code) or [code]:
        signature = inspect.signature(overload)
        yield f"def {name} -> {spelt(signature.return_annotation)}"
        for parameter in signature.parameters.values():
            if parameter.name not in ("self", "cls"):
                typed = parameter.replace(annotation=Text(spelt(parameter.annotation)))
                how = parameter.kind.description
                yield f"    {typed}" + (f"  # {how}" if how.endswith("only") else "")


def is_private(base):
    """What a class gets from a private base counts as its own."""
    return base.__name__.startswith("_") or base.__module__.startswith("handfoot._house.topics")


def members(kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{member.name} = {member.value!r}" for member in kind)
        return
    if attrs.has(kind):
        fields = [field for field in attrs.fields(kind) if not field.name.startswith("_")]
        yield from (f"{field.name}: {spelt(field.type)}" for field in fields)
    own = {}
    for source in [*(base for base in kind.__bases__ if is_private(base)), kind]:
        own |= vars(source)
    for name, member in sorted(own.items()):
        if name.startswith("_") and name not in ("__init__", "__new__"):
            continue
        code = getattr(member, "__func__", member)
        if isinstance(member, property):
            yield f"{name}: {spelt(inspect.signature(member.fget).return_annotation)}"
        elif isinstance(code, FunctionType) and code.__module__.startswith("handfoot"):
            yield from function(name, code)


def entry(name, value):
    if typing.get_origin(value) is typing.Annotated:
        yield f"{name} = Annotated[{spelt(typing.get_args(value)[0])}]"
    elif typing.get_origin(value):
        yield f"{name} = {spelt(value)}"
    elif isinstance(value, type):
        bases = [b.__name__ for b in value.__bases__ if b is not object and not is_private(b)]
        yield f"class {name}" + (f"({', '.join(bases)})" if bases else "")
        yield from (f"    {line}" for line in members(value))
    elif callable(value):
        yield from function(name, value)
    elif value is hf.OPTIONS:
        yield name
        for option in value:
            facts = (f"{fact}={getattr(option, fact)!r}" for fact in OPTION_FACTS)
            yield f"    {option.name}: {', '.join(facts)}"
    else:
        yield f"{name} = {value!r}"


def current_api():
    blocks = [
        "\n".join(entry(f"{module.__name__}.{name}", getattr(module, name)))
        for module in MODULES
        for name in sorted(module.__all__)
    ]
    blocks += [f"preset({name!r}) = {hf.preset(name)!r}" for name in hf.PRESETS]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    SNAPSHOT.write_text(current_api(), encoding="utf-8", newline="\n")
