// How a card looks and is read aloud. Cards arrive as text: "KH", "10S", "JK".

import { h } from "./dom.js";

const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };
const RANKS = {
  2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine",
  10: "ten", J: "jack", Q: "queen", K: "king", A: "ace",
};
const PICTURES = { J: "♞", Q: "♛", K: "♚" };
const AS_TEXT = "\ufe0e"; // Stops phones from drawing a suit as an emoji.

function look(card) {
  if (card === "JK") return { rank: "★", pip: "", picture: "★", ink: "joker", name: "joker" };
  const rank = card.slice(0, -1);
  const [sign, suit] = SUITS[card.at(-1)];
  const pip = sign + AS_TEXT;
  const name = `${RANKS[rank]} of ${suit}`;
  return { rank, pip, picture: PICTURES[rank] ?? pip, ink: suit, name };
}

export const cardName = (card) => look(card).name;

export const plural = (rank) => `${RANKS[rank] ?? "wild"}${rank === "6" ? "es" : "s"}`;

export function face(card) {
  const { rank, pip, picture, ink, name } = look(card);
  const corner = h("span.corner", {}, h("b", {}, rank), pip);
  const label = { role: "img", "aria-label": name };
  return h(`span.card.${ink}`, label, corner, h("span.picture", {}, picture));
}

export const back = () => h("span.card.back");

// A player's name, which the server puts in brackets, or a card.
const NAME_OR_CARD = /(⟦.*?⟧|\b(?:(?:10|[2-9JQKA])[CDHS]|JK)\b)/;

/** A sentence from the library, with "KH" shown as K♥. */
export function withSuits(sentence) {
  return sentence.split(NAME_OR_CARD).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith("⟦")) return h("bdi", {}, part.slice(1, -1));
    const { rank, pip, ink } = look(part);
    return h(`b.${ink}`, {}, pip ? rank + pip : "Joker");
  });
}
