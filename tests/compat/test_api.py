import inspect
import typing

from tests.compat.snapshot import MODULES, SNAPSHOT, current_api


def test_the_snapshot_of_the_public_api_is_current():
    advice = "if the change is meant, run python -m tests.regenerate"
    assert current_api() == SNAPSHOT.read_text(encoding="utf-8"), advice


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
