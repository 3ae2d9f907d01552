// Lines to order, in place of a code field's textarea: dragged by mouse or finger, or moved with buttons and arrow keys.
import { announce, create, fill } from "./words.js";

export class Lines {
  constructor(code) {
    this.code = code;
    this.template = code.form.querySelector("[data-row]");
    this.list = create("ol", { className: "order", ariaLabel: code.field.getAttribute("aria-label") });
    code.root.append(this.list);
    this.show(code.field.value);
    this.list.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-move]");
      if (button) this.step(button.parentElement, Number(button.dataset.move));
    });
    this.list.addEventListener("keydown", (event) => {
      const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!by) return code.type(event);
      event.preventDefault();
      this.step(event.target.closest("li"), by);
    });
    this.list.addEventListener("pointerdown", (event) => this.drag(event));
  }

  get rows() {
    return [...this.list.children];
  }

  get text() {
    return this.rows.map((row) => row.querySelector("code").textContent).join("\n");
  }

  show(text) {
    if (text !== this.text) {
      this.list.replaceChildren(...text.split("\n").filter((line) => line.trim()).map((line) => this.row(line)));
    }
    for (const button of this.list.querySelectorAll("[data-move]")) {
      button.ariaDisabled = !this.rows[this.rows.indexOf(button.parentElement) + Number(button.dataset.move)];
    }
    this.mark(0);
  }

  row(line) {
    const row = this.template.content.firstElementChild.cloneNode(true);
    this.code.write(row.querySelector("code"), line);
    // A line that wraps keeps its indentation, which is what the order depends on.
    row.style.setProperty("--indent", line.search(/\S/));
    for (const button of row.querySelectorAll("button")) button.ariaLabel += `: ${line.trim()}`;
    return row;
  }

  mark(number) {
    this.rows.forEach((row, index) => row.classList.toggle("failed", index + 1 === number));
  }

  // The neighbour is what moves in the document, so the row keeps its focus.
  swap(row, by) {
    const neighbour = this.rows[this.rows.indexOf(row) + by];
    if (neighbour) row[by < 0 ? "after" : "before"](neighbour);
  }

  step(row, by) {
    this.swap(row, by);
    this.moved(row);
    row.scrollIntoView({ block: "nearest" });
  }

  moved(row) {
    if (this.text !== this.code.field.value) this.code.set(this.text);
    announce(fill(this.template.dataset.moved, { place: this.rows.indexOf(row) + 1, count: this.rows.length }));
  }

  drag({ target, pointerId, pointerType, button }) {
    const row = target.closest("li");
    // Beside the grip, a finger scrolls the page.
    if (!row || button || target.closest("button") || (pointerType === "touch" && !target.matches(".grip"))) return;
    const middle = (other) => other.getBoundingClientRect().top + other.offsetHeight / 2;
    row.setPointerCapture(pointerId);
    row.classList.add("dragged");
    row.onpointermove = ({ clientY }) => {
      const place = this.rows.filter((other) => other !== row && middle(other) < clientY).length;
      while (this.rows.indexOf(row) !== place) this.swap(row, Math.sign(place - this.rows.indexOf(row)));
    };
    row.onpointerup = row.onpointercancel = () => {
      row.onpointermove = row.onpointerup = row.onpointercancel = null;
      row.classList.remove("dragged");
      this.moved(row);
    };
  }
}
