// The score sheet: the last round item by item, under the earlier rounds' totals.

import { withSuits } from "./cards.js";
import { h } from "./dom.js";

const ITEMS = {
  melded: "Melded cards",
  books: "Books",
  red_threes: "Red threes",
  going_out: "Going out",
  left: "Cards left",
};

function row(kind, title, points) {
  const cells = points.map((number) => h("td", {}, number.toLocaleString()));
  return h(`tr.${kind}`, {}, h("th", { scope: "row" }, title), cells);
}

function headline({ score, sides, names }) {
  const winners = score.winners.map((team) => sides[team].name);
  const last = score.rounds.at(-1);
  if (winners.length) return `${winners.join(" and ")} won the game!`;
  if (!last) return "No round is finished yet.";
  const how = last.out_seat === null ? "The stock ran out" : `${names[last.out_seat]} went out`;
  return `${how} in round ${score.rounds.length}.`;
}

export function scoreSheet(screen) {
  const { score, sides, names, view } = screen;
  const items = Object.entries(ITEMS).map(([item, title]) => {
    const points = score.rounds.at(-1)?.teams.map((team) => team[item]) ?? [];
    return points.some(Boolean) && row("item", title, points);
  });
  return [
    h("h2", {}, "Score sheet"),
    h("p", {}, headline(screen)),
    h(
      "table",
      {},
      h("tr", {}, h("td"), sides.map(({ name }) => h("th", { scope: "col" }, name))),
      score.rounds.map(({ teams }, n) => row("round", `Round ${n + 1}`, teams.map((t) => t.total))),
      items,
      row("total", "Total", score.totals),
    ),
    view.players.map(({ left }, seat) =>
      left.length > 0 && h("p.caught", {}, `${names[seat]} held `, withSuits(left.join(" "))),
    ),
  ];
}
