// Keeps the editor's text and the server's manuscript in step. Until the server has it, it lies on the shelf.
import { randomId } from "../lesson/draft.js";
import { prefixed } from "../lesson/http.js";
import { backOff, mayPass, send, session, user } from "../lesson/session.js";
import { keyOf, shelve, shelved } from "../lesson/shelf.js";
import { report } from "../lesson/status.js";
import { word } from "../lesson/words.js";

const SAVE_AFTER = 500;
const warning = word("logout").textContent;

export class Manuscript {
  writer = randomId();
  // Counts the edits, and the last one that the server has acknowledged.
  sequence = 0;
  acknowledged = 0;
  failures = 0;
  queue = Promise.resolve();

  constructor(form, source, { saved, overtaken }) {
    Object.assign(this, { source, saved, overtaken, url: form.getAttribute("action") });
    this.version = Number(form.elements.version.value);
    this.key = keyOf(user, this.writer, this.url);
    this.record();
  }

  get unsaved() {
    return this.sequence > this.acknowledged;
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
    this.record();
    // Not put off by further typing, so that steady typing is saved too.
    this.timer ??= setTimeout(() => this.flush(), SAVE_AFTER);
  }

  // One request at a time, so that each carries the version that the one before it made.
  flush() {
    const save = () => this.save();
    return (this.queue = this.queue.then(save, save));
  }

  // The author has seen the other version, so the next save may replace it.
  settle() {
    this.version = this.theirs.version;
    this.theirs = undefined;
    this.changed();
  }

  get entry() {
    const { url, version, sequence } = this;
    return { url, version, sequence, writer: this.adopted ?? this.writer, fields: { source: this.source.text }, warning };
  }

  record() {
    if (session.left) return;
    this.atRisk = !shelve(this.key, this.unsaved && this.entry) && this.unsaved;
    const trouble = this.trouble === "offline" && this.atRisk ? "unkept" : this.trouble;
    report(this, this.theirs ? "conflict" : this.unsaved ? (trouble ?? "saving") : "saved");
  }

  async save() {
    this.timer = undefined;
    if (!this.unsaved || this.theirs || session.left) return;
    const { url, fields, version, writer, sequence } = this.entry;
    const reply = await send(url, { ...prefixed(fields), version, writer, sequence });
    // Anything else is not ours, even if a hotspot's login page sends it with status 200.
    const stored = reply.headers?.get("Content-Type") === "application/json" && JSON.parse(reply.text);
    // A page that is closing sends out of turn.
    if (sequence <= this.acknowledged) return;
    if (!stored) this.fail(reply);
    else if (!reply.ok) this.overtaken((this.theirs = stored));
    else {
      Object.assign(this, { version: stored.version, acknowledged: sequence, failures: 0 });
      this.trouble = this.adopted = undefined;
      this.saved(stored);
    }
    this.record();
  }

  fail(reply) {
    const passing = mayPass(reply) || reply.ok;
    this.trouble = { 401: "out", 413: "long", 422: "long" }[reply.status] ?? (passing ? "offline" : "refused");
    if (!passing) return;
    this.retrying ??= backOff(this.failures++).then(() => {
      this.retrying = undefined;
      this.flush();
    });
  }
}
