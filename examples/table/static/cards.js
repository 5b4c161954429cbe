// How a card looks and is read aloud. Cards arrive as text: "KH", "10S", "JK".

import { h } from "./dom.js";
import { t } from "./words.js";

const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };
const PICTURES = { J: "♞", Q: "♛", K: "♚" };
const AS_TEXT = "\ufe0e"; // Stops phones from drawing a suit as an emoji.

function look(card) {
  if (card === "JK") return { rank: "★", pip: "", picture: "★", ink: "joker", name: t("joker") };
  const [rank, suit] = [card.slice(0, -1), card.at(-1)];
  const [sign, ink] = SUITS[suit];
  const pip = sign + AS_TEXT;
  const name = t("card", { rank: t(`rank.${rank}`), suit: t(`suit.${suit}`) });
  return { rank, pip, picture: PICTURES[rank] ?? pip, ink, name };
}

export const cardName = (card) => look(card).name;

export const plural = (rank) => t(`ranks.${rank ?? "wild"}`);

export function face(card) {
  const { rank, pip, picture, ink, name } = look(card);
  const corner = h(rank === "10" ? "span.corner.ten" : "span.corner", {}, h("b", {}, rank), pip);
  const label = { role: "img", "aria-label": name };
  return h(`span.card.${ink}`, label, corner, h("span.picture", {}, picture));
}

export const back = () => h("span.card.back");

// A player's name, which the server marks, or a card as "KH" or "K♥".
const NAME_OR_CARD = /(\ue000.*?\ue001|\b(?:10|[2-9JQKA])(?:[CDHS]\b|[♣♦♥♠])|\bJK\b)/;
const LETTERS = Object.fromEntries(Object.entries(SUITS).map(([letter, [sign]]) => [sign, letter]));

/** A sentence from the server, with its cards in their colours. */
export function withSuits(sentence) {
  return sentence.split(NAME_OR_CARD).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith("\ue000")) return h("bdi", {}, part.slice(1, -1));
    const { rank, pip, ink } = look(part.replace(/[♣♦♥♠]/, (sign) => LETTERS[sign]));
    return h(`b.${ink}`, {}, pip ? rank + pip : "Joker");
  });
}
