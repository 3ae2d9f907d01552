// A clear band across a dimmed page. It follows the pointer, the keyboard's focus and the caret,
// and otherwise stays put, so that scrolling moves the text through it.
const band = Object.assign(document.createElement("div"), { className: "line-focus" });
document.body.append(band);

function moveTo({ top, height }) {
  band.style.top = `${top + height / 2}px`;
  band.style.minHeight = `${height + 16}px`;
}

for (const name of ["pointermove", "pointerdown"]) {
  document.addEventListener(name, ({ clientY }) => moveTo({ top: clientY, height: 0 }), { passive: true });
}

// A frame later, when the browser has scrolled the element into view.
document.addEventListener("focusin", ({ target }) =>
  requestAnimationFrame(() => target.tabIndex >= 0 && moveTo(target.getBoundingClientRect())),
);

document.addEventListener("selectionchange", () => {
  if (!document.activeElement.isContentEditable || !getSelection().rangeCount) return;
  const caret = getSelection().getRangeAt(0).getBoundingClientRect();
  if (caret.height) requestAnimationFrame(() => moveTo(caret));
});
