// When text is saved, and where it is until then. docs/saving.md has the rules.
import { backOff, mayPass, session, user } from "./session.js";
import { keyOf, shelve } from "./shelf.js";
import { report } from "./status.js";
import { word } from "./words.js";

const SAVE_AFTER = 600;
// Goes on the shelf with the text, since the logout may happen on any page.
const warning = word("logout").textContent;

export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
// The name of this tab.
export const writer = randomId();

export const troubleOf = (reply) => ({ 401: "out", 413: "long" })[reply.status] ?? (mayPass(reply) ? "offline" : "refused");

// A subclass has `url`, `unsaved`, `inConflict`, an `entry` for the shelf, and `transmit()`, which resolves to the reply.
export class Autosave {
  sequence = 0;
  failures = 0;
  queue = Promise.resolve();

  changed() {
    this.record();
    // Not put off by further typing, so that steady typing is saved too.
    this.timer ??= setTimeout(() => this.flush(), SAVE_AFTER);
  }

  // Brings the shelf and the status line up to date.
  record() {
    if (session.left) return;
    const entry = this.unsaved && { ...this.entry, warning };
    this.atRisk = !shelve(keyOf(user, writer, this.url), entry) && entry;
    const trouble = this.trouble === "offline" && this.atRisk ? "unkept" : this.trouble;
    report(this, this.inConflict ? "conflict" : entry ? (trouble ?? "saving") : (this.caveat ?? "saved"));
  }

  // One request at a time, so that each carries the version that the one before it made.
  enqueue(job) {
    return (this.queue = this.queue.then(job, job));
  }

  flush() {
    return this.enqueue(() => this.save());
  }

  async save() {
    this.timer = undefined;
    if (!this.unsaved || this.inConflict || session.left) return;
    if (!mayPass(await this.transmit())) return;
    this.retrying ??= backOff(this.failures++).then(() => {
      this.retrying = undefined;
      this.flush();
    });
  }
}
