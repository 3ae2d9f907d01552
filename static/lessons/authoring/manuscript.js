// Keeps the editor's text and the server's manuscript in step.
import { Autosave, troubleOf, writer } from "../lesson/autosave.js";
import { prefixed, receipt } from "../lesson/http.js";
import { send, user } from "../lesson/session.js";
import { shelve, shelved } from "../lesson/shelf.js";

export class Manuscript extends Autosave {
  // `sequence` counts the edits, and this is the last one that the server has.
  acknowledged = 0;

  constructor(form, source, { saved, overtaken }) {
    super();
    Object.assign(this, { source, saved, overtaken, url: form.getAttribute("action") });
    this.version = Number(form.elements.version.value);
    this.record();
  }

  get unsaved() {
    return this.sequence > this.acknowledged;
  }

  get inConflict() {
    return Boolean(this.theirs);
  }

  get entry() {
    const { url, version, sequence } = this;
    return { url, version, sequence, writer: this.adopted ?? writer, fields: { source: this.source.text } };
  }

  // Takes over what an earlier visit could not send. It goes out in that visit's name, which may have saved last.
  adopt() {
    const [key, entry] = shelved(user).find(([, { url }]) => url === this.url) ?? [];
    if (!entry) return;
    Object.assign(this, { version: entry.version, sequence: entry.sequence, adopted: entry.writer });
    this.source.replace(0, this.source.text.length, entry.fields.source, 0);
    this.changed();
    if (!this.atRisk) shelve(key);
  }

  changed() {
    this.sequence++;
    super.changed();
  }

  // The author has seen the other version, so the next save may replace it.
  settle() {
    this.version = this.theirs.version;
    this.theirs = undefined;
    this.changed();
  }

  async transmit() {
    const { url, fields, ...stamp } = this.entry;
    const reply = receipt(await send(url, { ...prefixed(fields), ...stamp }));
    // A page that is closing sends out of turn.
    if (stamp.sequence > this.acknowledged) this.receive(reply, stamp.sequence);
    return reply;
  }

  receive(reply, sequence) {
    const { ok, json, status } = reply;
    if (ok) {
      Object.assign(this, { version: json.version, acknowledged: sequence, failures: 0 });
      this.trouble = this.adopted = undefined;
      this.saved(json);
    } else if (json) {
      this.theirs = json;
      this.overtaken(json);
    } else this.trouble = status === 422 ? "long" : troubleOf(reply);
    this.record();
  }
}
