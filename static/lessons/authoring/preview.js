// The lesson's own page in a frame. The next one loads out of sight, so nothing flickers or jumps.
import { create } from "../lesson/words.js";

const pane = document.getElementById("preview");
let shown, loading, wantedLine;

// The next preview scrolls to the block at this line.
export const lookAt = (line) => (wantedLine = line);

export function refreshPreview({ mistakes }) {
  pane.querySelector(".box").hidden = !mistakes;
  loading?.remove();
  loading = undefined;
  if (mistakes) return;
  const frame = (loading = create("iframe", { src: pane.dataset.url, title: pane.dataset.title, className: "loading" }));
  frame.addEventListener("load", () => show(frame), { once: true });
  pane.append(frame);
}

function show(frame) {
  const page = frame.contentDocument;
  loading = undefined;
  // The network or the login has gone, or a co-author has just saved a mistake.
  if (!page?.querySelector("main.preview")) return frame.remove();
  const blocks = [...page.querySelectorAll("[data-line]")];
  const wanted = blocks.findLast((block) => Number(block.dataset.line) <= wantedLine);
  const top = wanted ? wanted.getBoundingClientRect().top : (shown?.contentWindow.scrollY ?? 0);
  const focused = shown === document.activeElement && shown.contentDocument.activeElement.id;
  frame.contentWindow.scrollTo({ top, behavior: "instant" });
  frame.className = "";
  shown?.remove();
  [shown, wantedLine] = [frame, undefined];
  if (focused) page.getElementById(focused)?.focus({ preventScroll: true });
  // A link would replace the preview with a page that cannot be framed.
  for (const link of page.querySelectorAll("a[href]:not([href^='#'])")) link.target = "_blank";
}
