"""What holds for the package as a whole."""

import ast
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

import pytest

import handfoot as hf

PACKAGE = Path(hf.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in sorted(PACKAGE.rglob("*.py"))
}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield node.module


def output_of(program, **variables):
    run = [sys.executable, "-c", program]
    return subprocess.check_output(run, env=os.environ | variables, text=True)


def test_only_the_declared_dependencies_are_imported_outside_the_optional_modules():
    outside = {
        imported.split(".")[0]
        for module, path in MODULES.items()
        for imported in imports_of(path)
        if not module.startswith(
            ("handfoot.testing", "handfoot._pydantic", "handfoot._command.terminal")
        )
    }
    assert outside - sys.stdlib_module_names == {"attrs", "typing_extensions", "handfoot"}


def test_importing_the_package_leaves_the_heavy_parts_for_later():
    loaded = output_of("import sys, handfoot; print(*sys.modules)").split()
    assert "handfoot._engine.moves.legality" in loaded
    assert not {"hypothesis", "tomllib", "handfoot._formats", "handfoot.bots"} & set(loaded)
    assert not [name for name in loaded if "pydantic" in name]


def test_the_public_names_are_those_of_all():
    submodules = {"bots", "pydantic", "render", "testing", "schemas"}
    assert {name for name in dir(hf) if name[0] != "_"} - submodules == set(hf.__all__)
    assert all(getattr(hf, name) is not None for name in hf.__all__)
    with pytest.raises(AttributeError, match="no attribute 'legal_move'"):
        _ = hf.legal_move


def test_every_cache_is_bounded():
    caches = {
        f"{module}.{name}": value.cache_info().maxsize
        for module in MODULES
        for name, value in vars(import_module(module.removesuffix(".__init__"))).items()
        if hasattr(value, "cache_info") and value.__module__.startswith("handfoot")
    }
    assert "handfoot._cards.shapes.shape_fault" in caches
    assert [name for name, size in caches.items() if size is None] == []


def random_round(seed):
    """Rules that no other test uses, so that the threads fill the caches between them."""
    rules = hf.Rules(rounds=1, book_size=9, max_wilds=4 + seed % 2, pickup_size=5, hand_size=19)
    state, rng = hf.new_game(rules, seed=seed), random.Random(seed)
    while not state.is_over:
        state = hf.apply(state, rng.choice(hf.legal_moves(state)))
    return state


def test_threads_that_share_the_caches_play_the_same_games():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            together = list(pool.map(random_round, range(24)))
    finally:
        sys.setswitchinterval(interval)
    alone = (
        "from tests.test_package import *; print([hf.to_json(random_round(s)) for s in range(24)])"
    )
    root = os.pathsep.join([str(Path(__file__).parent.parent), *sys.path])
    assert output_of(alone, PYTHONPATH=root).strip() == str([hf.to_json(s) for s in together])


@pytest.mark.parametrize("preset", ["pagat", "solo"])
def test_the_order_of_moves_does_not_depend_on_hashing(preset):
    program = f"""
import random, handfoot as hf
state, rng = hf.new_game(hf.preset({preset!r}), seed=1), random.Random(1)
for _ in range(400):
    print(hf.legal_moves(state))
    state = hf.apply(state, rng.choice(hf.legal_moves(state)))
"""
    assert output_of(program, PYTHONHASHSEED="1") == output_of(program, PYTHONHASHSEED="2")
