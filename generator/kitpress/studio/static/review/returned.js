// The decisions in a returned workbook, before they are applied.

import { get, post } from "../api.js";
import { withPlace } from "../cells.js";
import { fill, h } from "../dom.js";
import { problems } from "../widgets.js";
import { languageName, t } from "../words.js";
import { itemGroups } from "./items.js";
import { factParts, forReview, refusalIn } from "./standing.js";

// What the list of decisions shows already.
const LISTED = ["marked-cell", "approved-with-comment"];

// In a reviewer's workbook, these mean more than they do in a file of questions.
function inReview(found) {
  const message = {
    "struck-out": t("This row is crossed out, so it counts as rejected."),
    "deleted-row": t("A row was deleted. Ask the reviewer whether they meant to reject it."),
    "repeated-id": t("This row was copied, with two decisions. The stricter one counts."),
  }[found.code];
  return { ...withPlace(found), ...(message && { code: null, hint: "", message }) };
}

export async function showReturned(content, bank, part, returned, note = null) {
  const api = bank.api(`returned/${encodeURIComponent(returned)}`), area = h("div");
  const back = h("a", { class: "button", href: bank.address(part) }, t("Go back without applying"));
  const read = await get(api).catch(refusalIn(area));
  if (!read) return fill(content, h("section", { class: "panel" }, area, back));

  async function apply() {
    const done = await post(api, { seen: read.seen }, t("Apply the reviewer's decisions")).catch(refusalIn(area));
    if (!done || !area.isConnected) return;
    if (done.is_applied) location.replace(bank.address(read.part));
    else await showReturned(content, bank, part, returned, t("Something changed meanwhile, so nothing was applied. Read the decisions again."));
  }
  const undecided = read.diagnostics.filter((found) => found.code === "no-decision" && found.subject);
  const notes = forReview(read.diagnostics, bank).filter((found) => !LISTED.includes(found.code) && !undecided.includes(found));
  fill(content, h("section", { class: "panel" },
    h("h2", {}, t("The reviewer's decisions"), ": ", factParts()[read.part] ?? languageName(read.language)),
    note && h("div", { role: "alert" }, problems([{ severity: "warning", message: note }])),
    h("p", {}, read.items.length
      ? t("Nothing is applied yet. With these decisions, {approved} of {total} will be approved.", read)
      : t("This workbook has no new decisions.")),
    undecided.length > 0 && h("p", {}, t("Rows with no decision: {count}. They are not approved.", { count: undecided.length })),
    problems(notes.map(inReview), Infinity), itemGroups(read.items, read.part in factParts()),
    read.items.some((item) => item.decision === "change") && h("p", {}, t("A correction is kept as a comment. It does not change the question by itself.")),
    area, h("div", { class: "row" },
      read.items.length > 0 && h("button", { type: "button", class: "primary", onclick: apply }, t("Apply these decisions")), back)));
}
