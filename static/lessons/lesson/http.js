// Resolves to status 0 when no whole reply came, so that callers have one way to fail.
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
      // Outlives the page. Browsers allow 64 kB of such requests between them.
      keepalive: body?.length < 20_000,
    });
    return { status: response.status, ok: response.ok, headers: response.headers, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

export const prefixed = (fields) => Object.fromEntries(Object.entries(fields).map(([name, text]) => [`a.${name}`, text]));
