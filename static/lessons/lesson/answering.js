// Handing in, and asking for a hint or the solution.
import { randomId } from "./autosave.js";
import { readFields } from "./fields.js";
import { overHtmx } from "./http.js";
import { parse, showReply } from "./regions.js";
import { backOff, mayPass, send, session } from "./session.js";
import { complain, notify } from "./words.js";

const via = (form) => overHtmx(form.closest(".block"));

export function check(draft) {
  const { form, merges } = draft;
  const fields = readFields(form);
  const text = JSON.stringify(fields);
  if (text === draft.handingIn) return;
  if (!Object.values(fields).join("").trim()) return notify(form, "empty");
  draft.handingIn = text;
  form.ariaBusy = true;
  notify(form, "checking");
  // Every retry has the same id, so the attempt counts once even if only the reply was lost.
  const request = randomId();
  draft.enqueue(async () => {
    let reply;
    const overtaken = () => draft.merges !== merges || draft.inConflict;
    for (let failures = 0; !overtaken() && !session.left; failures++) {
      reply = await draft.transmit(form.action, fields, { request }, via(form));
      // The draft was changed elsewhere, and that has just been merged.
      if (reply.status === 409 && !draft.trouble && failures < 3) continue;
      if (!mayPass(reply)) break;
      if (!failures) notify(form, "waiting");
      await backOff(failures);
    }
    draft.handingIn = undefined;
    form.ariaBusy = false;
    if (reply?.ok || !overtaken()) show(form, reply);
    else notify(form, "merged");
    if (draft.unsaved) draft.changed();
  });
}

export function ask(draft, button) {
  const fields = button.name ? { [button.name]: button.value } : {};
  draft.enqueue(async () => show(draft.form, await send(button.formAction, fields, via(draft.form))));
}

function show(form, reply) {
  // A hotspot's login page also comes with status 200.
  const block = reply?.ok && parse(reply.text).querySelector(".block");
  if (!block) return complain(form, reply);
  const names = (root) => Object.keys(readFields(root)).join();
  notify(form);
  showReply(form.closest(".block"), block);
  if (names(block) !== names(form)) notify(form, "republished");
  awaitVerdict(form);
}

const polling = new WeakSet();

// Code is graded after it was stored. Asking also restarts a grading that died with its server.
export async function awaitVerdict(form) {
  const block = form.closest(".block");
  if (polling.has(block)) return;
  polling.add(block);
  let pending;
  for (let turn = -2; (pending = block.querySelector(".report[data-poll]")); turn += 0.25) {
    await backOff(Math.min(turn, 2));
    const reply = await send(pending.dataset.poll);
    if (!reply.ok && !mayPass(reply)) break;
    const fresh = reply.ok && parse(reply.text);
    if (fresh && pending.isConnected && !fresh.querySelector("[data-poll]")) showReply(block, fresh);
  }
  polling.delete(block);
}
