// The lesson's own page in a frame. The next one loads out of sight, so nothing flickers or jumps.
import { create } from "../lesson/words.js";

const pane = document.getElementById("preview");
let shown, loading;

// While a part of the block can be seen, the preview stays where the author has scrolled it.
function reveal({ contentDocument: page, contentWindow: view }, line) {
  const block = [...page.querySelectorAll("[data-line]")].findLast((block) => Number(block.dataset.line) <= line);
  if (!block) return;
  const { top, bottom } = block.getBoundingClientRect();
  if (bottom < 0 || top > view.innerHeight * 0.75) view.scrollBy({ top, behavior: "instant" });
}

// It brings the block at `line` into sight.
export function refreshPreview({ mistakes, line }) {
  pane.querySelector(".box").hidden = !mistakes;
  loading?.remove();
  loading = undefined;
  if (mistakes) return;
  const frame = (loading = create("iframe", { src: pane.dataset.url, title: pane.dataset.title, className: "loading" }));
  frame.addEventListener("load", () => show(frame, line), { once: true });
  pane.append(frame);
}

function show(frame, line) {
  const page = frame.contentDocument;
  loading = undefined;
  // The network or the login has gone, or a co-author has just saved a mistake.
  if (!page?.querySelector("main.preview")) return frame.remove();
  const focused = shown === document.activeElement && shown.contentDocument.activeElement.id;
  frame.contentWindow.scrollTo({ top: shown?.contentWindow.scrollY ?? 0, behavior: "instant" });
  reveal(frame, line);
  frame.className = "";
  shown?.remove();
  shown = frame;
  if (focused) page.getElementById(focused)?.focus({ preventScroll: true });
  // A link would replace the preview with a page that cannot be framed.
  for (const link of page.querySelectorAll("a[href]:not([href^='#'])")) link.target = "_blank";
}
