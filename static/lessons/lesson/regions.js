// Brings a block's results up to date. Fields are never replaced, since the student may be typing in them.
import { readFields } from "./fields.js";
import { announce } from "./words.js";

const spoken = (element) => element.textContent.replace(/\s+/g, " ").trim();

export const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;

export function showReply(block, reply) {
  const known = [...block.querySelectorAll("[data-news]")].map(spoken);
  const focused = document.activeElement;
  const changed = [];
  for (const fresh of reply.querySelectorAll("[data-region]")) {
    const old = document.getElementById(fresh.id);
    if (!old || old.isEqualNode(fresh)) continue;
    const hadFocus = old.contains(focused);
    old.replaceWith(fresh);
    changed.push(fresh);
    if (!hadFocus) continue;
    const heir = document.getElementById(focused.id) ?? Object.assign(fresh, { tabIndex: -1 });
    heir.focus({ preventScroll: true });
  }
  markOutdated(block);
  const report = changed.find((region) => region.matches(".report:not(.outdated)"));
  if (report) {
    markFailure(block, report);
    block.querySelector(".history").replaceChildren();
  }
  const news = [...block.querySelectorAll("[data-news]")].map(spoken).filter((text) => !known.includes(text));
  const summary = [...block.querySelectorAll("[data-announce]")].map(withoutHidden);
  const blanks = changed.filter((region) => region.matches(".blank > :not(:empty)")).map(describeBlank);
  announce((news.length ? news : [...summary, ...blanks]).filter(Boolean).join(". "));
}

export function markFailure(block, result) {
  // An error in a lab's folded scenario is not the one that the student is reading about.
  const error = result.querySelector("[data-error-line]:not(details:not([open]) *)");
  const detail = Number(error?.dataset.errorLine ?? 0);
  block.querySelector(".code").dispatchEvent(new CustomEvent("failed", { detail }));
}

function withoutHidden(element) {
  const copy = element.cloneNode(true);
  for (const part of copy.querySelectorAll(".changed")) part.remove();
  for (const line of copy.querySelectorAll("p")) line.append(" ");
  return spoken(copy);
}

const fieldOf = (result) => result.parentElement.querySelector(":scope > .options, :scope > .writing > textarea");
const describeBlank = (result) => `${fieldOf(result).getAttribute("aria-label")}: ${withoutHidden(result)}`;

export function markOutdated(block) {
  const fields = readFields(block.querySelector("[data-draft]"));
  for (const result of block.querySelectorAll("[data-of]")) {
    const outdated = fields[result.dataset.of]?.trim() !== result.dataset.answer.trim();
    result.classList.toggle("outdated", outdated);
    const field = fieldOf(result);
    if (!outdated && result.matches(".wrong")) field?.setAttribute("aria-invalid", "true");
    else field?.removeAttribute("aria-invalid");
  }
}
