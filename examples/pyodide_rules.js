// The library as JavaScript functions, under Pyodide. docs/web.md shows how to load it.
// Only JSON text and numbers pass between the languages. Anything else would cross as a proxy,
// and None as undefined.
import { loadPyodide } from "pyodide";

const BRIDGE = `
import handfoot as hf

def new_game(preset, seed):
    return hf.to_json(hf.new_game(hf.preset(preset), seed=int(seed)))

def apply(save, move):
    return hf.to_json(hf.apply(hf.from_json(hf.State, save), hf.from_json(hf.Move, move)))

def view(save, seat):
    return hf.to_json(hf.view(hf.from_json(hf.State, save), seat))

def legal_moves(view):
    return hf.to_json(hf.legal_moves(hf.from_json(hf.View, view)))

def check(view, move):
    violation = hf.check(hf.from_json(hf.View, view), hf.from_json(hf.Move, move))
    return hf.to_json(violation) if violation else "null"
`;

export async function loadRules(wheels, options) {
  const pyodide = await loadPyodide(options);
  await pyodide.loadPackage(wheels, { messageCallback() {} });
  pyodide.runPython(BRIDGE);
  const python = pyodide.pyimport("__main__");
  const { parse, stringify } = JSON;
  return {
    newGame: (preset, seed) => python.new_game(preset, String(seed)),
    apply: (save, move) => python.apply(save, stringify(move)),
    view: (save, seat) => parse(python.view(save, seat ?? undefined)),
    legalMoves: (view) => parse(python.legal_moves(stringify(view))),
    check: (view, move) => parse(python.check(stringify(view), stringify(move))),
  };
}
