// The page's controller: what is selected, and what a tap sends. It knows no rule of the game.

import { withSuits } from "./cards.js";
import { connect } from "./connection.js";
import { actions, hand, label, placesOf, prompt, tools } from "./dock.js";
import { $, fill, h, same } from "./dom.js";
import { middle, side } from "./felt.js";
import { scoreSheet } from "./sheet.js";

let screen; // The server's last word on the table.
let picked = new Set(); // Places in the hand.
let moves = []; // What the server says can be done with them.
let hinted = null;
let online = false;

const pickedCards = () => screen.view.hand.filter((_, place) => picked.has(place));
const notify = (text) => fill($("notice"), text !== "" && h("span", {}, withSuits(text)));
const reveal = (id) => $(id).scrollIntoView({ block: "nearest" });

function draw() {
  const { view, sides, log } = screen;
  const cards = pickedCards();
  const offered = [...moves, ...screen.moves];
  const areas = sides.map((_, team) => side(screen, team, cards, offered));
  const ours = sides.findIndex(({ seats }) => seats.includes(view.seat));
  fill($("round"), `Round ${view.round}`);
  fill($("ours"), areas.splice(ours, 1));
  fill($("others"), areas);
  fill($("middle"), middle(screen, cards, offered));
  fill($("prompt"), online ? prompt(screen, cards, moves) : "Reconnecting…");
  fill($("actions"), online && actions(screen, moves, hinted));
  fill($("tools"), online && tools(screen, cards));
  fill($("hand"), hand(screen, picked));
  fill($("log"), log.map(logLine).reverse());
  fill($("score-sheet"), scoreSheet(screen));
  document.body.dataset.ply = view.ply;
  const toAct = online && view.to_act === view.seat;
  document.body.classList.toggle("to-act", toAct);
  document.title = toAct ? "Your move · Hand and Foot" : "Hand and Foot";
}

const logLine = ({ line, event }) => h("li", { "data-event": event.type }, withSuits(line));

function select(places) {
  picked = new Set(places);
  moves = [];
  if (picked.size) send({ type: "select", cards: pickedCards().join(" ") });
  draw();
}

const send = connect(location.hash.slice(1), {
  screen(next) {
    const last = screen;
    const sameHand = same(last?.view.hand, next.view.hand);
    const roundEnded = next.score.rounds.length > (last?.score.rounds.length ?? 0);
    const movedOn = last?.view.ply !== next.view.ply;
    [screen, online] = [next, true];
    if (movedOn) {
      hinted = null;
      notify("");
    }
    select(sameHand ? picked : []);
    const ourMove = next.view.to_act === next.view.seat;
    if (movedOn && ourMove) reveal("ours");
    if (movedOn && ourMove && next.view.phase === "draw") reveal("middle");
    if (roundEnded && next.view.phase.endsWith("_over")) $("score").showModal();
  },
  options(answer) {
    if (answer.ply !== screen.view.ply || !same(answer.cards, pickedCards())) return;
    moves = answer.moves;
    draw();
  },
  hint({ ply, move }) {
    if (ply !== screen.view.ply) return;
    hinted = move;
    notify(`Hint: ${label(screen, move)}`);
    select(placesOf([move.cards ?? move.card ?? []].flat(), screen.view.hand));
  },
  refused: ({ message }) => notify(message),
  rules: ({ html }) => ($("rules-sheet").innerHTML = html),
  offline() {
    online = false;
    if (screen) draw();
  },
});

// A button carries what it does, so one listener serves the whole table.
document.addEventListener("click", ({ target }) => {
  const { place, move, request } = target.closest("button")?.dataset ?? {};
  if (!(place || move || request)) return;
  const { ply } = screen.view;
  hinted = null;
  notify("");
  if (move) send({ type: "play", ply, move: JSON.parse(move) });
  else if (request === "clear") select([]);
  else if (request) send({ type: request, ply });
  else {
    if (!picked.delete(Number(place))) picked.add(Number(place));
    select(picked);
  }
});

$("show-rules").onclick = () => $("rules").showModal();
$("show-score").onclick = () => $("score").showModal();
window.onhashchange = () => location.reload(); // Another seat's link, pasted into this tab.
