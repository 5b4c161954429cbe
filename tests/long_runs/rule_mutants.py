"""Break the rules and the look-ahead in one place at a time, and see whether a test notices.

python -m tests.long_runs.rule_mutants [--sample 250] [--seed 0] [--stages 2] [--only NUMBER ...]

It needs the `mutants` extra and a system that can fork, and works on a copy of the tree. Each
survivor needs a test, unless no game can tell it from the original. A survivor costs two minutes
in the last two stages, so start with `--stages 2`. The sample changes whenever the source does.
"""

import argparse
import gc
import multiprocessing
import os
import re
import resource
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from random import Random

import hypothesis  # noqa: F401  Imported once here, and not again for each mutant.
import pytest
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

ROOT = Path(__file__).parents[2]
TARGETS = (
    "_engine/rules/*.py",
    "_engine/lookahead/*.py",
    "_engine/moves/turn_end.py",
    "_cards/shapes.py",
    "_cards/meld_rules.py",
    "_house/rulebook.py",
)
TELLING = ("worked_cases", "look_ahead", "close_calls", "close_endings", "close_openings")
# From quick to slow, each with the seconds of CPU after which a mutant is taken to hang.
STAGES = {
    " ".join(f"tests/engine/test_{name}.py" for name in TELLING): 10,
    "tests/options/test_every_option.py tests/engine --ignore-glob=*test_shuffle.py": 40,
    "tests/oracle": 300,
    "tests/properties": 600,
}
MEMORY = 2 << 30
# Swapping `is` for `==` changes nothing for enums, None and small numbers.
IDLE = re.compile(r"_(Eq_Is|Is_Eq|NotEq_IsNot|IsNot_NotEq)$")


def is_annotation(node):
    while parent := node.parent:
        before = getattr(node.get_previous_sibling(), "value", None)
        if before == "->" or (before == ":" and parent.type in ("tfpdef", "annassign")):
            return True
        if parent.type == "annassign" and "TypeAlias" in parent.children[1].get_code():
            return True
        node = parent
    return False


def places(package):
    """For each place in the source, the mutations that can be made there."""
    classes = {name: get_operator(name) for name in operator_names() if not IDLE.search(name)}
    operators = [made() for _, made in sorted(classes.items()) if not made.arguments()]
    found = defaultdict(list)
    for path in sorted(path for pattern in TARGETS for path in package.glob(pattern)):
        nodes, seen = list(ast_nodes(get_ast(path.read_text("utf-8")))), Counter()
        for operator, node in product(operators, nodes):
            for start, _ in operator.mutation_positions(node):
                if not is_annotation(node):
                    found[path, *start].append((operator, seen[operator]))
                seen[operator] += 1
    return found


class Shuffled:
    """Neighbouring tests are alike, so a failure comes sooner in a shuffled order."""

    def pytest_collection_modifyitems(self, items):
        Random(0).shuffle(items)


def run_stages(copy, stages):
    seconds = sum(map(STAGES.get, stages))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    os.chdir(copy)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.path[:0] = [str(copy / "src"), str(copy)]
    sys.dont_write_bytecode = False
    log = os.open("log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    os.dup2(log, 1)
    os.dup2(log, 2)
    for stage in stages:
        options = "-xq --tb=no --assert=plain --capture=no -p no:cacheprovider"
        if pytest.main(f"{options} {stage}".split(), [Shuffled()]):
            sys.exit(1)
    assert Path(sys.modules["handfoot"].__file__).is_relative_to(copy)


def failure(copy, stages):
    """What the first failing test is, or None if they all pass."""
    child = multiprocessing.get_context("fork").Process(target=run_stages, args=(copy, stages))
    child.start()
    child.join()
    if not child.exitcode:
        return None
    named = re.search(r"^(?:FAILED|ERROR) ([^\s\[]+)", (copy / "log").read_text("utf-8"), re.M)
    return named[1] if named else f"exit code {child.exitcode}"


def rewrite(path, source):
    path.write_text(source, "utf-8")
    for stale in path.parent.glob(f"__pycache__/{path.stem}.*"):
        stale.unlink()


def run(copy, sample, seed, stages, only):
    for folder in ("src", "tests"):
        unwanted = shutil.ignore_patterns("__pycache__", "node_modules")
        shutil.copytree(ROOT / folder, copy / folder, ignore=unwanted)
    shutil.copy(ROOT / "pyproject.toml", copy)
    found, rng = places(copy / "src/handfoot"), Random(seed)
    print(f"{sum(map(len, found.values()))} mutants in {len(found)} places")
    # One to a place, or most would be the eleven replacements of each sign, and easy to kill.
    chosen = [(place, rng.choice(found[place])) for place in rng.sample(sorted(found), sample)]
    stages = list(STAGES)[:stages]
    gc.freeze()
    if failed := failure(copy, stages):
        sys.exit(f"With no mutant, the tests fail: {failed}")
    survivors = []
    for number in only or range(sample):
        (path, line, column), mutation = chosen[number]
        source = path.read_text("utf-8")
        mutant = mutate_code(source, *mutation)
        rewrite(path, mutant)
        failed = failure(copy, stages)
        rewrite(path, source)
        verdict = f"killed by {failed}" if failed else "SURVIVED"
        print(f"{number} {path.name}:{line}:{column} {type(mutation[0]).__name__} {verdict}")
        if not failed:
            survivors.append(number)
            print("   ", mutant.splitlines()[line - 1].strip())
    print(f"{len(survivors)} survived:", *survivors)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sample", type=int, default=250)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--stages", type=int, help="run only so many, the quickest first")
    parser.add_argument("--only", type=int, nargs="+", help="these numbers from the same sample")
    with tempfile.TemporaryDirectory() as scratch:
        run(Path(scratch).resolve(), **vars(parser.parse_args()))
