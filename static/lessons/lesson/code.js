// A code field. Its textarea holds the text throughout; an editor or a list of lines may take its place on screen.
import { create, word } from "./words.js";

const wantsPlain = () => "plainEditor" in document.documentElement.dataset;

export class Code {
  constructor(root) {
    this.root = root;
    this.field = root.querySelector("textarea");
    this.listing = root.querySelector(".listing");
    // Only the server colours the listing, so a line that comes back gets the colours that it had.
    this.coloured = new Map([...this.listing.children].map((line) => [line.textContent, line.innerHTML]));
    this.form = this.field.form;
    this.original = this.form.querySelector("[data-original]")?.textContent ?? this.field.defaultValue;
    this.resetLabel = this.form.querySelector("[data-reset] span");
    this.labels = [this.resetLabel.textContent, this.resetLabel.dataset.other];

    for (const name of ["input", "written"]) this.field.addEventListener(name, () => this.changed());
    root.addEventListener("failed", ({ detail }) => this.mark(detail));
    this.field.addEventListener("keydown", (event) => this.type(event));
    if (this.field.value !== this.field.defaultValue) this.changed();
    if (root.closest(".block-order")) import("./order.js").then(({ Lines }) => (this.view = new Lines(this)));
    else this.offerEditor();
  }

  offerEditor() {
    const keys = word("keys");
    this.root.after(keys);
    // The focus stays in the code, or the on-screen keyboard would close.
    keys.addEventListener("mousedown", (event) => event.preventDefault());
    keys.addEventListener("click", ({ target }) => target.dataset.key && this.press(target.dataset.key));
    // A selection that is being dragged, or an accent that is being composed, would not survive the change.
    for (const name of ["pointerdown", "compositionstart"]) this.field.addEventListener(name, () => (this.held = true));
    const release = () => {
      this.held = false;
      this.mount();
    };
    for (const name of ["pointerup", "pointercancel", "compositionend"]) document.addEventListener(name, () => setTimeout(release));
    this.field.addEventListener("focus", () => this.mount());
    document.addEventListener("preferences", () => this.mount());
    this.mount();
  }

  async mount() {
    this.root.classList.toggle("plain", wantsPlain());
    if (wantsPlain()) return (this.view = this.view?.remove());
    const wanted = () => !this.view && !this.held && document.activeElement === this.field;
    if (!wanted()) return;
    // If the editor cannot be loaded, the text field goes on working.
    const module = await import("./editor.js").catch(() => {});
    if (module && wanted()) this.view = new module.Editor(this);
  }

  changed() {
    this.listing.replaceChildren(...this.field.value.split("\n").map((line) => this.write(create("span"), line)));
    this.view?.show(this.field.value);
    this.replaced = undefined;
    this.resetLabel.textContent = this.labels[0];
  }

  write(element, line) {
    return Object.assign(element, this.coloured.has(line) ? { innerHTML: this.coloured.get(line) } : { textContent: line });
  }

  set(text) {
    this.field.value = text;
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // Afterwards the reset button undoes it, since a tablet has no Ctrl+Z.
  replace(text) {
    if (text === this.field.value) return;
    const before = this.replaced ?? this.field.value;
    this.set(text);
    this.replaced = before;
    this.resetLabel.textContent = this.labels[1];
  }

  reset() {
    if (this.replaced === undefined) this.replace(this.original);
    else this.set(this.replaced);
  }

  mark(number) {
    [...this.listing.children].forEach((line, index) => line.classList.toggle("failed", index + 1 === number));
    this.view?.mark(number);
  }

  run() {
    this.form.requestSubmit(this.form.querySelector("[data-run]"));
  }

  type(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.run();
  }

  press(key) {
    if (this.view) return this.view.press(key);
    const { field } = this;
    field.focus();
    const { value, selectionStart: from, selectionEnd: to } = field;
    if (key.length === 1) field.setRangeText(key, from, to, "end");
    else {
      const start = value.slice(0, from).lastIndexOf("\n") + 1;
      const end = `${value}\n`.indexOf("\n", to);
      const lines = value.slice(start, end);
      const moved = key === "in" ? lines.replace(/^/gm, "    ") : lines.replace(/^ {1,4}/gm, "");
      field.setRangeText(moved, start, end, "select");
      if (from === to) field.selectionStart = field.selectionEnd = Math.max(start, to + moved.length - lines.length);
    }
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
