// The score sheet: the last round item by item, under the earlier rounds' totals.

import { withSuits } from "../cards.js";
import { h } from "../dom.js";
import { figure, lang, t } from "../words.js";

const ITEMS = ["melded", "books", "red_threes", "going_out", "left"];
export const WIDE = matchMedia("(min-width: 640px)");

function headline({ score, sides, names }) {
  const winners = score.winners.map((team) => sides[team].name);
  const [last, number] = [score.rounds.at(-1), score.rounds.length];
  const listed = new Intl.ListFormat(lang).format(winners);
  if (winners.length) return t("sheet.won", { count: winners.length, names: listed });
  if (!last) return t("sheet.none");
  if (last.out_seat === null) return t("sheet.stock", { number });
  return t("sheet.out", { name: names[last.out_seat], number });
}

function table({ score, sides }, teams) {
  function row(kind, title, points) {
    const cells = teams.map((team) => h("td", {}, figure(points[team])));
    return h(`tr.${kind}`, {}, h("th", { scope: "row" }, title), cells);
  }
  const rounds = score.rounds.map((round, n) => {
    return row("round", t("round", { number: n + 1 }), round.teams.map(({ total }) => total));
  });
  const items = ITEMS.map((item) => {
    const points = score.rounds.at(-1)?.teams.map((team) => team[item]) ?? [];
    return points.some(Boolean) && row("item", t(`sheet.${item}`), points);
  });
  const heads = teams.map((team) => h("th", { scope: "col" }, h("bdi", {}, sides[team].name)));
  const total = row("total", t("sheet.total"), score.totals);
  return h("table", {}, h("tr", {}, h("td"), heads), rounds, items, total);
}

/** The sides in even groups, each as many as fit across the screen. */
function groups(sides) {
  const count = Math.ceil(sides.length / (WIDE.matches ? 6 : 3));
  const size = Math.ceil(sides.length / count);
  return Array.from({ length: count }, (_, n) => [...sides.keys()].slice(n * size, (n + 1) * size));
}

/** Every side's total at a glance, for when they do not all fit in one table. */
function standings({ score, sides }) {
  const order = [...sides.keys()].sort((a, b) => score.totals[b] - score.totals[a]);
  const rows = order.map((team) => {
    const name = h("th", { scope: "row" }, h("bdi", {}, sides[team].name));
    return h("tr", {}, name, h("td", {}, figure(score.totals[team])));
  });
  return h("table.standings", {}, rows);
}

export function scoreSheet(screen) {
  const tables = groups(screen.sides).map((teams) => table(screen, teams));
  const caught = screen.view.players.map(({ left }, seat) => {
    const who = t("sheet.held", { name: screen.names[seat] });
    return left.length > 0 && h("p.caught", {}, who, " ", withSuits(left.join(" ")));
  });
  return [
    h("h2", {}, t("sheet.title")),
    h("p", {}, headline(screen)),
    tables.length > 1 && standings(screen),
    tables,
    caught,
  ];
}
