// Ties the editor together: the source, its saving, its mistakes and its preview.
import { session } from "../lesson/session.js";
import { announce, create } from "../lesson/words.js";
import { offerInsertions } from "./inserting.js";
import { Manuscript } from "./manuscript.js";
import { refreshPreview } from "./preview.js";
import { endOfLine, lineAt, openSource } from "./source.js";

const [form, problems, clash, flip, publish] = ["manuscript", "problems", "clash", "flip", "publish"].map((id) =>
  document.getElementById(id),
);
const source = openSource(form.elements.source, () => manuscript.changed());
const manuscript = new Manuscript(form, source, { saved, overtaken });

function saved(stored) {
  const heading = () => problems.querySelector(".box-title")?.textContent;
  const before = heading();
  problems.innerHTML = stored.problems;
  if (heading() && heading() !== before) announce(heading());
  showState();
}

function showState() {
  const lines = [...problems.querySelectorAll("[data-line]")].map((link) => Number(link.dataset.line));
  source.mark(lines);
  refreshPreview({ mistakes: lines.length > 0, line: lineAt(source.text, source.selection.to) });
}

function overtaken(theirs) {
  const mine = new Set(source.text.split("\n"));
  const lines = theirs.source.split("\n").map((line) => create(mine.has(line) ? "span" : "mark", { textContent: `${line}\n` }));
  const listing = clash.querySelector("pre");
  listing.replaceChildren(...lines);
  clash.hidden = false;
  listing.scrollTop = listing.querySelector("mark")?.offsetTop - listing.clientHeight / 2;
}

function goToLine(line) {
  flip.ariaPressed = false;
  source.goTo(endOfLine(source.text, Number(line)));
}

clash.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const caret = source.selection.to;
  if (target.value === "theirs") source.replace(0, source.text.length, manuscript.theirs.source, 0);
  clash.hidden = true;
  source.goTo(Math.min(caret, source.text.length));
  manuscript.settle();
});

problems.addEventListener("click", (event) => {
  const line = event.target.closest("[data-line]")?.dataset.line;
  if (!line) return;
  event.preventDefault();
  goToLine(line);
});

flip.addEventListener("click", () => (flip.ariaPressed = flip.ariaPressed !== "true"));

// What is checked must be what the author sees. If it cannot be saved, the status line says why.
publish.addEventListener("submit", async (event) => {
  event.preventDefault();
  await manuscript.flush();
  if (!manuscript.unsaved) publish.submit();
  else if (manuscript.theirs) clash.focus();
  else announce(document.getElementById("lesson.status").textContent);
});

addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  manuscript.flush();
});
addEventListener("pagehide", () => manuscript.save());
addEventListener("beforeunload", (event) => manuscript.atRisk && !session.left && event.preventDefault());

offerInsertions(form, source);
showState();
manuscript.adopt();
const linked = location.hash.match(/^#line-(\d+)$/);
if (linked) goToLine(linked[1]);
