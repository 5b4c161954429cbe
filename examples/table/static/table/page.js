// Drawing the page from the server's screen and the player's selection.

import { withSuits } from "../cards.js";
import { $, fill, h } from "../dom.js";
import { t } from "../words.js";
import { button, hand } from "./dock.js";
import { middle, side, wholePile } from "./felt.js";
import { markTabStop } from "./keys.js";
import { latest } from "./log.js";
import { scoreSheet } from "./sheet.js";

function prompt(screen, offer, online) {
  if (!online) return t("prompt.offline");
  if (screen.stalled) return t("prompt.stalled");
  return offer.type === "hint" ? offer.prompt : (screen.waiting ?? offer.prompt);
}

/** A control that has gone, or has become another, hands the keyboard's focus to the cards. */
function keepingFocus(redraw) {
  const focused = document.activeElement;
  const [wasControl, text] = [$("controls").contains(focused), focused.textContent];
  const wasCard = $("hand").contains(focused);
  redraw();
  const changed = wasControl && focused.textContent !== text;
  if (changed || ((wasControl || wasCard) && !focused.isConnected)) focusHand();
}

export function focusHand() {
  const card = $("hand").querySelector(".fresh") ?? $("hand").firstChild;
  (card ?? $("hand")).focus({ preventScroll: true });
}

/** On a wide screen, the melds shrink until every side is in sight. */
export function fitFelt() {
  const felt = $("felt");
  for (const scale of [1, 0.85, 0.72, 0.6]) {
    felt.style.setProperty("--fit", scale);
    if (felt.scrollHeight <= felt.clientHeight) return;
  }
}

export function draw({ screen, picked, offer, online }) {
  const { view, sides } = screen;
  const areas = sides.map((_, team) => side(screen, team, offer.glow));
  const ours = sides.findIndex(({ seats }) => seats.includes(view.seat));
  const clear = picked.size > 0 && h("button", { "data-clear": "" }, t("clear"));
  fill($("round"), t("round", { number: view.round }));
  fill($("ours"), areas.splice(ours, 1));
  fill($("others"), areas);
  fill($("middle"), middle(screen, offer.glow), h("div.latest", {}, latest()));
  fill($("prompt"), withSuits(prompt(screen, offer, online)));
  $("controls").classList.toggle("wordy", $("prompt").textContent.length > 40);
  keepingFocus(() => {
    fill($("hand"), hand(screen, picked));
    fill($("actions"), online && offer.buttons.map(button));
    fill($("tools"), online && [clear, screen.tools.map(button)]);
  });
  const out = !view.phase.endsWith("_over") && screen.names[view.out_seat];
  fill($("last-turn"), out ? t("last_turn", { name: out }) : []);
  markTabStop();
  fitFelt();
  drawDialogs(screen);
  const toAct = online && view.to_act === view.seat;
  document.body.dataset.ply = view.ply;
  document.body.classList.toggle("to-act", toAct);
  document.title = t(toAct ? "title.to_act" : "title");
}

/** They are drawn only while they are open. */
export function drawDialogs(screen) {
  if ($("pile").open) fill($("pile-cards"), wholePile(screen));
  if (!$("score").open) return;
  const lobby = h("a.button", { href: "./" }, t("go_to_lobby"));
  fill($("score-sheet"), scoreSheet(screen));
  fill($("way-on"), screen.view.phase === "game_over" && [screen.offer.buttons.map(button), lobby]);
}

export function notify(text) {
  fill($("notice"), text !== "" && h("button", { "data-dismiss": "" }, withSuits(text)));
}

/** Show the whole table when a round begins, and otherwise what the mover needs. */
export function scrollFor({ view }, isNewRound) {
  const reveal = (id) => $(id).scrollIntoView({ block: "nearest" });
  if (isNewRound) {
    for (const pane of document.querySelectorAll("main, main > *")) pane.scrollTop = 0;
  } else if (view.to_act === view.seat) {
    reveal("ours");
    if (view.phase === "draw") reveal("middle");
  }
}
