// What every page needs: htmx's manners, announcements, dialogs, and the way to the reader's preferences.
const page = document.documentElement;
const status = document.getElementById("reader-status");
const on = (name, listener) => document.addEventListener(name, listener);

on("announce", ({ detail }) => {
  // Emptied first, or a screen reader stays silent when the same words come twice.
  status.textContent = "";
  setTimeout(() => (status.textContent = detail), 50);
});

// htmx restores focus by id. If the focused element is gone for good, its replacement takes the focus.
let focused;
on("htmx:beforeSwap", () => (focused = document.activeElement));
on("htmx:afterSettle", ({ target }) => {
  if (focused?.isConnected !== false || document.activeElement !== document.body) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
});

const failure = document.getElementById("request-failed");
on("htmx:afterRequest", ({ target, detail }) => {
  if (detail.successful) failure.hidden = true;
  else if (detail.failed && !target.closest("[data-own-errors]")) failure.hidden = false;
});
on("htmx:sendError", ({ target }) => (failure.hidden &&= Boolean(target.closest("[data-own-errors]"))));

// While capturing, so that the question comes before htmx sends anything.
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (!question || confirm(question)) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

on("click", async (event) => {
  const control = event.target.closest("[data-opens], [data-print], [data-preferences], #request-failed");
  if (!control) return;
  event.preventDefault();
  if (control === failure) failure.hidden = true;
  else if ("opens" in control.dataset) document.getElementById(control.dataset.opens).showModal();
  else if ("print" in control.dataset) print();
  else (await import(status.dataset.panel)).respondTo(control);
});

const followLineFocus = () => "lineFocus" in page.dataset && import(status.dataset.lineFocus);
on("preferences", followLineFocus);
followLineFocus();
