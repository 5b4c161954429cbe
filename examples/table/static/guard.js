// The guard against double taps. The second tap of two lands on whatever the first has put under
// the finger, so a control with the class "acts" is deaf until the page has been still a moment.

const MOMENT = 500;
let timer;

/** Deaf until `settle` is called, as while the server is being waited for. */
export function hold() {
  clearTimeout(timer);
  document.body.dataset.guard = "holding";
}

/** Deaf for a moment from now. */
export function settle() {
  clearTimeout(timer);
  document.body.dataset.guard = "settling";
  timer = setTimeout(release, MOMENT);
}

/** Cut that moment short, since the player has plainly moved on. */
export function release() {
  if (document.body.dataset.guard === "settling") delete document.body.dataset.guard;
}

function swallow(event) {
  if (!document.body.dataset.guard || !event.target.closest(".acts")) return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("click", swallow, { capture: true });
