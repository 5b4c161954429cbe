// The first page: choose the rules, name the seats and hand out the links.

import { face } from "./cards.js";
import { $, fill, h } from "./dom.js";

const chosen = () => `presets/${$("preset").value}/${$("players").value}`;

/** The server says what these rules are, and who plays with whom under them. */
async function drawSeats() {
  const asked = chosen();
  const { html, teams } = await (await fetch(asked)).json();
  if (asked !== chosen()) return;
  const seats = teams.flat().map((_, seat) => {
    const partners = teams.find((team) => team.includes(seat)).filter((other) => other !== seat);
    const side = partners.length ? `with seat ${partners.map((n) => n + 1).join(", ")}` : "alone";
    const input = h("input", { maxlength: 30, placeholder: "Bot" });
    return h("label", {}, `Seat ${seat + 1} `, h("small", {}, side), input);
  });
  fill($("seats"), seats);
  $("sheet").innerHTML = html;
}

function invitation({ name, link }) {
  const address = new URL(link, location.href).href;
  const box = h("input", { readonly: "", value: address, "aria-label": `Link for ${name}` });
  box.onfocus = () => box.select();
  const open = h("a.primary", { href: address, target: "_blank" }, "Sit down");
  return h("li", {}, h("b", {}, name), box, open);
}

function drawLinks() {
  const links = JSON.parse(sessionStorage.links ?? "[]"); // They outlive a reload of this page.
  $("links").replaceChildren(...links.map(invitation));
  $("invitations").hidden = !links.length;
}

$("form").onsubmit = async (event) => {
  event.preventDefault();
  const names = [...$("seats").querySelectorAll("input")].map((input) => input.value);
  try {
    const response = await fetch("tables", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ preset: $("preset").value, names }),
    });
    const answer = await response.json();
    $("problem").textContent = response.ok ? "" : answer.message;
    if (!response.ok) return;
    sessionStorage.links = JSON.stringify(answer);
    drawLinks();
    $("invitations").scrollIntoView();
  } catch {
    $("problem").textContent = "The server does not answer. Try again in a moment.";
  }
};

$("preset").onchange = $("players").onchange = drawSeats;
fill($("fan"), ["KS", "KH", "KC", "KD", "JK"].map(face));
drawLinks();

const presets = await (await fetch("presets")).json();
$("preset").append(...presets.map((name) => h("option", {}, name)));
await drawSeats();
