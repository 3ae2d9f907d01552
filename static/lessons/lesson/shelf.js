// Text that the server has not acknowledged, in localStorage. A key names its user, its tab and its block.
import { prefixed, receipt, request } from "./http.js";

const PREFIX = "lernblatt.draft ";
export const LOGOUT = "lernblatt.logout";

export const keyOf = (user, writer, url) => `${PREFIX}${user} ${writer} ${url}`;

// Without an entry, the key goes. Returns false if the browser's storage is full or switched off.
export function shelve(key, entry) {
  try {
    if (entry) localStorage.setItem(key, JSON.stringify(entry));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

export function shelved(user) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}${user} `));
    return keys.map((key) => [key, JSON.parse(localStorage[key])]);
  } catch {
    return [];
  }
}

// Sends an entry as its own tab would have, and drops it once the server has it.
export async function deliver([key, entry], user, csrfmiddlewaretoken) {
  const { url, fields, version, writer, sequence } = entry;
  const reply = await request(url, { ...prefixed(fields), version, writer, sequence, user, csrfmiddlewaretoken });
  // The tab may still be open, and have shelved newer text meanwhile.
  if (receipt(reply).ok && localStorage[key] === JSON.stringify(entry)) shelve(key);
}
