// Shows both versions of a field, and lets the student choose.
import { labelOf, readFields, writeField } from "./fields.js";
import { word } from "./words.js";

export function offerChoice(form, name, theirs, chosen) {
  const box = word("choice");
  const [here, there] = box.querySelectorAll("pre");
  const showMine = () => (here.textContent = readFields(form)[name] || "–");
  box.querySelector(".muted").textContent = labelOf(form, name);
  there.textContent = theirs || "–";
  here.tabIndex = there.tabIndex = 0;
  showMine();
  form.addEventListener("input", showMine);
  box.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    if (target.value === "theirs") writeField(form, name, theirs);
    form.removeEventListener("input", showMine);
    box.remove();
    form.tabIndex = -1;
    form.focus({ preventScroll: true });
    chosen();
  });
  form.prepend(box);
  return box;
}
