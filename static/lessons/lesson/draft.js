// Keeps one block's text and the server's draft of it in step. docs/saving.md has the rules.
import { offerChoice } from "./conflict.js";
import { readFields, writeField } from "./fields.js";
import { prefixed } from "./http.js";
import { backOff, mayPass, send, session, user } from "./session.js";
import { keyOf, shelve } from "./shelf.js";
import { report } from "./status.js";
import { word } from "./words.js";

export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const writer = randomId();
// Goes on the shelf with the text, since the logout may happen on any page.
const warning = word("logout").textContent;
const SAVE_AFTER = 600;

export class Draft {
  // By field: the first text that was sent and not acknowledged. The server may or may not have it.
  sent = {};
  conflicts = new Map();
  sequence = 0;
  failures = 0;
  // How often text from elsewhere has come into the fields.
  merges = 0;
  queue = Promise.resolve();

  constructor(form) {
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

  changed() {
    this.record();
    // Not put off by further typing, so that steady typing is saved too.
    this.timer ??= setTimeout(() => this.enqueue(() => this.save()), SAVE_AFTER);
  }

  record() {
    if (session.left) return;
    const { url, version, sequence, base, sent, unsaved: fields } = this;
    const entry = fields && { url, version, writer, sequence, base, sent, fields, warning };
    this.atRisk = !shelve(keyOf(user, writer, url), entry) && fields;
    const trouble = this.trouble === "offline" && this.atRisk ? "unkept" : this.trouble;
    report(this, this.conflicts.size ? "conflict" : fields ? (trouble ?? "saving") : (this.caveat ?? "saved"));
  }

  // One request at a time, so that each carries the version that the one before it made.
  enqueue(job) {
    return (this.queue = this.queue.then(job, job));
  }

  async save() {
    this.timer = undefined;
    if (!this.unsaved || this.conflicts.size || session.left) return;
    const reply = await this.post(this.url, this.unsaved);
    if (mayPass(reply) && !this.retrying) {
      this.retrying = backOff(this.failures++).then(() => {
        this.retrying = undefined;
        this.enqueue(() => this.save());
      });
    }
  }

  async post(url, fields, more, via) {
    const sequence = ++this.sequence;
    this.sent = { ...fields, ...this.sent };
    this.record();
    const reply = await send(url, { ...prefixed(fields), ...more, version: this.version, writer, sequence }, via);
    // A page that is closing sends out of turn, and then only that reply counts.
    if (sequence === this.sequence) this.receive(reply, fields);
    return reply;
  }

  receive(reply, fields) {
    const stored = reply.headers?.get("Content-Type") === "application/json" && JSON.parse(reply.text);
    const version = stored ? stored.version : reply.headers?.get("Draft-Version");
    if (reply.ok && version != null) {
      Object.assign(this, { base: { ...this.base, ...fields }, sent: {}, failures: 0, caveat: stored?.caveat });
    }
    if (stored) this.merge(stored);
    else if (version != null) this.version = Number(version);
    // A reply without a version is not ours, even if a hotspot's login page sends it with status 200.
    const known = { 200: "offline", 401: "out", 413: "long" }[reply.status];
    this.trouble = version != null ? undefined : (known ?? (mayPass(reply) ? "offline" : "refused"));
    if (version == null && reply.ok) Object.assign(reply, { ok: false, status: 0 });
    if (version != null && this.unsaved) this.changed();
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
    if (!this.conflicts.size) this.version = version;
  }

  ask(name, theirs, version) {
    this.conflicts.get(name)?.remove();
    const chosen = () => {
      this.base[name] = theirs;
      this.conflicts.delete(name);
      if (!this.conflicts.size) this.version = version;
      this.changed();
    };
    this.conflicts.set(name, offerChoice(this.form, name, theirs, chosen));
  }
}
