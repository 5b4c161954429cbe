// The rules that the host is choosing. The server judges each change.

import { $, fill, h } from "../dom.js";
import { t } from "../words.js";
import { ask, refused } from "./ask.js";
import { drawFields, markFields, notes } from "./fields.js";
import { drawSeats } from "./seats.js";

let form; // The presets, the bots' skills and the fields.
let base; // Every option, as the preset or the file has it at a table of this size.
let edits = {}; // The options that the host has set.
let review; // What the server said of the last rules that could be played.
let preset = "basic"; // Empty for a file.
let ownCount; // A number of players that the host has chosen, which outlasts a change of preset.
let checks = 0; // Answers may overtake one another, and only the last counts.
let starting; // A preset or a file that is on its way.

/** A preset goes by its name, so that the library fits its teams and decks to the table. */
const chosen = () => ({ ...(preset ? { preset } : base), ...(ownCount && { players: ownCount }), ...edits });

export function showRefusal({ problems, message }) {
  const beside = problems?.every(({ options }) => options.some((name) => name in base));
  $("problem").textContent = beside ? t("lobby.mend") : message;
  if (!problems) return;
  markFields(form.fields, { applies: review.applies, problems, advice: [] });
  fill($("advice"));
}

function showReview(answer) {
  review = answer;
  markFields(form.fields, { ...review, problems: [] });
  fill($("advice"), notes("advice", review.advice));
  drawSeats(review.values.players, review.teams);
  $("sheet").innerHTML = review.sheet;
  $("problem").textContent = "";
}

/** The server's answer on the rules as they stand, once it has been shown. */
async function check() {
  const mine = ++checks;
  const answer = await ask("rules", chosen());
  if (mine === checks) (refused(answer) ? showRefusal : showReview)(answer);
  return answer;
}

function set(name, value) {
  edits[name] = value;
  check();
}

function draw() {
  const option = (value, text) => h("option", { value }, text);
  const presets = form.presets.map((name) => option(name, t(`preset.${name}`) ?? name));
  const { least, most } = form.fields.find(({ name }) => name === "players").editor;
  const counts = Array.from({ length: most - least + 1 }, (_, n) => option(least + n, least + n));
  const values = { ...base, ...chosen() };
  const skill = $("skill").value || form.skills.at(-1);
  fill($("preset"), presets, !preset && option("", t("lobby.from_file")));
  fill($("players"), counts);
  fill($("skill"), form.skills.map((name) => option(name, t(`skill.${name}`))));
  [$("preset").value, $("players").value, $("skill").value] = [preset, ownCount ?? base.players, skill];
  drawFields(form.fields, values, set);
}

/** Take every value from a preset or a file. */
function adopt(answer, source) {
  checks += 1;
  if (source !== preset || !source) edits = {};
  [review, base, preset] = [answer, answer.values, source];
  draw();
  return check();
}

async function choosePreset() {
  const [name, players] = [$("preset").value, ownCount];
  if (!name) return check();
  const answer = await ask("rules", { preset: name, players });
  if (name !== $("preset").value || players !== ownCount) return;
  if (refused(answer)) {
    $("preset").value = preset; // The form never shows rules other than those it would use.
    return showRefusal(answer);
  }
  adopt(answer, name);
}

/** The seats follow at once, so the table is of the size shown whatever the server does. */
function choosePlayers(count) {
  ownCount = count;
  drawSeats(count, []);
  starting = choosePreset();
}

async function loadFile() {
  const [file] = $("file").files;
  if (!file) return;
  const answer = await ask("rules/file", file);
  $("file").value = ""; // So that the same file can be mended and chosen again.
  const detail = answer.message;
  $("file-problem").textContent = refused(answer) ? t("lobby.not_loaded", { detail }) : "";
  if (refused(answer)) return;
  ownCount = undefined;
  adopt(answer, "");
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
  const answers = await Promise.all([ask("form"), base ? {} : ask("rules", { preset })]);
  const failure = answers.find(refused);
  if (failure) {
    $("problem").textContent = failure.message;
    return void setTimeout(loadForm, 2000);
  }
  form = answers[0];
  if (!base) return adopt(answers[1], preset);
  draw();
  await check();
}

$("preset").onchange = () => (starting = choosePreset());
$("players").onchange = () => choosePlayers(Number($("players").value));
$("load").onclick = () => $("file").click();
$("file").onchange = () => (starting = loadFile());
$("save").onclick = saveFile;
