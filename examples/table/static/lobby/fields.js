// The house rules as a form: a field for each option, with its problems and warnings beside it.

import { $, fill, h } from "../dom.js";
import { t } from "../words.js";
import { edit } from "./editors.js";

function field({ name, label, help, editor }, value, set) {
  const controls = edit(editor, label, value, (next) => set(name, next));
  const title = h("b", {}, label);
  return h(
    "div.field",
    { id: `field-${name}`, role: "group", "aria-label": label },
    editor.type === "switch" ? h("label.check", {}, controls, title) : [title, controls],
    h("small", {}, help),
    h("div", { id: `${name}-notes` }),
  );
}

export function drawFields(fields, values, set) {
  const wasOpen = [...$("fields").children].map(({ open }) => open);
  const groups = [...new Set(fields.map(({ group }) => group))].map((group, n) => {
    const inside = fields.filter((it) => it.group === group && it.name !== "players");
    const drawn = inside.map((it) => field(it, values[it.name], set));
    return h("details", { open: wasOpen[n] === true && "" }, h("summary", {}, group), drawn);
  });
  $("fields").replaceChildren(...groups);
}

export const notes = (kind, list) => list.map(({ message }) => h(`p.${kind}`, {}, message));

/** An empty box or a number out of range needs only the limits. */
function outOfRange(field) {
  const box = field?.querySelector("input:invalid");
  return box && [{ message: t("form.range", { least: +box.min, most: +box.max }) }];
}

/** Show the fields that apply or are at fault, each with what the server says about it. */
export function markFields(fields, { applies, problems, advice }) {
  for (const { name } of fields) {
    const about = (list) => list.filter(({ options }) => options.includes(name));
    const faults = about(problems);
    const warnings = name === "players" ? [] : about(advice); // The foot of the form has them all.
    const field = $(`field-${name}`);
    const told = faults.length ? (outOfRange(field) ?? faults) : [];
    fill($(`${name}-notes`), notes("problem", told), notes("advice", warnings));
    if (!field) continue;
    // A field is not whisked away from under the cursor.
    field.hidden = !(applies.includes(name) || faults.length || field.matches(":focus-within"));
    if (faults.length) $("house-rules").open = field.closest("details").open = true;
  }
}
