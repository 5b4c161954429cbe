"""Types from the OpenAPI document and from handfoot.d.ts, under `tsc --strict`."""

import json
import shutil

import httpx

import handfoot as hf
from handfoot import pydantic
from tests.test_docs import blocks_of
from tests.web.declarations import DECLARATIONS, current_declarations
from tests.web.install import HERE
from tests.web.values import values_by_type

TSC = ["node_modules/typescript/bin/tsc", "--strict", "--target", "es2022", "--module", "nodenext"]
TSC += ["--skipDefaultLibCheck"]


def real_values():
    """TypeScript that compiles only if each value fits its type, with no field to spare."""
    lists = (
        f"({hf.to_json(values)}) satisfies types.{name}[];"
        for name, values in values_by_type().items()
    )
    return "\n".join(['import type * as types from "./types.js";', *lists])


def check_the_client(node, folder, address, *others):
    shutil.copy(HERE / "client.ts", folder)
    (folder / "values.ts").write_text(real_values())
    node(*TSC, "client.ts", "values.ts", *others)
    program = f"""import {{ playATurn }} from "./client.js";
        console.log(JSON.stringify(await playATurn("{address}")));"""
    state = hf.apply(hf.new_game(hf.Rules(draw_count=3), seed=7), hf.Draw())
    card = state.players[state.turn].hand[-1]
    assert json.loads(node("--input-type=module", "--eval", program)) == [
        "3 drawn for a turn",
        "wrong_phase in play",
        f"discard {card}",
        f"{card} discarded",
        "turn_started",
    ]


def test_the_declarations_are_up_to_date():
    shipped = DECLARATIONS.read_text(encoding="utf-8")
    assert shipped == current_declarations(), "run python -m tests.regenerate"


def test_a_client_compiles_against_the_declarations(node, tmp_path, address):
    shutil.copy(DECLARATIONS, tmp_path)
    (tmp_path / "types.ts").write_text('export type * from "./handfoot.js";')
    (manual,) = (text for language, *_, text in blocks_of("docs/web.md") if language == "ts")
    (tmp_path / "manual.ts").write_text(manual, encoding="utf-8")
    others = f"""import type * as types from "./handfoot.js";
        ({hf.to_json(hf.OPTIONS)}) satisfies types.Option[];
        ({hf.to_json(hf.Record(hf.Rules(), 7, [hf.Draw()]))}) satisfies types.Record;"""
    (tmp_path / "others.ts").write_text(others)
    check_the_client(node, tmp_path, address, "manual.ts", "others.ts")


def test_a_client_compiles_against_types_from_the_openapi_document(node, tmp_path, address):
    document = httpx.get(f"{address}/openapi.json", timeout=60, trust_env=False)
    (tmp_path / "openapi.json").write_bytes(document.content)
    node("node_modules/openapi-typescript/bin/cli.js", "openapi.json", "--output", "api.d.ts")
    lines = ['import type { components } from "./api.js";']
    for name in pydantic.__all__:
        key = name if name in document.json()["components"]["schemas"] else f"{name}-Output"
        lines.append(f'export type {name} = components["schemas"]["{key}"];')
    (tmp_path / "types.ts").write_text("\n".join(lines))
    check_the_client(node, tmp_path, address)
