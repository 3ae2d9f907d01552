// Two ways to ask, with one form of reply. Neither throws, so that callers have one way to fail.
export const NO_REPLY = { status: 0, text: "" };

function replyOf(status, text, header) {
  const type = header("Content-Type");
  const json = type === "application/json" ? JSON.parse(text) : undefined;
  const refusal = type?.startsWith("text/plain") && text;
  return { status, ok: status < 300, text, json, refusal, version: json?.version ?? header("Draft-Version") };
}

// For what a button of this block asks. The caller places the reply, since it must not touch the fields.
export const overHtmx = (block) => (url, fields) =>
  new Promise((resolve) => {
    // The network may have dropped while the page was loading.
    if (!window.htmx) return resolve(request(url, fields));
    const handler = (_, { xhr }) => resolve(replyOf(xhr.status, xhr.responseText, (name) => xhr.getResponseHeader(name)));
    const asked = htmx.ajax("POST", url, { source: block, values: Object.fromEntries(fields), handler });
    asked.catch(() => {}).then(() => resolve(NO_REPLY));
  });

// For what must outlive the page, which htmx's requests do not. Without fields, it is a GET.
export function request(url, fields) {
  const body = fields && new URLSearchParams(fields);
  const method = fields ? "POST" : "GET";
  // Browsers allow 64 kB of such requests between them.
  const keepalive = body?.toString().length < 20_000;
  return fetchReply(url, { method, body, keepalive, signal: AbortSignal.timeout?.(20_000) });
}

export async function fetchReply(url, options) {
  try {
    const response = await fetch(url, { headers: { "HX-Request": "true" }, ...options });
    return replyOf(response.status, await response.text(), (name) => response.headers.get(name));
  } catch {
    return NO_REPLY;
  }
}

// A hotspot's login page also comes with status 200. Only a reply with a version says that text is stored.
export const receipt = (reply) => (reply.ok && reply.version == null ? NO_REPLY : reply);

export const prefixed = (fields) => Object.fromEntries(Object.entries(fields).map(([name, text]) => [`a.${name}`, text]));
