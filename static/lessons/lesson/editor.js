// CodeMirror in place of a code field's textarea. Tab is not bound, so it always moves on.
import * as cm from "../vendor/codemirror.js";

const failAt = cm.StateEffect.define();
const failedLine = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const number = effects.find((effect) => effect.is(failAt))?.value;
    if (number === undefined && !docChanged) return marks;
    if (!number || number > state.doc.lines) return cm.Decoration.none;
    return cm.Decoration.set(cm.Decoration.line({ class: "failed" }).range(state.doc.line(number).from));
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

// The measures of the listing, so that nothing moves when the editor comes.
const theme = cm.EditorView.theme({
  "&": { borderRadius: "var(--radius)" },
  "&.cm-focused": { outline: "3px solid var(--accent)" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "inherit" },
  ".cm-content": { padding: "0.7em 0", caretColor: "var(--ink) !important" },
  ".cm-line": { padding: "0 0.4em 0 0" },
  ".cm-line.failed": { boxShadow: "-4px 0 var(--wrong)" },
  ".cm-gutters": { border: "0 !important", background: "none !important", color: "var(--muted) !important" },
  ".cm-lineNumbers .cm-gutterElement": { width: "var(--gutter)", padding: "0 calc(var(--gutter) * 0.28) 0 0" },
  "&.cm-focused .cm-matchingBracket": { background: "none", outline: "1px solid var(--edge)" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "var(--wrong-tint)" },
  ".cm-specialChar": { color: "var(--wrong) !important" },
});

export class Editor {
  constructor(code) {
    const { field, root, listing } = code;
    const ends = [field.selectionStart, field.selectionEnd];
    const [anchor, head] = field.selectionDirection === "backward" ? ends.reverse() : ends;
    const failed = [...listing.children].findIndex((line) => line.matches(".failed")) + 1;
    this.view = new cm.EditorView({
      parent: root,
      doc: field.value,
      selection: { anchor, head },
      extensions: [
        cm.python(),
        cm.pygmentsClasses,
        cm.lineNumbers(),
        cm.history(),
        cm.severalLines,
        cm.highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
        cm.bracketMatching(),
        cm.indentOnInput(),
        cm.indentUnit.of("    "),
        cm.EditorView.lineWrapping,
        cm.EditorView.contentAttributes.of({ "aria-label": field.getAttribute("aria-label"), tabindex: "0" }),
        cm.keymap.of([
          ...["Mod-Enter", "Ctrl-Enter"].map((key) => ({ key, run: () => (code.run(), true) })),
          ...cm.defaultKeymap,
          ...cm.historyKeymap,
        ]),
        cm.EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== field.value) code.set(state.doc.toString());
        }),
        failedLine,
        theme,
      ],
    });
    this.mark(failed);
    this.view.focus();
  }

  show(text) {
    const { doc } = this.view.state;
    if (doc.toString() !== text) this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }

  mark(number) {
    this.view.dispatch({ effects: failAt.of(number) });
  }

  press(key) {
    const command = { in: cm.indentMore, out: cm.indentLess }[key];
    if (command) command(this.view);
    else this.view.dispatch(this.view.state.replaceSelection(key));
    this.view.focus();
  }

  remove() {
    this.view.destroy();
  }
}
