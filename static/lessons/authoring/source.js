// The field in which the source is written: CodeMirror, or the textarea for readers who prefer a plain one.
import * as cm from "../vendor/codemirror.js";

const mistaken = cm.StateEffect.define();
const mistakenLines = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marks, { effects, changes, state: { doc } }) {
    const numbers = effects.find((effect) => effect.is(mistaken))?.value;
    if (!numbers) return marks.map(changes);
    const mark = (number) => cm.Decoration.line({ class: "mistaken" }).range(doc.line(Math.min(number, doc.lines)).from);
    return cm.Decoration.set(numbers.map(mark), true);
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

// Each group is a class in editor.css. This only guides the eye: the server decides what the source means.
const SIGNS = /(?<block>^ *:{3,}.*)|(?<part>^ *`{3,}.*)|(?<option>^:[\w-]+:.*|\{#[^{}\n]*\})|(?<heading>^#{2,6} .*)|(?<key>\[\[.{0,500}?\]\](?= *[|{]))/gm;
const signs = cm.EditorView.decorations.compute(["doc"], ({ doc }) => {
  const mark = ({ 0: text, index, groups }) => {
    const name = Object.keys(groups).find((name) => groups[name]);
    return cm.Decoration.mark({ class: `sign-${name}` }).range(index, index + text.length);
  };
  return cm.Decoration.set(Array.from(doc.toString().matchAll(SIGNS), mark));
});

class RichSource {
  constructor(field, changed) {
    this.view = new cm.EditorView({
      parent: field.form,
      doc: field.value,
      extensions: [
        cm.lineNumbers(),
        cm.history(),
        cm.highlightSpecialChars(),
        cm.EditorView.lineWrapping,
        cm.EditorView.contentAttributes.of({ "aria-label": field.getAttribute("aria-label"), tabindex: "0" }),
        // Tab is not bound, so it always moves on.
        cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap]),
        cm.EditorView.updateListener.of(({ docChanged }) => docChanged && changed()),
        mistakenLines,
        signs,
        cm.severalLines,
      ],
    });
    field.hidden = true;
  }

  get text() {
    return this.view.state.doc.toString();
  }

  get selection() {
    return this.view.state.selection.main;
  }

  replace(from, to, insert, caret = from + insert.length) {
    this.view.dispatch({ changes: { from, to, insert } });
    this.goTo(caret);
  }

  goTo(anchor) {
    this.view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { yMargin: 120 }) });
    this.view.focus();
  }

  mark(lines) {
    this.view.dispatch({ effects: mistaken.of(lines) });
  }
}

class PlainSource {
  constructor(field, changed) {
    Object.assign(this, { field, changed });
    field.addEventListener("input", changed);
  }

  get text() {
    return this.field.value;
  }

  get selection() {
    return { from: this.field.selectionStart, to: this.field.selectionEnd };
  }

  replace(from, to, insert, caret = from + insert.length) {
    this.field.setRangeText(insert, from, to);
    this.goTo(caret);
    this.changed();
  }

  goTo(position) {
    // A textarea scrolls to its caret only when it gets the focus.
    this.field.blur();
    this.field.setSelectionRange(position, position);
    this.field.focus();
  }

  mark() {}
}

export const openSource = (field, changed) =>
  new ("plainEditor" in document.documentElement.dataset ? PlainSource : RichSource)(field, changed);

export const lineAt = (text, position) => text.slice(0, position).split("\n").length;

export const endOfLine = (text, line) => text.split("\n", line).join("\n").length;
