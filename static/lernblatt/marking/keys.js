// The keys press the form's own buttons. They work only while the focus is in it, and never in a field.
const form = document.getElementById("pile");
const { comment, points } = form.elements;
let sent = false;

form.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.key === "Escape") return form.focus();
  if (event.target === comment || event.target === points) return;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const control = key === "K" ? comment : form.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!control) return;
  event.preventDefault();
  // A key that was meant for the next answer must not mark this one again.
  if (control === comment) comment.focus();
  else if (!sent) control.click();
});

form.addEventListener("submit", () => (sent = true));
addEventListener("pageshow", () => (sent = false));
addEventListener("beforeunload", (event) => {
  if (!sent && comment.value !== comment.defaultValue) event.preventDefault();
});
