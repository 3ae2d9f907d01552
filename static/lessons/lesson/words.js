// The page's own words, in the reader's language, and how they are said.
const words = document.getElementById("lesson.words").content;

export const word = (name) => words.querySelector(`[data-name=${name}]`).cloneNode(true);

export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const announce = (detail) => document.dispatchEvent(new CustomEvent("announce", { detail }));

export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

// One line below a form's buttons. Without a name, the line goes.
export function notify(form, name, text) {
  form.querySelector(".notice")?.remove();
  if (!name) return;
  const line = create("p", { className: "notice", textContent: text || word(name).textContent });
  form.append(line);
  if (name !== "checking" && name !== "running") announce(line.textContent);
}

export const complain = (form, reply) => notify(form, { 401: "out", 404: "republished" }[reply?.status] ?? "failed", reply?.refusal);
