// The rules that the host is choosing: a preset or a file, and changes to it. The server judges.

import { $, fill, h, same } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";
import { ask, refused } from "./ask.js";
import { starts } from "./editors.js";
import { drawFields, markFields, notes } from "./fields.js";
import { drawSeats, typedNames } from "./seats.js";

// All that the host has chosen, which the browser keeps. `preset` is empty for the `file`, and
// `players` is the preset's own until the host picks a number. `edits` outlast a change of either.
const choice = recall("rules", { preset: "basic", file: null, players: null, edits: {} });
let form; // The presets, the bots' skills and the fields.
let base; // Every option, as the preset or the file has it at a table of this size.
let review; // What the server said of the last rules that could be played.
let checks = 0; // Answers may overtake one another, and only the last counts.
let starting; // A preset or a file that is on its way.

/** A preset goes by its name, so that the library fits its teams and decks to the table. */
function source({ preset, file, players }) {
  return { ...(preset ? { preset } : file.values), ...(players && { players }) };
}

const chosen = () => ({ ...source(choice), ...choice.edits });

export function showRefusal({ problems, message }) {
  const beside = problems?.every(({ options }) => options.some((name) => $(`${name}-notes`)));
  $("problem").textContent = beside ? t("lobby.mend") : message;
  if (!problems) return;
  markFields(form.fields, { applies: review.applies, problems, advice: [] });
  fill($("advice"));
}

function showReview(answer) {
  review = answer;
  Object.assign(starts, review.starts);
  markFields(form.fields, { ...review, problems: [] });
  fill($("advice"), notes("advice", review.advice));
  drawSeats(review.values.players, review.teams);
  $("sheet").innerHTML = review.sheet;
  $("problem").textContent = "";
}

/** The menu of rules, and what the host has changed in the one that is chosen. */
function showChoice() {
  const { preset, file, edits } = choice;
  const labels = form.fields.filter(({ name }) => name in edits).map(({ label }) => label);
  const entries = form.presets.map((name) => [name, t(`preset.${name}`) ?? name]);
  if (file) entries.push(["", t("lobby.from_file", file)]);
  fill($("preset"), entries.map(([value, name]) => {
    const isEdited = value === preset && labels.length > 0;
    return h("option", { value }, isEdited ? t("lobby.edited", { name }) : name);
  }));
  $("preset").value = preset;
  $("changed").textContent = t("lobby.changed", { labels: labels.join("; ") });
  $("changes").hidden = !labels.length;
  remember("rules", choice);
}

/** The server's answer on the rules as they stand, once it has been shown. */
async function check() {
  const mine = ++checks;
  const answer = await ask("rules", chosen());
  if (mine === checks) (refused(answer) ? showRefusal : showReview)(answer);
  return answer;
}

function set(name, value) {
  choice.edits[name] = value;
  // A box gives its number as text. An option that is put back is no longer a change.
  if (same(value, base[name]) || value === String(base[name])) delete choice.edits[name];
  showChoice();
  check();
}

function draw() {
  const option = (value, text) => h("option", { value }, text);
  const { least, most } = form.fields.find(({ name }) => name === "players").editor;
  const counts = Array.from({ length: most - least + 1 }, (_, n) => option(least + n, least + n));
  const [values, skill] = [{ ...base, ...chosen() }, recall("skill", form.skills.at(-1))];
  fill($("players"), counts);
  fill($("skill"), form.skills.map((name) => option(name, t(`skill.${name}`))));
  [$("players").value, $("skill").value] = [values.players, skill];
  drawSeats(values.players, []);
  showChoice();
  drawFields(form.fields, values, set);
  return check();
}

/** Start from this preset, or from the file. The form never shows rules that it would not use. */
async function startFrom(preset) {
  const { players, file } = choice;
  const answer = await ask("rules", preset ? source({ preset, players }) : file.values);
  if (base && (preset !== $("preset").value || players !== choice.players)) return;
  if (refused(answer)) {
    if (!base && answer.reason && preset !== "basic") {
      // The rules that the browser kept are not ones that this server can play.
      $("problem").before(h("p.problem", {}, answer.message));
      return startFrom("basic");
    }
    showChoice();
    return showRefusal(answer);
  }
  [choice.preset, review, base] = [preset, answer, answer.values];
  await draw();
}

/** A table at which names have been typed keeps its size, unless the host or a file says. */
function keepSeats() {
  if (typedNames().some(Boolean)) choice.players ??= typedNames().length;
}

async function loadFile() {
  const [file] = $("file").files;
  if (!file) return;
  keepSeats();
  const answer = await ask("rules/file", file, { players: choice.players ?? "" });
  $("file").value = ""; // So that the same file can be mended and chosen again.
  const [name, values, detail] = [file.name, answer.values, answer.message];
  $("file-problem").textContent = refused(answer) ? t("lobby.not_loaded", { detail }) : "";
  if (refused(answer) || !($("changes").hidden || confirm(t("lobby.replace?", { name })))) return;
  Object.assign(choice, { preset: "", file: { name, values }, players: values.players, edits: {} });
  [review, base] = [answer, values];
  await draw();
}

async function saveFile() {
  await starting;
  const answer = await check();
  $("file-problem").textContent = refused(answer) ? $("problem").textContent : "";
  if (refused(answer)) return;
  const href = URL.createObjectURL(new Blob([answer.file], { type: "application/toml" }));
  h("a", { href, download: "house-rules.toml" }).click();
}

/** The rules on the form, once any preset or file that is on its way has arrived. */
export async function chosenRules() {
  await starting;
  return chosen();
}

/** Fetch the form in the page's language, keeping what has been chosen. */
export async function loadForm() {
  const answer = await ask("form");
  if (refused(answer)) $("problem").textContent = answer.message;
  else {
    form = answer;
    await startFrom(choice.preset);
  }
  if (refused(answer) || !base) setTimeout(loadForm, 2000);
}

$("preset").onchange = () => {
  keepSeats();
  starting = startFrom($("preset").value);
};
$("players").onchange = () => {
  // The seats follow at once, so the table is of the size shown whatever the server does.
  drawSeats((choice.players = Number($("players").value)), []);
  starting = startFrom($("preset").value);
};
$("skill").onchange = () => remember("skill", $("skill").value);
$("undo").onclick = () => {
  choice.edits = {};
  draw();
};
$("load").onclick = () => $("file").click();
$("file").onchange = () => (starting = loadFile());
$("save").onclick = saveFile;
