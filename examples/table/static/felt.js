// The felt: each side's players and melds, the stock and the pile.

import { back, cardName, face, plural, withSuits } from "./cards.js";
import { h } from "./dom.js";

const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** A place to tap. It glows if the server offers its move; otherwise a tap learns why not. */
function target(selector, name, move, offered, ...children) {
  // == lets a meld of null match one that is left out.
  const glow = offered.some(({ type, meld }) => type === move.type && meld == move.meld);
  const attributes = { "aria-label": name, "data-move": JSON.stringify(move) };
  return h(`button.target${selector}${glow ? ".glow" : ""}`, attributes, children);
}

function player({ view, names }, seat) {
  const { hand_size, foot_size, in_foot } = view.players[seat];
  const held = in_foot ? `in the foot · ${hand_size}` : `hand ${hand_size} · foot ${foot_size}`;
  const backs = Array.from({ length: Math.min(hand_size, 11) }, back);
  const packets = h("span.packets", {}, h("span.fan", {}, backs), foot_size > 0 && back());
  return h(
    "div.player",
    { "aria-current": seat === view.to_act && "true" },
    h("span.avatar", { "aria-hidden": "true" }, [...names[seat]][0]),
    h("span", {}, h("b.name", {}, names[seat]), h("small", {}, held)),
    seat !== view.seat && packets,
  );
}

function goals({ view, names }, needs, ours) {
  if (!needs.opened) return h("span.chip.opening", {}, `${needs.points} points to open`);
  const chips = [
    ...["red", "black", "wild"]
      .filter((kind) => needs[`${kind}_books`])
      .map((kind) => h(`span.chip.${kind}`, {}, count(needs[`${kind}_books`], `${kind} book`))),
    ...needs.waiting_for
      .filter((seat) => ours && seat !== view.seat)
      .map((seat) => h("span.chip", {}, `${names[seat]}'s foot`)),
  ].filter(Boolean);
  return chips.length ? ["Needs", chips] : h("span.chip.opening", {}, "Has its books");
}

function meld({ rank, cards, book }) {
  if (!book) {
    const caption = h("small", {}, `${cards.length} ${plural(rank)}`);
    return [h("span.fan", {}, cards.map(face)), caption];
  }
  const stack = h(`span.card.book.${book}`, {}, h("b", {}, rank ?? "★"), `×${cards.length}`);
  return [stack, h("small", {}, `${book} book`)];
}

export function side(screen, team, cards, offered) {
  const { view, score } = screen;
  const { name, seats, needs } = screen.sides[team];
  const { melds, red_threes } = view.teams[team];
  const ours = seats.includes(view.seat);
  const [add, lay] = screen.can_take ? ["take", "take"] : ["add", "lay"];
  const places = melds.map((it, index) => {
    const kind = it.book ? ".meld.closed" : ".meld";
    if (!ours) return h(`div${kind}`, {}, meld(it));
    const about = `${it.book ?? "open"} ${plural(it.rank)}: ${it.cards.map(cardName).join(", ")}`;
    return target(kind, `Add to ${about}`, { type: add, cards, meld: index }, offered, meld(it));
  });
  if (red_threes.length) {
    const threes = h("span.fan", {}, red_threes.map(face));
    places.push(h("div.meld", {}, threes, h("small", {}, "red threes")));
  }
  if (ours) {
    const slot = [h("span.card.slot", {}, "+"), h("small", {}, "new meld")];
    places.push(target(".meld.new", "New meld", { type: lay, cards }, offered, slot));
  }
  const points = `${score.face_up[team].toLocaleString()} pts`;
  return h(
    "section.side",
    { "aria-label": name },
    h("div.players", {}, seats.map((seat) => player(screen, seat))),
    h("div.goals", {}, goals(screen, needs, ours), h("span.points", {}, points)),
    h("div.melds", {}, places),
  );
}

export function middle({ view, log }, cards, offered) {
  const { stock_size, pile, claimed } = view;
  const discarding = view.phase === "play" && cards.length === 1;
  const move = discarding ? { type: "discard", card: cards[0] } : { type: "take", cards };
  const top = pile.length ? face(pile.at(-1)) : h("span.card.slot");
  const pileName = `Discard pile: ${pile.length ? cardName(pile.at(-1)) : "empty"}`;
  const latest = log.filter(({ event }) => event.type !== "turn_started").slice(-2);
  return [
    target(".stock", `Stock: ${count(stock_size, "card")}`, { type: "draw" }, offered,
      back(), h("small", {}, `stock ${stock_size}`)),
    target(".pile", pileName, move, offered, top, h("small", {}, `pile ${pile.length}`)),
    claimed.length > 0 &&
      h("div.meld", {}, h("span.fan", {}, claimed.map(face)), h("small", {}, "held until opening")),
    h("div.latest", {}, latest.map(({ line }) => h("p", {}, withSuits(line)))),
  ];
}
