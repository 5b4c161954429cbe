"""Whether one text of api.txt honours an earlier one: it may only add, and accept more."""

import ast
import re
from collections import Counter

from tests.compat.snapshot import OPTION_FACTS

LINE = re.compile(
    r"(?P<sort>def |class |)(?P<name>preset\(.*?\)|[\w.*]+)(?:\((?P<bases>.*)\))?"
    r"(?:(?:: | -> )(?P<type>.*?))?(?: = (?P<value>.*?))?(?:  # (?P<how>.*))?"
)
# Types that take whatever the key does.
WIDER = {"int": {"SupportsIndex"}, "Sequence": {"Iterable"}, "Literal": {"str"}}


def outline(text):
    """Each line's parts, by its name, with the lines under it. Overloads are numbered."""
    top = {"under": {}}
    parents, seen = [top], Counter()
    for line in filter(None, text.splitlines()):
        depth = (len(line) - len(line.lstrip())) // 4
        entry = LINE.fullmatch(line.strip()).groupdict() | {"under": {}, "line": line.strip()}
        del parents[depth + 1 :]
        siblings, name = parents[-1]["under"], entry["name"]
        if name in siblings:
            seen[name] += 1
            name += f" (overload {seen[name]})"
        siblings[name] = entry
        parents.append(entry)
    return top["under"]


def cases(hint):
    """The members of a union, with a `Literal` for each word."""
    if isinstance(hint, ast.BinOp):
        return cases(hint.left) + cases(hint.right)
    if isinstance(hint, ast.Tuple | ast.List):
        return [("", hint.elts)]
    if not isinstance(hint, ast.Subscript):
        return [(ast.unparse(hint), [])]
    parts = hint.slice.elts if isinstance(hint.slice, ast.Tuple) else [hint.slice]
    name = ast.unparse(hint.value)
    return [(name, [part]) for part in parts] if name == "Literal" else [(name, parts)]


def covers(new, old):
    def fits(wide, narrow):
        if wide[0] != narrow[0] and wide[0] not in WIDER.get(narrow[0], ()):
            return False
        return not wide[1] or (
            len(wide[1]) == len(narrow[1]) and all(map(covers, wide[1], narrow[1]))
        )

    return all(any(fits(wide, narrow) for wide in cases(new)) for narrow in cases(old))


def same_but_for_words(new, old):
    """What a program is given keeps its type, though a later release may know more words."""
    return re.sub(r"Literal\[.*?\]", "", new) == re.sub(r"Literal\[.*?\]", "", old)


def keeps_type(new, old, *, accepted):
    if new == old:
        return True
    wider = new and old and covers(*(ast.parse(text, mode="eval").body for text in (new, old)))
    return wider and (accepted or same_but_for_words(new, old))


def keeps_option(new, old):
    now, then = (eval(f"dict({entry['type']})") for entry in (new, old))
    same = all(now[fact] == then[fact] for fact in OPTION_FACTS if fact != "choices")
    return same and set(then["choices"]) <= set(now["choices"])


def keeps(new, old, parent):
    if parent["name"] == "handfoot.OPTIONS":
        return keeps_option(new, old)
    if old["name"] == "handfoot.PRESETS":
        return new["value"].startswith(old["value"].removesuffix(")"))
    return (
        (new["sort"], new["bases"]) == (old["sort"], old["bases"])
        and keeps_type(new["type"], old["type"], accepted=parent["sort"] == "def ")
        and old["value"] in (None, new["value"])
        and new["how"] in (None, old["how"])
    )


def call_faults(new, old):
    """What would break a call, though every old parameter is still there."""
    now, then = (
        [n for n, p in f["under"].items() if p["how"] != "keyword-only"] for f in (new, old)
    )
    if now[: len(then)] != then:
        yield f"takes {now} by position, and took {then}"
    for name, parameter in new["under"].items():
        if name not in old["under"] and parameter["value"] is None and "*" not in name:
            yield f"needs {name}"


def faults(new, old, parent):
    for name, then in old.items():
        if name not in new:
            yield f"{name} has gone"
            continue
        now = new[name]
        if not keeps(now, then, parent):
            yield f"{then['line']} has become {now['line']}"
        found = [*faults(now["under"], then["under"], then)]
        found += call_faults(now, then) if then["sort"] == "def " else []
        yield from (f"{name}: {fault}" for fault in found)


def broken_promises(*, new, old):
    return list(faults(outline(new), outline(old), {"name": "", "sort": ""}))
