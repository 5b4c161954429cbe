// The player's own edge of the table: what to do now, the buttons and the hand.

import { face, plural, withSuits } from "./cards.js";
import { h } from "./dom.js";

export function prompt({ view, names, staged }, cards, moves) {
  const ours = view.to_act === view.seat;
  if (view.phase === "game_over") return "The game is over.";
  if (view.phase === "round_over") return "The round is over.";
  if (view.phase === "answer" && ours) return `${names[view.turn]} asks: “May I go out?”`;
  if (view.phase === "answer") return `Waiting for ${names[view.to_act]} to answer…`;
  if (!ours) return `${names[view.to_act]} is playing…`;
  if (view.phase === "draw") return "Your turn!";
  if (view.permission !== null) return `The answer is ${view.permission ? "yes" : "no"}.`;
  if (cards.length) return moves.length ? "You can:" : "Nothing to do with these yet.";
  return staged ? "Only you see your new melds so far." : "Pick cards to meld or discard.";
}

export function label({ view, sides }, move) {
  const { melds } = view.teams[sides.findIndex(({ seats }) => seats.includes(view.seat))];
  const meld = melds[move.meld];
  const onto = meld && `${meld.book ? "the book of" : meld.cards.length + " ×"} ${plural(meld.rank)}`;
  return {
    draw: "Draw",
    take: meld ? `Take the pile onto ${onto}` : "Take the pile",
    lay: "Lay down",
    add: `Add to ${onto}`,
    discard: `Discard ${move.card}`,
    ask: "Ask to go out",
    answer: move.allow ? "Yes, go out" : "No, not yet",
    deal: "Deal the next round",
  }[move.type];
}

export function actions(screen, moves, hinted) {
  const { view, staged } = screen;
  const play = (move) => {
    const text = JSON.stringify(move);
    const glow = text === JSON.stringify(hinted) ? ".glow" : "";
    return h(`button.primary${glow}`, { "data-move": text }, withSuits(label(screen, move)));
  };
  if (view.phase === "round_over") return play({ type: "deal" });
  const request = (name, text) => h("button", { "data-request": name }, text);
  return [
    moves.map(play),
    moves !== screen.moves && request("clear", "Clear"),
    staged > 0 && request("take_back", "Take back"),
    view.to_act === view.seat && request("hint", "Hint"),
  ];
}

export function hand({ view, log }, picked) {
  // Events say which cards are new: those that this seat has drawn since the turn began.
  const events = log.map(({ event }) => event);
  const fresh = events
    .slice(events.findLastIndex(({ type }) => type === "turn_started") + 1)
    .flatMap((event) => (event.type === "cards_drawn" ? event.cards : []));
  return view.hand.map((card, place) => {
    const isNew = fresh.includes(card) && fresh.splice(fresh.indexOf(card), 1);
    const attributes = { "data-place": place, "aria-pressed": String(picked.has(place)) };
    return h(isNew ? "button.fresh" : "button", attributes, face(card));
  });
}
