// The host's tables, which this browser keeps: each seat's link, and who plays it.

import { $, h } from "../dom.js";
import { hold, settle } from "../guard.js";
import { recall, remember } from "../memory.js";
import { lang, t } from "../words.js";
import { ask, refused } from "./ask.js";

const THIS_MACHINE = /^(.*\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/;

export const tables = () => recall("tables", []);

/** The list is read afresh for each change, since another tab may have added to it. */
function change(how) {
  remember("tables", how(tables()));
  drawTables();
}

export const addTable = (table) => change((all) => [{ ...table, made: Date.now() }, ...all]);

function button(selector, key, onclick) {
  return Object.assign(h(selector, {}, t(key)), { onclick });
}

async function copy(box, control) {
  box.select();
  // A page that came by plain HTTP from another machine has only the older way.
  const modern = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
  const copied = modern || document.execCommand("copy");
  control.textContent = t(copied ? "hosting.copied" : "hosting.by_hand");
}

async function reseat(request, problem) {
  hold();
  const answer = await ask("seats", request);
  settle();
  if (refused(answer)) return void (problem.textContent = answer.message);
  const seated = (seats) => [...seats.filter(({ seat }) => seat !== answer.seat), answer];
  const mend = (it) => (it.host === request.host ? { ...it, seats: seated(it.seats) } : it);
  change((all) => all.map(mend));
  $("hosting").focus({ preventScroll: true });
}

/** A seat that began as a bot's. */
function vacancy(host, seat) {
  const [problem, bot] = [h("p.problem", { role: "alert" }), `Bot ${seat + 1}`];
  const give = button("button.acts", "hosting.give", () => {
    const name = prompt(t("hosting.give?", { name: bot }));
    if (name !== null) reseat({ host, seat, bot: false, name }, problem);
  });
  return h("li", {}, h("bdi", {}, bot), h("div.row", {}, give), problem);
}

function invitation(host, person) {
  const problem = h("p.problem", { role: "alert" });
  const handOver = (key, bot) => button("button.acts", key, () => {
    if (confirm(t(`${key}?`, person))) reseat({ host, seat: person.seat, bot }, problem);
  });
  const renew = handOver("hosting.renew", false);
  const name = h("bdi", {}, person.name);
  if (!person.link) {
    return h("li", {}, name, h("p", {}, t("hosting.bot_plays")), h("div.row", {}, renew), problem);
  }
  const href = new URL(person.link, location.href).href;
  const label = t("hosting.link", { name: person.name });
  const box = h("input", { readonly: "", value: href, "aria-label": label });
  box.onfocus = () => box.select();
  const controls = [
    button("button.primary", "hosting.copy", ({ target }) => copy(box, target)),
    h("a.button.primary.acts", { href, target: "_blank" }, t("hosting.sit")),
    renew,
    handOver("hosting.to_bot", true),
  ];
  return h("li", {}, name, box, h("div.row", {}, controls), problem);
}

function table({ host, players = 0, seats, made }, open) {
  seats.sort((a, b) => a.seat - b.seat);
  const vacant = [...Array(players).keys()].filter((n) => !seats.some(({ seat }) => seat === n));
  const when = new Date(made).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  const who = seats.map(({ name }, n) => [n > 0 && ", ", h("bdi", {}, name)]);
  const forget = button("button.acts", "hosting.forget", () => {
    if (confirm(t("hosting.forget?"))) change((all) => all.filter((it) => it.host !== host));
  });
  return h(
    "details.table",
    { open: open && "", "data-made": made },
    h("summary.acts", {}, who, " ", h("small", {}, when)),
    h("ul", {}, seats.map((it) => invitation(host, it)), vacant.map((n) => vacancy(host, n))),
    forget,
  );
}

export function drawTables() {
  const open = [...$("tables").querySelectorAll("[open]")].map(({ dataset }) => +dataset.made);
  const drawn = tables().map((it, n) => table(it, n === 0 || open.includes(it.made)));
  $("tables").replaceChildren(...drawn);
  $("hosting").hidden = !drawn.length;
  $("local").hidden = !THIS_MACHINE.test(location.hostname);
}

window.addEventListener("storage", drawTables);
