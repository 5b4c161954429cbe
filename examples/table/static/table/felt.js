// The felt: each side's players and melds, the stock and the pile.

import { back, cardName, face, plural } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const caption = (text) => h("small", {}, text);
const fan = (cards) => h("span.fan", {}, cards.map(face));
const initial = (name) => [...new Intl.Segmenter().segment(name)][0].segment;

/** A place to tap. It glows if the server offers a move there; otherwise a tap learns why not. */
function target(selector, name, place, glow, ...children) {
  const attributes = { "aria-label": name, "data-sends": JSON.stringify({ type: "tap", place }) };
  const glowing = glow.includes(place) ? ".glow" : "";
  return h(`button.acts.target${selector}${glowing}`, attributes, children);
}

function held({ hand_size, packet_sizes, foot_size, in_foot }) {
  if (in_foot) return [t("seat.in_foot", { count: hand_size })];
  const between = packet_sizes.length > 1 ? "seat.packets" : "seat.knee";
  return [
    t("seat.hand", { count: hand_size }),
    packet_sizes.length > 0 && t(between, { count: packet_sizes.join("+") }),
    t("seat.foot", { count: foot_size }),
  ];
}

/** What a packet waits for, if that is books and not an empty hand. */
function lock(pickup, count, { packet_sizes }) {
  const packet = t(packet_sizes.length ? "lock.packet" : "lock.foot");
  return count > 0 && h("small.lock", {}, t(`lock.${pickup}`, { packet, count }));
}

function player({ view, names, away, stand_ins, pickups }, seat, needs) {
  const { hand_size, packet_sizes, foot_size } = view.players[seat];
  const name = stand_ins.includes(seat) ? t("stand_in", { name: names[seat] }) : names[seat];
  const backs = Array.from({ length: Math.min(hand_size, 11) }, back);
  const down = [...packet_sizes, foot_size].filter(Boolean).map(back);
  return h(
    away.includes(seat) ? "div.player.away" : "div.player",
    { "aria-current": seat === view.to_act && "true" },
    h("span.avatar", { "aria-hidden": "true" }, initial(names[seat])),
    h(
      "span",
      {},
      h("span.who", {}, h("bdi.name", {}, name), away.includes(seat) && caption(t("seat.away"))),
      caption(held(view.players[seat]).filter(Boolean).join(" · ")),
      lock(pickups[seat], needs.packet_books[seat], view.players[seat]),
    ),
    seat !== view.seat && h("span.packets", {}, h("span.fan", {}, backs), down),
  );
}

function goals({ view, names }, needs, ours) {
  const chip = (kind, key, values) => h(`span.chip.${kind}`, {}, t(key, values));
  const key = needs.points ? "needs.points" : "needs.meld";
  const opening = !needs.opened && chip("opening", key, { count: needs.points });
  const chips = [
    ...["red", "black", "wild"]
      .filter((kind) => needs[`${kind}_books`])
      .map((kind) => chip(kind, `needs.${kind}`, { count: needs[`${kind}_books`] })),
    ...Object.entries(needs.rank_books)
      .map(([rank, count]) => chip("plain", "needs.rank", { count, ranks: plural(rank) })),
    ...needs.waiting_for
      .filter((seat) => ours && seat !== view.seat)
      .map((seat) => chip("plain", "needs.foot", { name: names[seat] })),
  ];
  if (!chips.length) return opening || chip("opening", "needs.nothing");
  return [opening, h("span", {}, t("needs"), " ", chips[0]), chips.slice(1)];
}

function meldName({ rank, cards, book, special }) {
  if (!book) return `${cards.length} ${plural(rank)}`;
  return special ? t("book.rank", { ranks: plural(rank) }) : t(`book.${book}`);
}

function meld(it) {
  const { rank, cards, book, special } = it;
  const stack = `span.card.book.${book}${special ? ".special" : ""}`;
  const look = book ? h(stack, {}, h("b", {}, rank ?? "★"), `×${cards.length}`) : fan(cards);
  return [look, caption(meldName(it))];
}

export function side(screen, team, glow) {
  const { view, score } = screen;
  const { name, seats, needs, special } = screen.sides[team];
  const { melds, red_threes } = view.teams[team];
  const ours = seats.includes(view.seat);
  const places = melds.map((laid, index) => {
    const it = { ...laid, special: special[index] };
    const kind = it.book ? ".meld.closed" : ".meld";
    const about = `${meldName(it)}: ${it.cards.map(cardName).join(", ")}`;
    return ours ? target(kind, about, index, glow, meld(it)) : h(`div${kind}`, {}, meld(it));
  });
  if (red_threes.length) places.push(h("div.meld", {}, fan(red_threes), caption(t("red_threes"))));
  if (ours) {
    const slot = [h("span.card.slot", {}, "+"), caption(t("new_meld"))];
    places.push(target(".meld.new", t("new_meld.name"), "new", glow, slot));
  }
  const points = h("span.points", {}, t("points", { count: score.face_up[team] }));
  return h(
    "section.side",
    { "aria-label": name },
    h("div.players", {}, seats.map((seat) => player(screen, seat, needs))),
    h("div.goals", {}, goals(screen, needs, ours), points),
    h("div.melds", {}, places),
  );
}

export function middle({ view, sides }, glow) {
  const { stock_size, pile, claimed } = view;
  const top = pile.at(-1);
  const frozen = top && sides.find(({ seats }) => seats.includes(view.seat)).needs.pile_frozen;
  const name = t("pile.name", { top: top ? cardName(top) : t("pile.empty") });
  return [
    target(".stock", t("stock.name", { count: stock_size }), "stock", glow,
      stock_size ? back() : h("span.card.slot"), caption(t("stock", { count: stock_size }))),
    target(".pile", frozen ? `${name}, ${t("pile.frozen")}` : name, "pile", glow,
      top ? face(top) : h("span.card.slot"), caption(t("pile", { count: pile.length })),
      frozen ? h("small.frozen", {}, t("pile.frozen")) : null),
    claimed.length > 0 && h("div.meld.claimed", {}, fan(claimed), caption(t("claimed"))),
  ];
}

/** Every card of the pile was shown to all, so anyone may look through it. */
export function wholePile({ view }) {
  if (!view.pile.length) return t("pile.empty");
  return [...view.pile].reverse().map((card, n) => h("div.meld", {}, face(card), caption(n + 1)));
}
