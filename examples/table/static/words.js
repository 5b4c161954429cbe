// The pages' own sentences, in the reader's language. Those about the game come from the library.

import { $, h } from "./dom.js";
import { recall, remember } from "./memory.js";

const LANGUAGES = { en: "English", pt: "Português" }; // Each has a file in words/.

// All are fetched at once, so that the switch works even while the line is down.
const files = Object.keys(LANGUAGES).map(async (code) => {
  return [code, await (await fetch(`words/${code}.json`)).json()];
});
const WORDS = Object.fromEntries(await Promise.all(files));

const address = new URL(location);
const tags = [address.searchParams.get("lang"), recall("lang"), ...navigator.languages];
const wishes = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
export let lang = wishes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";

export const figure = (number) => number.toLocaleString(lang);

/** A sentence, or undefined if there is none. A `count` chooses among plural forms. */
export function t(key, values = {}) {
  const entry = WORDS[lang][key];
  const form = entry?.other ? entry[new Intl.PluralRules(lang).select(values.count)] : entry;
  return (form ?? entry?.other)?.replace(/\{(\w+)\}/g, (_, name) => {
    return typeof values[name] === "number" ? figure(values[name]) : values[name];
  });
}

function translatePage() {
  document.documentElement.lang = lang;
  document.title = t("title");
  for (const it of document.querySelectorAll("[data-t]")) it.textContent = t(it.dataset.t);
  for (const it of document.querySelectorAll("[data-t-label]")) {
    it.setAttribute("aria-label", t(it.dataset.tLabel));
  }
}

/** Translate the page now, and again, with a call of `changed`, whenever its switch is used. */
export function offerLanguages(changed) {
  for (const [code, name] of Object.entries(LANGUAGES)) {
    $("language").append(h("option", { value: code, "aria-label": name }, code.toUpperCase()));
  }
  $("language").value = lang;
  $("language").onchange = () => {
    remember("lang", (lang = $("language").value));
    address.searchParams.delete("lang"); // Or a reload would undo the choice.
    history.replaceState(null, "", address);
    translatePage();
    changed();
  };
  translatePage();
}
