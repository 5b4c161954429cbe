// The log of the whole game, newest line first.

import { withSuits } from "../cards.js";
import { $, h } from "../dom.js";

/** A screen brings only the lines from the ply `since`, in place of any that the page has. */
export function extendLog({ log, since, view, staged }) {
  const list = $("log");
  while (list.firstChild?.dataset.ply >= since) list.firstChild.remove();
  for (const { ply, kind, line } of log) {
    const item = ply < view.ply - staged ? "li" : "li.staged";
    list.prepend(h(item, { "data-ply": ply, "data-kind": kind }, withSuits(line)));
  }
}

/** The last two things that happened, for a screen that is too small to show the log. */
export function latest() {
  const told = [...$("log").querySelectorAll("li:nth-child(-n + 4):not([data-kind=TurnStarted])")];
  return told.slice(0, 2).reverse().map((item) => h("p", {}, [...item.cloneNode(true).childNodes]));
}
