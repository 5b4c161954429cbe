// The first page: choose the rules, name the seats and hand out the links.

import { face } from "../cards.js";
import { $, fill } from "../dom.js";
import { hold, settle } from "../guard.js";
import { offerLanguages } from "../words.js";
import { ask, refused } from "./ask.js";
import { addTable, drawTables, tables } from "./hosting.js";
import { chosenRules, loadForm, showRefusal } from "./rules.js";
import { typedNames } from "./seats.js";

// Enter in a box is a click on the form's button, so the guard stops a second one of either.
$("form").onsubmit = async (event) => {
  event.preventDefault();
  if (!typedNames().length) return; // The form has not loaded.
  hold();
  const rules = await chosenRules();
  const answer = await ask("tables", { ...rules, names: typedNames(), skill: $("skill").value });
  settle();
  if (refused(answer)) return showRefusal(answer);
  $("problem").textContent = "";
  $("new").open = false;
  addTable(answer);
  $("hosting").focus();
  $("new").scrollIntoView();
};

// Among the house rules, Enter ends a number. It does not start the game.
$("fields").onkeydown = (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
};

offerLanguages(() => {
  drawTables();
  loadForm();
});
fill($("fan"), ["KS", "KH", "KC", "KD", "JK"].map(face));
$("new").open = !tables().length;
drawTables();
loadForm();
