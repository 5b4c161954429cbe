// The arrow keys: left and right along the hand or along the moves, up and down between the two.

import { $ } from "../dom.js";

let place = 0; // Of the card that last had the focus.

const cards = () => [...$("hand").children];
const lastCard = () => cards()[place] ?? cards().at(-1);

/** The moves on offer come first, then the places that glow, then the tools. */
function moves() {
  const rows = ["#actions button", ".glow", "#tools button"];
  return rows.flatMap((selector) => [...document.querySelectorAll(selector)]);
}

/** To the Tab key, the whole hand is one stop. */
export function markTabStop() {
  const stop = lastCard();
  for (const card of cards()) card.tabIndex = card === stop ? 0 : -1;
}

export function moveFocus(event) {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  // Elsewhere the arrows keep their own jobs, such as scrolling the log.
  if (altKey || ctrlKey || metaKey || target.closest("header, aside")) return;
  const row = moves().includes(target) ? moves() : cards();
  const at = row.indexOf(target);
  const step = (by) => (at < 0 ? lastCard() : row.at((at + by) % row.length));
  const next = {
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    Home: row[0],
    End: row.at(-1),
    ArrowUp: $("actions").querySelector(".primary") ?? moves()[0],
    ArrowDown: lastCard(),
  }[key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

$("hand").addEventListener("focusin", ({ target }) => {
  place = Number(target.dataset.place ?? place);
  markTabStop();
});
