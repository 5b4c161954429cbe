// The first page: choose the rules, name the seats and hand out the links.

import { face } from "./cards.js";
import { $, fill, h } from "./dom.js";

function drawSeats() {
  const seats = Array.from({ length: Number($("players").value) }, (_, seat) =>
    h("label", {}, `Seat ${seat + 1}`, h("input", { maxlength: 30, placeholder: "Bot" })),
  );
  fill($("seats"), seats);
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

$("players").onchange = drawSeats;
fill($("fan"), ["KS", "KH", "KC", "KD", "JK"].map(face));
drawSeats();
drawLinks();

const sheets = await (await fetch("presets")).json();
$("preset").append(...Object.keys(sheets).map((name) => h("option", {}, name)));
$("preset").onchange = () => ($("sheet").innerHTML = sheets[$("preset").value]);
$("preset").onchange();
