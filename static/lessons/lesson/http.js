// Both ways to ask resolve to status 0 when no whole reply came, so that callers have one way to fail.
const NO_REPLY = { status: 0, text: "" };

// For what a button of this block asks. The caller places the reply, since it must not touch the fields.
export const overHtmx = (block) => (url, fields) =>
  new Promise((resolve) => {
    // The network may have dropped while the page was loading.
    if (!window.htmx) return resolve(request(url, fields));
    const handler = (_, { xhr }) => {
      const headers = { get: (name) => xhr.getResponseHeader(name) };
      resolve({ status: xhr.status, ok: xhr.status < 300, headers, text: xhr.responseText });
    };
    const asked = htmx.ajax("POST", url, { source: block, values: Object.fromEntries(fields), handler });
    asked.catch(() => {}).then(() => resolve({ ...NO_REPLY }));
  });

// For what must outlive the page, which htmx's requests do not.
export async function request(url, fields) {
  const body = fields && new URLSearchParams(fields).toString();
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), 20_000);
  try {
    const response = await fetch(url, {
      method: fields ? "POST" : "GET",
      headers: { "HX-Request": "true", "Content-Type": "application/x-www-form-urlencoded" },
      body,
      signal: abort.signal,
      // Browsers allow 64 kB of such requests between them.
      keepalive: body?.length < 20_000,
    });
    return { status: response.status, ok: response.ok, headers: response.headers, text: await response.text() };
  } catch {
    return { ...NO_REPLY };
  } finally {
    clearTimeout(timer);
  }
}

export const prefixed = (fields) => Object.fromEntries(Object.entries(fields).map(([name, text]) => [`a.${name}`, text]));
