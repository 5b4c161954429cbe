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
  if (modern || document.execCommand("copy")) control.textContent = t("hosting.copied");
}

async function reseat(host, { seat, name }, bot, problem) {
  if (!confirm(t(bot ? "hosting.to_bot?" : "hosting.renew?", { name }))) return;
  hold();
  const answer = await ask("seats", { host, seat, bot });
  settle();
  if (refused(answer)) return void (problem.textContent = answer.message);
  const relink = (it) => (it.seat === seat ? { ...it, link: answer.link } : it);
  const mend = (it) => (it.host === host ? { ...it, seats: it.seats.map(relink) } : it);
  change((all) => all.map(mend));
  $("hosting").focus({ preventScroll: true });
}

function invitation(host, person) {
  const problem = h("p.problem", { role: "alert" });
  const renew = button("button.acts", "hosting.renew", () => reseat(host, person, false, problem));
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
    button("button.acts", "hosting.to_bot", () => reseat(host, person, true, problem)),
  ];
  return h("li", {}, name, box, h("div.row", {}, controls), problem);
}

function table({ host, seats, made }, open) {
  const when = new Date(made).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  const who = seats.map(({ name }, n) => [n > 0 && ", ", h("bdi", {}, name)]);
  const forget = button("button.acts", "hosting.forget", () => {
    if (confirm(t("hosting.forget?"))) change((all) => all.filter((it) => it.host !== host));
  });
  return h(
    "details.table",
    { open: open && "", "data-made": made },
    h("summary.acts", {}, who, " ", h("small", {}, when)),
    h("ul", {}, seats.map((person) => invitation(host, person))),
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
