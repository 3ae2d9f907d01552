// Keeps one block's text and the server's draft of it in step.
import { Autosave, troubleOf, writer } from "./autosave.js";
import { labelOf, readFields, writeField } from "./fields.js";
import { prefixed, receipt } from "./http.js";
import { send } from "./session.js";
import { word } from "./words.js";

export class Draft extends Autosave {
  // By field: the first text that was sent and not acknowledged. The server may or may not have it.
  sent = {};
  conflicts = new Map();
  // How often text from elsewhere has come into the fields.
  merges = 0;

  constructor(form) {
    super();
    this.form = form;
    this.url = form.dataset.draft;
    this.version = Number(form.elements.version.value);
    // By field: the text that the server had at `version`.
    this.base = readFields(form, true);
    form.addEventListener("input", () => this.changed());
  }

  get unsaved() {
    const entries = Object.entries(readFields(this.form));
    const open = entries.filter(([name, text]) => text !== this.base[name] || name in this.sent);
    return open.length ? Object.fromEntries(open) : undefined;
  }

  get inConflict() {
    return this.conflicts.size > 0;
  }

  get entry() {
    const { url, version, sequence, base, sent, unsaved: fields } = this;
    return { url, version, writer, sequence, base, sent, fields };
  }

  // Takes over what an earlier visit could not send.
  adopt(entry) {
    for (const [name, text] of Object.entries(entry.fields)) {
      if (![text, entry.base[name], entry.sent[name]].includes(this.base[name])) {
        // It was changed elsewhere since. With the old version, the server will say so.
        this.base[name] = entry.base[name];
        this.version = entry.version;
      }
      writeField(this.form, name, text);
    }
    this.changed();
  }

  // A check saves as well, so it comes here with an address and fields of its own.
  async transmit(url = this.url, fields = this.unsaved, more, via) {
    const sequence = ++this.sequence;
    this.sent = { ...fields, ...this.sent };
    this.record();
    const reply = receipt(await send(url, { ...prefixed(fields), ...more, version: this.version, writer, sequence }, via));
    // A page that is closing sends out of turn, and then only that reply counts.
    if (sequence === this.sequence) this.receive(reply, fields);
    return reply;
  }

  receive(reply, fields) {
    const { ok, json, version } = reply;
    this.trouble = version == null ? troubleOf(reply) : undefined;
    if (this.trouble) return this.record();
    if (ok) Object.assign(this, { base: { ...this.base, ...fields }, sent: {}, failures: 0, caveat: json?.caveat });
    if (json) this.merge(json);
    else this.version = Number(version);
    if (this.unsaved) this.changed();
    else this.record();
  }

  // Field by field. The student chooses only where both sides changed the same one.
  merge({ version, fields }) {
    for (const [name, mine] of Object.entries(readFields(this.form))) {
      const theirs = fields[name] ?? this.base[name];
      if (theirs === this.base[name]) continue;
      if (theirs !== mine && theirs !== this.sent[name]) {
        this.merges++;
        if (mine !== this.base[name]) {
          this.ask(name, theirs, version);
          continue;
        }
        writeField(this.form, name, theirs);
      }
      this.base[name] = theirs;
    }
    this.sent = {};
    // Until the student has chosen, the old version keeps this tab's text from overwriting the other.
    if (!this.inConflict) this.version = version;
  }

  ask(name, theirs, version) {
    this.conflicts.get(name)?.remove();
    const chosen = () => {
      this.base[name] = theirs;
      this.conflicts.delete(name);
      if (!this.inConflict) this.version = version;
      this.changed();
    };
    this.conflicts.set(name, offerChoice(this.form, name, theirs, chosen));
  }
}

// Shows both versions of a field, and lets the student choose.
function offerChoice(form, name, theirs, chosen) {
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
