// Takes over the lesson's forms, each of which also works without scripts.
import { ask, awaitVerdict, check } from "./answering.js";
import { Code } from "./code.js";
import { Draft } from "./draft.js";
import { markOutdated } from "./regions.js";
import { run } from "./running.js";
import { send, session, user } from "./session.js";
import { deliver, shelve, shelved } from "./shelf.js";
import { complain } from "./words.js";

const leftBehind = user ? shelved(user) : [];
const drafts = [...document.querySelectorAll("form[data-draft]")].map(enhance).filter(Boolean);

function enhance(form) {
  const block = form.closest(".block");
  const draft = user && new Draft(form);
  const code = form.querySelector(".code") && new Code(form.querySelector(".code"));

  block.addEventListener("submit", (event) => {
    event.preventDefault();
    const { target, submitter: button } = event;
    if (target !== form) run(form, target.action, inputsOf(target));
    else if (button?.matches("[data-run]")) run(form, button.getAttribute("formaction") ?? form.action, programOf(code, button));
    else if (!draft || block.matches(".block-checklist")) return;
    else if (button?.hasAttribute("formaction")) ask(draft, button);
    else check(draft);
  });
  block.addEventListener("click", (event) => {
    const control = event.target.closest("[formaction], .primary, [data-reset], [data-history], [data-restore]");
    // The second half of a double click would open a second hint, or insist on an unclear answer.
    if (control && event.detail > 1) return event.preventDefault();
    if (control?.matches("[data-reset]")) code.reset();
    if (control?.matches("[data-restore]")) {
      code.replace(control.value);
      code.root.scrollIntoView({ block: "nearest" });
    }
    if (control?.matches("[data-history]")) {
      event.preventDefault();
      toggleHistory(form, control);
    }
  });
  for (const name of ["input", "written"]) form.addEventListener(name, () => markOutdated(block));
  for (const field of form.querySelectorAll(".writing textarea")) writeInOneLine(field);
  awaitVerdict(form);
  return draft;
}

// The button that steps through the code has a name.
const programOf = (code, { name }) => ({ program: code.field.value, ...(name && { [name]: "" }) });

// The form in an output that answers input().
const inputsOf = (form) => [...new FormData(form)].filter(([name]) => name !== "csrfmiddlewaretoken");

async function toggleHistory(form, link) {
  const list = form.closest(".block").querySelector(".history");
  if (list.firstChild) return list.replaceChildren();
  const reply = await send(link.href);
  if (!reply.ok) return complain(form, reply);
  list.innerHTML = reply.text;
  list.querySelector("summary")?.focus();
}

// A blank is a textarea only so that long text wraps. Enter checks, or moves on where an attempt is precious.
function writeInOneLine(field) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const stops = [...field.form.querySelectorAll("textarea, .options :first-child > input, .primary")];
    if ("limited" in field.form.dataset) stops[stops.indexOf(field) + 1]?.focus();
    else if (!event.repeat) field.form.querySelector(".primary")?.click();
  });
  if (CSS.supports("field-sizing", "content")) return;
  const grow = () => {
    field.style.height = "";
    field.style.height = `${field.scrollHeight + 2}px`;
  };
  for (const name of ["input", "written"]) field.addEventListener(name, grow);
  grow();
}

for (const [key, entry] of leftBehind) {
  const draft = drafts.find(({ url }) => url === entry.url);
  const fits = (name) => name in draft.base && !(name in (draft.unsaved ?? {}));
  if (draft && Object.keys(entry.fields).every(fits)) {
    draft.adopt(entry);
    if (!draft.atRisk) shelve(key);
  } else deliver([key, entry], user, session.token);
}
for (const draft of drafts) if (draft.unsaved) draft.changed();

const saveNow = () => drafts.forEach((draft) => draft.save());
addEventListener("pagehide", saveNow);
document.addEventListener("visibilitychange", () => document.hidden && saveNow());
addEventListener("beforeunload", (event) => {
  if (!session.left && drafts.some((draft) => draft.trouble && (draft.atRisk || draft.handingIn))) event.preventDefault();
});
