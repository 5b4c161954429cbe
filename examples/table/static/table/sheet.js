// The score sheet: the last round item by item, under the earlier rounds' totals.

import { plural, withSuits } from "../cards.js";
import { h } from "../dom.js";
import { figure, lang, t } from "../words.js";

export const WIDE = matchMedia("(min-width: 640px)");

/** The last round's rows: each has a title, every team's points, and for books how many. */
function items({ view, sides }, { rounds, books }) {
  const each = (item) => rounds.at(-1).teams.map((team) => team[item]);
  const item = (name) => [t(`sheet.${name}`), each(name)];
  const kinds = new Map(); // Red and black books of sevens share a name, and so a row.
  for (const { team, name, count, points } of books) {
    if (!kinds.has(name)) kinds.set(name, [name, sides.map(() => 0), sides.map(() => 0)]);
    const [, earned, counts] = kinds.get(name);
    earned[team] += points;
    counts[team] += count;
  }
  const need = view.rules.red_threes_need;
  const why = t(need === "opening" ? "sheet.no_meld" : "sheet.no_book", { ranks: plural(need) });
  const against = [t("sheet.red_threes.against"), need && h("small", {}, why)];
  return [
    item("melded"),
    ...kinds.values(),
    [t("sheet.red_threes"), each("red_threes").map((points) => Math.max(points, 0))],
    [against, each("red_threes").map((points) => Math.min(points, 0))],
    ...["going_out", "left", "adjustment"].map(item),
  ].filter(([, points]) => points.some(Boolean));
}

function table(screen, score, teams) {
  function row(kind, title, points, counts = []) {
    const count = (team) => counts[team] > 0 && h("small", {}, `(${counts[team]}) `);
    const cells = teams.map((team) => h("td", {}, count(team), figure(points[team])));
    return h(`tr.${kind}`, {}, h("th", { scope: "row" }, title), cells);
  }
  const rounds = score.rounds.map(({ out_seat, teams }, n) => {
    const name = screen.names[out_seat];
    const ending = h("small", {}, t(name ? "sheet.out" : "sheet.stock", { name }));
    return row("round", [t("round", { number: n + 1 }), ending], teams.map(({ total }) => total));
  });
  const details = items(screen, score).map((item) => row("item", ...item));
  const heads = teams.map((team) => {
    const names = screen.sides[team].seats.map((seat) => h("bdi", {}, screen.names[seat]));
    return h("th", { scope: "col" }, names);
  });
  const total = row("total", t("sheet.total"), score.totals);
  const style = `--sides: ${teams.length}`;
  return h("table", { style }, h("tr", {}, h("td"), heads), rounds, details, total);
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
    const name = h("th", { scope: "row" }, h("bdi", {}, screen.sides[team].name));
    return h("tr", {}, name, h("td", {}, figure(totals[team])));
  });
  return h("table.standings", {}, rows);
}

function game(screen, score) {
  const tables = groups(screen.sides).map((teams) => table(screen, score, teams));
  const winners = score.winners.map((team) => screen.sides[team].name);
  const names = new Intl.ListFormat(lang).format(winners);
  const won = t("sheet.won", { count: winners.length, names });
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
