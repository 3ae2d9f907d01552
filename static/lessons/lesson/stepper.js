// Goes forwards and backwards through a recorded run.
import { create, fill } from "./words.js";

const variablesOf = ({ variables }) => variables.map(([name, value]) => `${name} = ${value}`);

export function startStepper(root) {
  const part = (selector) => root.querySelector(selector);
  const steps = JSON.parse(part("script").textContent);
  const [slider, listing, printed] = ["input", ".listing", ".printed"].map(part);
  // Python counts code points, and a string here counts halves of some.
  const output = [...printed.textContent];

  function show() {
    const index = slider.valueAsNumber;
    const { line, stack, printed: length } = steps[index];
    const before = steps[index - 1]?.stack.flatMap(variablesOf) ?? [];
    const fresh = stack.flatMap(variablesOf).filter((text) => !before.includes(text));
    const place = fill(root.dataset[line ? "at" : "end"], { step: index + 1, count: steps.length, line });
    const unseen = create("span", { className: "visually-hidden", textContent: ` ${fresh.join(", ")}` });
    part("[role=status]").replaceChildren(place, unseen);
    printed.textContent = output.slice(0, length).join("") || " ";

    const rows = stack.flatMap((frame) => [
      ...(frame.function ? [create("p", { textContent: `${frame.function}()` })] : []),
      ...variablesOf(frame).map((text) => create("code", { textContent: text, className: fresh.includes(text) ? "fresh" : "" })),
    ]);
    part(".variables").replaceChildren(...(rows.length ? rows : [root.dataset.none]));

    part(".current")?.classList.remove("current");
    const current = listing.children[line - 1];
    current?.classList.add("current");
    if (current) listing.scrollTop = current.offsetTop - listing.clientHeight / 2;
    for (const button of root.querySelectorAll("[data-step]")) {
      button.ariaDisabled = !steps[index + Number(button.dataset.step)];
    }
  }

  slider.addEventListener("input", show);
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-step]");
    if (!button) return;
    slider.valueAsNumber += Number(button.dataset.step);
    show();
  });
  show();
}
