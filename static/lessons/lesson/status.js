// The status line shows the worst state that any block is in.
import { announce, word } from "./words.js";

const WORST_FIRST = ["away", "out", "conflict", "long", "refused", "unkept", "offline", "saving", "closed", "late", "saved"];
const line = document.getElementById("lesson.status");
const states = new Map();
let said = "saved";

export function report(source, state) {
  states.set(source, state);
  const worst = WORST_FIRST.find((name) => [...states.values()].includes(name));
  line.hidden = !worst;
  if (!worst || worst === line.dataset.state) return;
  line.dataset.state = worst;
  line.replaceChildren(word(worst));
  // Only trouble and its end are said aloud, or every pause in typing would be interrupted.
  if (worst === "saving") return;
  if (worst !== said) announce(line.textContent);
  said = worst;
}

export function conceal(hidden) {
  document.querySelector(".lesson").hidden = hidden;
  report(document, hidden && "away");
}

line.addEventListener("click", (event) => {
  if (line.dataset.state !== "conflict") return;
  event.preventDefault();
  document.querySelector(".conflict").focus();
});
