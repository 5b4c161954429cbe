// The controls for an option's value. The server says which, and they nest: a table of lists, say.

import { h } from "../dom.js";
import { t } from "../words.js";

/** Controls that show `value`, and call `set` with each new one. */
export const edit = (editor, name, value, set) => EDITORS[editor.type](editor, name, value, set);

/** By option, the number that suits the rules so far. The server's reviews keep it up to date. */
export const starts = {};

/** What a new entry starts as. Its first box is ticked, since with none it would do nothing. */
function blank({ type, option, least, words, other }) {
  if (type === "either") return blank(other);
  const [number, word] = [starts[option] ?? Math.max(least, 0), words?.[0][0]];
  return { number, one: word, any: [word], list: [], table: {} }[type];
}

function menu(words, name, value, set) {
  const options = words.map(([word, label]) => h("option", { value: String(word) }, label));
  const select = h("select", { "aria-label": name }, options);
  select.value = String(value);
  select.onchange = () => set(words[select.selectedIndex][0]);
  return select;
}

function box(name, checked, set) {
  const input = h("input", { type: "checkbox", "aria-label": name, checked: checked && "" });
  input.onchange = () => set(input.checked);
  return input;
}

function press(text, name, act) {
  return Object.assign(h("button", { type: "button", "aria-label": name }, text), { onclick: act });
}

function row(name, remove, ...children) {
  return h("div.entry", {}, children, press("×", t("form.remove", { what: name }), remove));
}

/** Controls whose number varies. `reshape` sets a value that needs other ones, and draws those. */
function varying(set, children) {
  const parent = h("div.entries");
  const draw = () => parent.replaceChildren(...children(reshape));
  function reshape(value, focusOn = ":scope > :last-child") {
    set(value);
    draw();
    parent.querySelector(focusOn).focus();
  }
  draw();
  return parent;
}

const EDITORS = {
  switch: (_, name, value, set) => box(name, value, set),

  one: ({ words }, name, value, set) => menu(words, name, value, set),

  number({ least, most }, name, value, set) {
    const limits = { type: "number", min: least, max: most, required: "" };
    const input = h("input", { ...limits, value, "aria-label": name });
    // An empty box must be refused, and the library would read a blank as "left out".
    input.oninput = () => set(input.value || "?");
    return input;
  },

  any({ words }, _, value, set) {
    const chosen = new Set(value);
    const boxes = words.map(([word, label]) => {
      function toggle(on) {
        if (on) chosen.add(word);
        else chosen.delete(word);
        set([...chosen]);
      }
      return h("label.check", {}, box(label, chosen.has(word), toggle), label);
    });
    return h("div.row", {}, boxes);
  },

  either({ words, other }, name, value, set) {
    const keep = (next) => set((value = next));
    return varying(keep, (reshape) => {
      const isWord = words.some(([word]) => word === value);
      const kinds = [["", t(`form.${other.type}`)], ...words];
      const choose = (word) => reshape(word === "" ? blank(other) : word, "select");
      const chooser = menu(kinds, name, isWord ? value : "", choose);
      return isWord ? [chooser] : [chooser, edit(other, name, value, keep)];
    });
  },

  list({ item }, name, value, set) {
    const keep = (next) => set((value = next));
    return varying(keep, (reshape) => [
      ...value.map((entry, n) => {
        const label = `${name} ${n + 1}`;
        const change = (next) => keep(value.map((old, at) => (at === n ? next : old)));
        const remove = () => reshape(value.filter((_, at) => at !== n));
        return row(label, remove, edit(item, label, entry, change));
      }),
      press(t("form.add"), false, () => reshape([...value, value.at(-1) ?? blank(item)])),
    ]);
  },

  table({ keys, entry, entries }, name, value, set) {
    const keep = (next) => set((value = next));
    const editorOf = (key) => entries?.[key] ?? entry;
    return varying(keep, (reshape) => {
      const rows = keys.filter(([key]) => key in value).map(([key, label]) => {
        const change = (next) => keep({ ...value, [key]: next });
        function remove() {
          const { [key]: _, ...others } = value;
          reshape(others);
        }
        const controls = edit(editorOf(key), `${name}: ${label}`, value[key], change);
        return row(label, remove, h("span.key", {}, label), controls);
      });
      const unused = [["", t("form.add")], ...keys.filter(([key]) => !(key in value))];
      const add = (key) => reshape({ ...value, [key]: blank(editorOf(key)) });
      return [...rows, menu(unused, `${name}: ${t("form.add")}`, "", add)];
    });
  },
};
