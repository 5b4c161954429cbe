// The player's own edge of the table: the buttons and the hand.

import { cardName, face, withSuits } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../words.js";

/** A button that the server has offered. It carries the message that it sends. */
export function button({ label, gold, sends }) {
  const attributes = { "data-sends": JSON.stringify(sends) };
  return h(gold ? "button.acts.primary" : "button.acts", attributes, withSuits(label));
}

/** Where these cards are in a hand, which may hold the same card more than once. */
export function placesOf(cards, hand) {
  const places = [];
  for (const card of cards) {
    places.push(hand.findIndex((held, place) => held === card && !places.includes(place)));
  }
  return places;
}

export function hand({ view, fresh }, picked) {
  const marked = placesOf(fresh, view.hand);
  return view.hand.map((card, place) => {
    const attributes = { "data-place": place, "aria-pressed": String(picked.has(place)) };
    if (!marked.includes(place)) return h("button", attributes, face(card));
    const name = t("new_card", { card: cardName(card) });
    return h("button.fresh", { ...attributes, "aria-label": name }, face(card));
  });
}
