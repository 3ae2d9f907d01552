// Runs a block's code and shows what came of it.
import { markFailure, parse } from "./regions.js";
import { backOff, mayPass, send } from "./session.js";
import { announce, complain, notify } from "./words.js";

const latest = new WeakMap();
const MAX_SPOKEN = 600;

export async function run(form, url, fields) {
  const asked = JSON.stringify(fields);
  if (latest.get(form) === asked) return;
  latest.set(form, asked);
  form.ariaBusy = true;
  notify(form, "running");
  const reply = await outcome(await send(url, fields));
  if (latest.get(form) !== asked) return;
  latest.delete(form);
  form.ariaBusy = false;
  if (!reply.ok) return complain(form, reply);
  notify(form);
  await showOutput(form.closest(".block"), reply.text);
}

async function showOutput(block, html) {
  const output = block.querySelector(".output");
  const hadFocus = output.contains(document.activeElement);
  output.innerHTML = html;
  const stepper = output.querySelector(".stepper");
  if (stepper) (await import("./stepper.js")).startStepper(stepper);
  else announce([...output.children].map((part) => part.innerText.slice(0, MAX_SPOKEN)).join(" "));
  markFailure(block, output);
  const next = output.querySelector(".asking label input, [data-step='1']");
  // The student may have moved on to another field while the code ran.
  const stayed = hadFocus || block.contains(document.activeElement) || document.activeElement === document.body;
  if (next && stayed) next.focus();
  else if (hadFocus) block.querySelector("[data-run]").focus({ preventScroll: true });
}

// A longer run answers with an address, which is asked until it has the result.
async function outcome(reply) {
  const pollOf = ({ ok, text }) => ok && parse(text).querySelector("[data-poll]")?.dataset.poll;
  const url = pollOf(reply);
  for (let turn = -2, failures = 0; url && failures < 8; turn += 0.2) {
    await backOff(Math.min(turn, 1));
    reply = await send(url);
    if (mayPass(reply)) failures++;
    else if (!pollOf(reply)) break;
  }
  return reply;
}
