// The page's controller: what is selected, and what a tap sends. It knows no rule of the game.

import { $, fill, same } from "../dom.js";
import { hold, release, settle } from "../guard.js";
import { recall, remember } from "../memory.js";
import { lang, offerLanguages, t } from "../words.js";
import { connect } from "./connection.js";
import { button, placesOf } from "./dock.js";
import { moveFocus } from "./keys.js";
import { extendLog } from "./log.js";
import { draw, drawDialogs, fitFelt, focusHand, notify, scrollFor } from "./page.js";
import { WIDE } from "./sheet.js";

const now = {
  screen: null, // The server's last word on the table.
  picked: new Set(), // Places in the hand.
  offer: null, // What the server says can be done with them.
  online: false,
};
let awaited = false; // Whether a request is on its way, with the guard held until its answer.

const pickedCards = () => now.screen.view.hand.filter((_, place) => now.picked.has(place));

function select(places) {
  now.picked = new Set(places);
  // No button may outlive the selection that it was made for.
  now.offer = now.picked.size ? { prompt: "…", buttons: [], glow: [] } : now.screen.offer;
  if (now.picked.size) line.send({ type: "select", cards: pickedCards().join(" ") });
  draw(now);
}

function request(message) {
  if (!now.online) return;
  awaited = true;
  hold();
  line.send({ ...message, ply: now.screen.view.ply, cards: pickedCards().join(" ") });
}

function answered() {
  if (awaited) settle();
  awaited = false;
}

function show(id) {
  if (!$(id).open) $(id).showModal();
  drawDialogs(now.screen);
}

function showPile(choices) {
  fill($("choices"), choices.map(button));
  show("pile");
}

function receiveScreen(next) {
  const [last, wasOnline] = [now.screen, now.online];
  Object.assign(now, { screen: next, online: true });
  document.body.dataset.state = "seated";
  extendLog(next);
  const movedOn = last?.view.ply !== next.view.ply;
  if (!movedOn && wasOnline && next.since > 0) return draw(now); // Somebody came or went.
  answered();
  if (last && !same(last.offer.buttons, next.offer.buttons)) settle();
  select(same(last?.view.hand, next.view.hand) ? now.picked : []);
  if (!movedOn) return;
  notify("");
  if ($("choices").firstChild) $("pile").close();
  const isOver = (screen) => screen?.view.phase.endsWith("_over");
  if (isOver(next)) show("score");
  else if (!recall("introduced")) show("rules");
  scrollFor(next, last ? isOver(last) && !isOver(next) : !next.log.length);
}

const line = connect(() => ({ type: "join", token: location.hash.slice(1), lang }), {
  screen: receiveScreen,
  offer(offer) {
    if (offer.ply !== now.screen.view.ply || !same(offer.cards, pickedCards())) return;
    draw(Object.assign(now, { offer }));
  },
  hint(offer) {
    answered();
    if (offer.ply !== now.screen.view.ply) return;
    const picked = new Set(placesOf(offer.cards, now.screen.view.hand));
    draw(Object.assign(now, { offer, picked }));
  },
  choice({ ply, buttons }) {
    answered();
    if (ply === now.screen.view.ply) showPile(buttons);
  },
  refused({ reason, message }) {
    answered();
    if (now.screen && reason !== "no_seat") return notify(message);
    fill($("why-no-seat"), message);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    Object.assign(now, { screen: null, online: false });
    document.body.dataset.state = "no-seat";
    document.title = t("title");
  },
  rules: ({ html }) => ($("rules-sheet").innerHTML = html),
  offline,
});

function offline() {
  now.online = false;
  answered();
  if (now.screen) draw(now);
}

// A button carries what it does, so one listener serves the whole table.
document.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if ("show" in data) return show(data.show);
  if (!["place", "sends", "clear", "dismiss"].some((key) => key in data)) return;
  notify("");
  if ("place" in data) {
    release();
    if (!now.picked.delete(Number(data.place))) now.picked.add(Number(data.place));
    select(now.picked);
  } else if ("sends" in data) {
    const message = JSON.parse(data.sends);
    if (message.type === "play_again") $("score").close(); // The others go on reading theirs.
    const { to_act, seat } = now.screen.view;
    if (message.place === "pile" && !(now.picked.size && to_act === seat)) showPile([]);
    else request(message);
  } else {
    if (!awaited) settle();
    if ("clear" in data) select([]);
    else focusHand();
  }
});

for (const form of document.querySelectorAll("dialog form")) {
  form.onsubmit = () => void (awaited || settle());
}
$("rules").onclose = () => remember("introduced", true);
document.addEventListener("keydown", (event) => {
  if (!now.screen || document.querySelector("dialog[open]")) return;
  if (event.key !== "Escape") return moveFocus(event);
  notify("");
  select([]);
});
window.onresize = fitFelt;
WIDE.onchange = () => now.screen && drawDialogs(now.screen);
window.onhashchange = () => location.reload(); // Another seat's link, pasted into this tab.
offerLanguages(() => {
  notify("");
  offline();
  line.rejoin();
});
