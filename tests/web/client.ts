// A client of service.py. It is compiled with both sets of types as "./types.js", and then run.
import type { Event, Move, Needs, Rules, Score, State, View, Violation } from "./types.js";

interface Played {
  state: State;
  view: View;
  events: Event[];
  score: Score;
  needs: Needs;
  refusal: Violation | null;
}

function caption(move: Move): string {
  switch (move.type) {
    case "draw":
      return move.from_pile ? "draw pile" : "draw";
    case "take":
      return `take ${move.cards?.length ?? 0} ${move.depth ?? "all"}`;
    case "lay":
      return `lay ${move.cards.join(" ")}`;
    case "add":
      return `add to ${move.meld.toFixed()}`;
    case "discard":
      return `discard ${move.card}`;
    case "answer":
      return move.allow ? "yes" : "no";
    case "ask":
    case "deal":
      return move.type;
    default:
      return move satisfies never;
  }
}

function line(event: Event): string {
  switch (event.type) {
    case "cards_drawn":
      return `${event.count} drawn for a ${event.cause}`;
    case "card_discarded":
      // @ts-expect-error Only some other events have it.
      event.count;
      return `${event.card} discarded`;
    default:
      return event.type;
  }
}

function why(refusal: Violation): string {
  if (refusal.reason === "wrong_phase") {
    const reason: "wrong_phase" = refusal.reason;
    return `${reason} in ${refusal.facts.phase}`;
  }
  // @ts-expect-error There is no such reason.
  return refusal.reason === "wrong_faze" ? "" : refusal.message;
}

export const mistakes: Move[] = [
  // @ts-expect-error There is no such move.
  { type: "fold" },
  // @ts-expect-error There is no such card.
  { type: "discard", card: "1X" },
  // @ts-expect-error The meld is missing.
  { type: "add", cards: ["KH"] },
];

export async function playATurn(address: string): Promise<string[]> {
  async function call<Answer>(path: string, body?: object): Promise<Answer> {
    const headers = { "content-type": "application/json" };
    const post = body && { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(address + path, post);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const rules = await call<Rules>("/presets/basic");
  const state = await call<State>("/games", { ...rules, draw_count: 3 } satisfies Rules);
  const twice: Move[] = [{ type: "draw" }, { type: "draw" }];
  const drawn = await call<Played>("/play", { state, moves: twice });
  const moves = (await call<Move[]>("/moves", drawn.view)).slice(-1);
  const done = await call<Played>("/play", { state: drawn.state, moves });
  const refused = drawn.refusal ? why(drawn.refusal) : "allowed";
  return [...drawn.events.map(line), refused, ...moves.map(caption), ...done.events.map(line)];
}
