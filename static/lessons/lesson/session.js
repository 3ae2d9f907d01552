// Requests in the name of the user whom the page was made for, across a logout and a new login.
import { NO_REPLY, request } from "./http.js";
import { LOGOUT } from "./shelf.js";
import { conceal } from "./status.js";

const field = (name) => document.querySelector(`[data-draft] [name=${name}]`);
export const user = field("user")?.value ?? "";
export const session = { token: field("csrfmiddlewaretoken")?.value, left: false };

// Resolves to true, to false, or to undefined if the server cannot be asked.
async function isStillLoggedIn() {
  const { json: now } = await request(document.getElementById("lesson.status").dataset.session);
  if (!now) return;
  if (user && now.user) conceal(now.user !== user);
  if (user && now.user !== user) return false;
  session.token = now.token;
  // The logout button needs the new token too.
  for (const input of document.getElementsByName("csrfmiddlewaretoken")) input.value = now.token;
  if (session.left) location.reload();
  return true;
}

// Status 401 means that the login has gone or is somebody else's.
export async function send(url, fields, via = request) {
  const own = () => [["csrfmiddlewaretoken", session.token], ...(user ? [["user", user]] : [])];
  const once = () => via(url, fields && [...new URLSearchParams(fields), ...own()]);
  const reply = await once();
  if (![401, 403, 404].includes(reply.status)) return reply;
  const same = await isStillLoggedIn();
  if (same) return once();
  return same === false ? { status: 401 } : NO_REPLY;
}

export const mayPass = ({ status }) => [0, 401, 408, 429].includes(status) || status >= 500;

// Waits longer after each failure, but not past the return of the network or the reader.
export const backOff = (failures) =>
  new Promise((resolve) => {
    const done = new AbortController();
    const wake = () => resolve(done.abort());
    setTimeout(wake, Math.min(500 * 2 ** failures, 10_000) * (0.5 + Math.random() / 2));
    for (const name of ["online", "focus"]) addEventListener(name, wake, { signal: done.signal });
  });

function leave() {
  session.left = true;
  conceal(true);
}

if (user) {
  addEventListener(LOGOUT, leave);
  addEventListener("storage", ({ key, newValue }) => key === LOGOUT && newValue && leave());
  document.addEventListener("visibilitychange", () => document.hidden || isStillLoggedIn());
}
