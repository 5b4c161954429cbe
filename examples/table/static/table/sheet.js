// The score sheet: the last round item by item, under the earlier rounds' totals.

import { withSuits } from "../cards.js";
import { h } from "../dom.js";
import { figure, lang, t } from "../words.js";

const ITEMS = ["melded", "books", "red_threes", "going_out", "left", "adjustment"];
export const WIDE = matchMedia("(min-width: 640px)");

const list = (names) => new Intl.ListFormat(lang).format(names);

/** A side goes by all of its players' names. */
const members = ({ sides, names }, team) => sides[team].seats.map((seat) => names[seat]);

function table(screen, score, teams) {
  function row(kind, title, points) {
    const cells = teams.map((team) => h("td", {}, figure(points[team])));
    return h(`tr.${kind}`, {}, h("th", { scope: "row" }, title), cells);
  }
  const rounds = score.rounds.map(({ out_seat, teams }, n) => {
    const name = screen.names[out_seat];
    const ending = h("small", {}, t(name ? "sheet.out" : "sheet.stock", { name }));
    return row("round", [t("round", { number: n + 1 }), ending], teams.map(({ total }) => total));
  });
  const items = ITEMS.map((item) => {
    const points = score.rounds.at(-1)?.teams.map((team) => team[item]) ?? [];
    return points.some(Boolean) && row("item", t(`sheet.${item}`), points);
  });
  const heads = teams.map((team) => {
    return h("th", { scope: "col" }, members(screen, team).map((name) => h("bdi", {}, name)));
  });
  const total = row("total", t("sheet.total"), score.totals);
  const style = `--sides: ${teams.length}`;
  return h("table", { style }, h("tr", {}, h("td"), heads), rounds, items, total);
}

/** The sides in even groups, each as many as fit across the screen. */
function groups(sides) {
  const count = Math.ceil(sides.length / (WIDE.matches ? 6 : 3));
  const size = Math.ceil(sides.length / count);
  return Array.from({ length: count }, (_, n) => [...sides.keys()].slice(n * size, (n + 1) * size));
}

/** Every side's total at a glance, for when they do not all fit in one table. */
function standings(screen, { totals }) {
  const order = [...totals.keys()].sort((a, b) => totals[b] - totals[a]);
  const rows = order.map((team) => {
    const name = h("th", { scope: "row" }, h("bdi", {}, list(members(screen, team))));
    return h("tr", {}, name, h("td", {}, figure(totals[team])));
  });
  return h("table.standings", {}, rows);
}

function game(screen, score) {
  const tables = groups(screen.sides).map((teams) => table(screen, score, teams));
  const winners = score.winners.map((team) => screen.sides[team].name);
  const won = t("sheet.won", { count: winners.length, names: list(winners) });
  return [
    winners.length > 0 && h("p", {}, h("b", {}, won)),
    tables.length > 1 && standings(screen, score),
    tables,
  ];
}

/** This game, and under it those that were played at this table before, the latest first. */
export function scoreSheet(screen) {
  const { score, earlier, view, names } = screen;
  const caught = view.players.map(({ left }, seat) => {
    const who = t("sheet.held", { name: names[seat] });
    return left.length > 0 && h("p.caught", {}, who, " ", withSuits(left.join(" ")));
  });
  const nothingYet = h("p", {}, t(earlier.length ? "sheet.new_game" : "sheet.none"));
  const section = (title, ...parts) => h("section", {}, h("h2", {}, title), parts);
  return [
    section(t("sheet.title"), score.rounds.length ? game(screen, score) : nothingYet, caught),
    earlier.map((old, n) => section(t("sheet.game", { number: n + 1 }), game(screen, old))).reverse(),
  ];
}
