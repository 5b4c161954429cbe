// A box for the name at each seat.

import { $, fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";

function partners(seat, teams) {
  const others = teams.find((team) => team.includes(seat))?.filter((other) => other !== seat);
  if (!others) return "";
  const seats = others.map((other) => other + 1).join(", ");
  return seats ? t("lobby.with", { seats }) : t("lobby.alone");
}

// By seat. A name outlasts its box, so a smaller table and back loses none.
const typed = recall("names", []);
$("seats").oninput = () => remember("names", Object.assign(typed, typedNames()));

/** What has been typed stays. `teams` is empty until the server has said who plays with whom. */
export function drawSeats(count, teams) {
  const seats = Array.from({ length: count }, (_, seat) => {
    const value = typed[seat] ?? "";
    const input = h("input", { value, placeholder: "Bot", dir: "auto", autocomplete: "off" });
    const title = t("lobby.seat", { number: seat + 1 });
    return h("label", {}, `${title} `, h("small", {}, partners(seat, teams)), input);
  });
  fill($("seats"), seats);
}

export const typedNames = () => [...$("seats").querySelectorAll("input")].map(({ value }) => value);
