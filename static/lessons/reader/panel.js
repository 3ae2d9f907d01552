// The preferences beside the page. The server decides everything; this file sends the forms and shows the result.
const headers = { "X-Panel": "1" };

function loadStyle(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((resolve, reject) => {
    link.onload = () => resolve(link);
    link.onerror = () => reject(link.remove());
    document.head.append(link);
  });
}

async function show({ stylesheet, attributes }) {
  const old = document.getElementById("reader-style");
  if (old.getAttribute("href") !== stylesheet) {
    // The old stylesheet goes only once the new one is there, so the page never shows without colours.
    (await loadStyle(stylesheet)).id = old.id;
    old.remove();
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (value) document.documentElement.setAttribute(name, value === true ? "" : value);
    else document.documentElement.removeAttribute(name);
  }
  document.dispatchEvent(new Event("preferences"));
}

function fill(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = form.elements[name];
    if (control) control[typeof value === "boolean" ? "checked" : "value"] = value;
  }
}

const send = (url, form) =>
  fetch(url, { method: "POST", headers, keepalive: true, body: new URLSearchParams(new FormData(form)) });
const removeInvitation = () => document.querySelector(".reader-invitation")?.parentElement.remove();
const hasTypedText = () =>
  [...document.querySelectorAll("main :is(input, textarea)")].some(
    (field) => !["checkbox", "radio"].includes(field.type) && field.value !== field.defaultValue,
  );

function connect(panel) {
  const choices = panel.querySelector("#preference-choices");
  const body = panel.querySelector(".preferences-body");
  const status = panel.querySelector("[role=status]");
  const say = (text, isError = false) => {
    status.textContent = text;
    status.classList.toggle("error", isError);
  };

  async function save(control) {
    const isShortcut = control.form !== choices;
    const response = await send(isShortcut ? control.formAction : choices.action, control.form);
    const result = await response.json();
    if (result.refusal) return say(result.refusal, true);
    if (isShortcut) fill(choices, result.values);
    const top = control.getBoundingClientRect().top;
    await show(result);
    // Larger text moves everything; the control in use stays where the reader is looking.
    body.scrollTop += control.getBoundingClientRect().top - top;
    removeInvitation();
    say(panel.dataset.saved);
    if (!control.lang || control.lang === panel.lang) return;
    if (hasTypedText()) say(panel.dataset.languageLater);
    else location.reload();
  }

  // One at a time, so that the last choice is the one that is stored.
  let queue = Promise.resolve();
  const enqueue = (control) => (queue = queue.then(() => save(control)).catch(() => say(panel.dataset.failed, true)));

  choices.addEventListener("change", ({ target }) => enqueue(target));
  panel.addEventListener("submit", (event) => {
    if (event.target.method === "dialog") return;
    event.preventDefault();
    enqueue(event.submitter ?? choices.elements.size);
  });
  panel.addEventListener("click", ({ target }) => {
    if (target === panel) return panel.close();
    const stepper = target.closest("[data-step]");
    const size = choices.elements.size;
    const next = stepper && size.options[size.selectedIndex + Number(stepper.dataset.step)];
    if (!next) return;
    next.selected = true;
    enqueue(stepper);
  });
  panel.addEventListener("close", () => {
    if (document.activeElement === document.body || panel.contains(document.activeElement)) {
      document.getElementById("reader-control").focus({ preventScroll: true });
    }
    // A choice that is still on its way needs its form.
    queue.then(() => panel.remove());
  });
}

let style;
async function open(url) {
  // Fetched each time, since another tab or device may have changed something.
  const holder = document.createElement("div");
  holder.innerHTML = await (await fetch(url, { headers })).text();
  const panel = holder.querySelector("dialog.preferences");
  style ??= await loadStyle(panel.dataset.style);
  const shown = document.querySelector(".preferences:not(dialog), .preferences[open]");
  if (shown) return shown.querySelector("button").focus();
  document.querySelector("dialog.preferences")?.remove();
  document.body.append(panel);
  connect(panel);
  panel.showModal();
}

export async function respondTo(control) {
  // Whatever goes wrong here, the plain page does the same job or says what is wrong.
  if (control.href) return open(control.href).catch(() => location.assign(control.href));
  send(control.formAction, control.form).catch(() => {});
  removeInvitation();
  document.getElementById("reader-control").focus();
}
