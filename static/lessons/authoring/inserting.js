// What the server writes for the author: a block's example, a pasted table, an image's line.
import { fetchReply } from "../lesson/http.js";
import { send } from "../lesson/session.js";
import { word } from "../lesson/words.js";
import { endOfLine, lineAt } from "./source.js";

const blocks = document.getElementById("blocks");
const images = document.getElementById("image");

export function offerInsertions(form, source) {
  // As a paragraph of its own, with one empty line on either side.
  function insert(from, to, text) {
    const before = "\n\n".slice(source.text.slice(Math.max(0, from - 2), from).match(/\n*$/)[0].length);
    const after = "\n\n".slice(source.text.slice(to, to + 2).match(/^\n*/)[0].length);
    source.replace(from, to, before + text.trimEnd() + after, from + before.length + text.trimEnd().length);
  }
  // A lesson that was only just opened has its caret at the very top, where nothing can be inserted.
  const caretLine = () => lineAt(source.text, source.selection.to || Infinity);
  const insertAfter = (line, text) => insert(endOfLine(source.text, line), endOfLine(source.text, line), text);

  blocks.addEventListener("submit", async (event) => {
    const kind = event.submitter.value;
    if (!kind) return;
    event.preventDefault();
    const example = await answerIn(blocks, send(form.dataset.insert, { source: source.text, kind, line: caretLine() }));
    if (example) insertAfter(example.line, example.text);
  });

  images.addEventListener("submit", async (event) => {
    if (event.submitter.formMethod === "dialog") return;
    event.preventDefault();
    const upload = (url, fields) => sendWithFiles(url, event.target, fields);
    const image = await answerIn(images, send(event.target.action, {}, upload));
    if (!image) return;
    event.target.reset();
    insertAfter(caretLine(), image.text);
  });

  async function paste(event) {
    const { files } = event.clipboardData;
    const [html, text] = ["text/html", "text/plain"].map((type) => event.clipboardData.getData(type));
    const mayBeTable = /<table/i.test(html) || (text.includes("\t") && text.includes("\n"));
    if (!mayBeTable && (text || !files.length)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!mayBeTable) {
      images.querySelector("[type=file]").files = files;
      images.showModal();
      return images.querySelector("[name=description]").focus();
    }
    const table = (await send(form.dataset.paste, { html, text })).json?.text;
    const { from, to } = source.selection;
    if (table) insert(from, to, table);
    else source.replace(from, to, text.replace(/\r\n?/g, "\n"));
  }
  form.addEventListener("paste", paste, { capture: true });
}

// Closes the dialog if the server agrees, and else says there why not.
async function answerIn(dialog, asked) {
  const reply = await asked;
  // It was cancelled, or this is the second half of a double click.
  if (!dialog.open) return;
  const answer = reply.json;
  const complaint = dialog.querySelector("[role=alert]");
  complaint.hidden = Boolean(answer);
  if (answer) dialog.close();
  else complaint.textContent = [413, 422].includes(reply.status) ? reply.text : word("failed").textContent;
  return answer;
}

function sendWithFiles(url, form, fields) {
  const body = new FormData(form);
  for (const [name, value] of fields) body.set(name, value);
  return fetchReply(url, { method: "POST", body });
}
