// The one way that a page shows diagnostics.

import { h } from "./dom.js";
import { fontDrop } from "./fonts.js";
import { fontOf, worded } from "./remedies.js";
import { t } from "./words.js";

let locate = () => null;

// `find` gives the address where a diagnostic is fixed, or a function that goes there, or nothing.
export function linkProblems(find, leaving) {
  if (leaving.aborted) return;
  locate = find;
  leaving.addEventListener("abort", () => (locate = () => null));
}

function reveal(element) {
  for (let box = element.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
  element.focus();
}

function link(label, place) {
  return typeof place === "string"
    ? h("a", { href: place }, label)
    : h("button", { type: "button", class: "link", onclick: place }, label);
}

// The terminal's wording is never shown, but whoever edits the files needs it.
function copier({ file, line, code, message, hint }) {
  const details = [[file, line].filter(Boolean).join(":"), code, message, hint].filter(Boolean).join(": ");
  return link(t("Copy the details, to send to someone who can help"), async ({ target }) => {
    await navigator.clipboard.writeText(details);
    target.textContent = t("Copied.");
  });
}

// Errors come first, so the first entry is the real cause. Those that read the same are shown once.
export function problems(diagnostics, most = 12) {
  if (!diagnostics.length) return null;
  const kinds = { error: t("Must be fixed:"), warning: t("Take care:"), notice: t("Note:") };
  const order = Object.keys(kinds);
  const sorted = [...diagnostics].sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity));
  const distinct = [...new Map(sorted.map((found) => {
    const words = worded(found);
    return [[found.severity, words.cause, words.about, words.hint].join("\n"), { found, ...words }];
  })).values()];
  const lacksFont = distinct.find(({ found }) => fontOf(found))?.found;
  const entries = distinct.slice(0, most).map(({ found, cause, about, hint, control, isVague }) => {
    const place = found.code && found.about !== "" && locate(found); // with no `about`, it is shown at its place
    const links = [
      place && link(found.severity === "notice" ? t("Show it") : t("Fix it"), place),
      control && link(t("Go to “{control}”", { control: control.label }), () => reveal(control.element)),
      isVague && !place && copier(found),
    ].filter(Boolean);
    return h("li", { class: found.severity }, h("b", {}, kinds[found.severity]), " ", cause,
      about && h("small", {}, h("bdi", {}, about)), hint && h("small", {}, hint),
      links.length > 0 && h("small", { class: "links" }, links), found === lacksFont && fontDrop(fontOf(found)));
  });
  const more = distinct.length > most && h("li", {}, t("And {count} more.", { count: distinct.length - most }));
  return h("ul", { class: "problems" }, entries, more);
}
