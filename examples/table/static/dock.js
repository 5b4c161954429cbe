// The player's own edge of the table: what to do now, the buttons and the hand.

import { face, plural, withSuits } from "./cards.js";
import { h, same } from "./dom.js";

// A wild fits almost anywhere. The melds glow, so it needs no button for each of them.
const crowded = (moves) => moves.length > 3;

export function prompt({ view, names, staged, can_take }, cards, moves) {
  const ours = view.to_act === view.seat;
  if (view.phase === "game_over") return "The game is over.";
  if (view.phase === "round_over") return "The round is over.";
  if (view.phase === "answer" && ours) return `${names[view.turn]} asks: “May I go out?”`;
  if (view.phase === "answer") return `Waiting for ${names[view.to_act]} to answer…`;
  if (!ours) return `${names[view.to_act]} is playing…`;
  if (can_take && !moves.length) return "Draw, or pick the cards that take the pile.";
  if (view.phase === "draw") return "Your turn!";
  if (crowded(moves)) return "Tap a glowing meld.";
  if (moves.length) return "You can:";
  if (cards.length) return "No move yet. Tap a meld or + to see why.";
  if (view.permission !== null) return `The answer is ${view.permission ? "yes" : "no"}.`;
  return staged ? "The others see your melds when you discard." : "Pick cards to meld or discard.";
}

export function label({ view, sides }, move) {
  const { melds } = view.teams[sides.findIndex(({ seats }) => seats.includes(view.seat))];
  const meld = melds[move.meld];
  const onto = meld && `the ${meld.book ? "book of " : ""}${plural(meld.rank)}`;
  return {
    draw: "Draw",
    take: meld ? `Take the pile for ${onto}` : "Take the pile",
    lay: "Lay down",
    add: `Add to ${onto}`,
    discard: `Discard ${move.card}`,
    ask: "Ask to go out",
    answer: move.allow ? "Yes, go out" : "No, not yet",
    deal: "Deal the next round",
  }[move.type];
}

export function actions(screen, moves, hinted) {
  const listed = moves.filter((it) => it.type !== "add" || !crowded(moves) || same(it, hinted));
  const always = screen.view.phase === "round_over" ? [{ type: "deal" }] : screen.moves;
  return [...listed, ...always].map((move) => {
    const button = same(move, hinted) ? "button.primary.glow" : "button.primary";
    return h(button, { "data-move": JSON.stringify(move) }, withSuits(label(screen, move)));
  });
}

export function tools({ view, staged }, cards) {
  const tool = (request, text) => h("button", { "data-request": request }, text);
  return [
    cards.length > 0 && tool("clear", "Clear"),
    staged > 0 && tool("take_back", "Take back"),
    view.to_act === view.seat && view.phase !== "round_over" && tool("hint", "Hint"),
  ];
}

/** Where these cards are in a hand, which may hold the same card more than once. */
export function placesOf(cards, hand) {
  const places = [];
  for (const card of cards) {
    places.push(hand.findIndex((held, place) => held === card && !places.includes(place)));
  }
  return places;
}

export function hand({ view, log }, picked) {
  // Events say which cards are new: those that this seat has drawn since the turn began.
  const events = log.map(({ event }) => event);
  const drawn = events
    .slice(events.findLastIndex(({ type }) => type === "turn_started") + 1)
    .flatMap((event) => (event.type === "cards_drawn" ? event.cards : []));
  const fresh = placesOf(drawn, view.hand);
  return view.hand.map((card, place) => {
    const attributes = { "data-place": place, "aria-pressed": String(picked.has(place)) };
    return h(fresh.includes(place) ? "button.fresh" : "button", attributes, face(card));
  });
}
