// A form's answers by name, whether they are typed, chosen or ticked.
const controls = (form, name) => [...form.elements].filter((control) => control.name === `a.${name}`);
const isChosen = (control) => control.type === "radio" || control.type === "checkbox";

// With `rendered`, gives what the server sent, although the student may have typed before this script ran.
export function readFields(form, rendered) {
  const fields = {};
  for (const control of form.querySelectorAll("[name^='a.']")) {
    const name = control.name.slice(2);
    fields[name] ??= "";
    if (!isChosen(control)) fields[name] = rendered ? control.defaultValue : control.value;
    else if (rendered ? control.defaultChecked : control.checked) fields[name] = control.value;
  }
  return fields;
}

export function writeField(form, name, text) {
  for (const control of controls(form, name)) {
    if (isChosen(control)) control.checked = control.value === text;
    else if (control.type !== "hidden") control.value = text;
    control.dispatchEvent(new Event("written", { bubbles: true }));
  }
}

export function labelOf(form, name) {
  const control = controls(form, name).at(-1);
  const labelled = control.closest("textarea, [role=radiogroup]");
  return labelled?.getAttribute("aria-label") ?? control.labels[0].textContent;
}
