// How much is approved, and the three steps of a review.

import { get, post, session } from "../api.js";
import { withPlace } from "../cells.js";
import { fill, h } from "../dom.js";
import { dropZone, formOf } from "../drop.js";
import { kept } from "../kept.js";
import { inSheet, sheetChooser, sheetOf } from "../schools.js";
import { downloadLink, field, problems, runJob, select } from "../widgets.js";
import { languageName, t } from "../words.js";
import { itemGroups } from "./items.js";

export const factParts = () => ({ facts: t("The local facts"), schools: t("Many schools") });

// The notes on a sheet of schools are about printing it. A review needs only its errors.
export function forReview(diagnostics, bank) {
  return diagnostics.map((found) => inSheet(found, sheetOf(bank.name))).filter((found) => !found.isInSheet || found.severity === "error");
}

export function refusalIn(area) {
  return (refusal) => {
    if (!refusal.diagnostics) throw refusal;
    fill(area, h("div", { role: "alert" }, problems(refusal.diagnostics.map((found) => withPlace(found)))));
  };
}

export async function showStanding(content, bank, part, leaving) {
  const api = (route) => bank.api(`parts/${part}${route}`), isSchools = part === "schools";
  const state = await get(api("")).catch(refusalIn(content));
  if (!state || leaving.aborted) return;
  const approved = state.items.filter((item) => item.state === "approve").length, total = state.items.length;
  const parts = [
    ["original", bank.languages.length ? languageName(bank.languages[0]) : t("The questions")],
    ...bank.languages.slice(1).map((tag) => [tag, languageName(tag)]),
    ...Object.entries(factParts()).filter(([own]) => (own === "facts" ? state.facts.length : bank.kind === "kits")),
  ];
  const links = parts.map(([own, label]) => h("a", { class: "button", href: bank.address(own), "aria-current": own === part && "page" }, label));
  const needsWork = !isSchools && state.items.some((item) => ["change", "reject", "needed"].includes(item.state));
  const editor = part === "original" || part === "facts" ? `#deck/${bank.kind}/${encodeURIComponent(bank.name)}` : `#translate/${encodeURIComponent(bank.name)}/${part}`;
  const redraw = async () => {
    await showStanding(content, bank, part, leaving);
    content.querySelector(".review-signed, [name=sites]")?.focus();
  };
  fill(content,
    parts.length > 1 && h("nav", { class: "row review-parts", "aria-label": t("What to review") }, links),
    isSchools && h("section", { class: "panel" }, h("h2", {}, t("Many schools")), sheetChooser(bank.name, redraw)),
    problems(forReview(state.diagnostics, bank)),
    (total > 0 || !isSchools) && h("div", { class: "columns review-columns" },
      h("section", { class: "panel" }, h("h2", {}, t("{approved} of {total} approved", { approved, total })),
        h("div", { class: "row" }, h("progress", { max: total, value: approved, "aria-label": t("Approved") })),
        itemGroups(state.items, part in factParts()), needsWork && h("a", { class: "button", href: editor }, t("Make the changes"))),
      h("div", {}, sending(api, bank), receiving(bank, part), state.printed && signing(api, bank, state, redraw))));
}

function sending(api, bank) {
  const area = h("div"), order = { everything: false, paper: kept.get("review-paper", "a4") };
  const choose = (change) => {
    Object.assign(order, change);
    kept.set("review-paper", order.paper);
    fill(area);
  };
  async function make() {
    const made = await runJob(area, t("Making the workbook…"), api("/export"), order);
    if (!made) return;
    fill(area, problems(forReview(made.diagnostics, bank)), !made.rows ? h("p", { role: "status" }, t("Nothing needs approval.")) : [
      h("p", { role: "status" }, t("Rows to review: {rows}. Send these files to the reviewer.", made)),
      h("div", { class: "row" }, downloadLink(made.workbook, t("Download the workbook"), "button primary"),
        downloadLink(made.sheet, t("Download the page to sign"), "button"),
        made.pictures && downloadLink(made.pictures, t("Download the pictures"), "button"))]);
  }
  return h("section", { class: "panel" }, h("h2", {}, t("1. Send the workbook")),
    h("p", {}, t("It lists what still needs approval. Its instructions are in English.")),
    h("label", { class: "choice" }, h("input", { type: "checkbox", onchange: ({ target }) => choose({ everything: target.checked }) }),
      t("Also list what is approved or rejected")),
    field(t("Paper"), select(session.papers, order.paper, (paper) => choose({ paper }))),
    h("p", {}, h("button", { type: "button", onclick: make }, t("Make the workbook"))), area);
}

function receiving(bank, part) {
  const area = h("div");
  const take = (files) => post(bank.api("returned"), formOf(files))
    .then(({ returned }) => area.isConnected && (location.hash = `${bank.address(part)}/${returned}`), refusalIn(area));
  return h("section", { class: "panel" }, h("h2", {}, t("2. Read the decisions")),
    dropZone(t("Drop the returned workbook here"), t("From Excel or LibreOffice. You see the decisions before they are applied."), take), area);
}

function signing(api, bank, { printed, signed, facts }, redraw) {
  const area = h("div"), draft = `sign-off:${api("").split("?")[0]}`, typed = kept.get(draft, { reviewed_by: signed.reviewed_by, review_code: "" });
  const box = (label, name) => field(label, h("input", { name, dir: "auto", autocomplete: "off", value: typed[name],
    oninput: ({ target }) => kept.set(draft, Object.assign(typed, { [name]: target.value })) }));
  function enter(event) {
    event.preventDefault();
    post(api("/sign-off"), typed, t("Enter the sign-off")).then(() => {
      kept.set(draft, null);
      return redraw();
    }, refusalIn(area));
  }
  const hasCode = signed.review_code.toUpperCase().includes(printed.code);
  const why = hasCode ? t("The code is right, but a reviewer has objected to something. That must be approved first.")
    : signed.review_code ? t("The code that was entered is for another language, or something has changed since.")
      : t("The reviewer is named once every printed question is approved, and every local fact.");
  const factsWait = facts.some((state) => state !== "approve" && state !== "reject");
  return h("section", { class: "panel" }, h("h2", {}, t("3. Sign-off")),
    h("p", { class: `review-signed ${printed.reviewers ? "approve" : "waiting"}`, tabindex: -1 },
      printed.reviewers ? h("b", {}, t("Signed off. New prints name the reviewer: {reviewers}", printed)) : [h("b", {}, t("Not signed off.")), " ", why]),
    !printed.reviewers && factsWait && h("p", {}, h("a", { href: bank.address("facts") }, t("Review the local facts"))),
    bank.kind === "kits" && sheetOf(bank.name)
      && h("p", {}, h("a", { href: bank.address("schools") }, t("A school's kit names the reviewer only when its own facts are approved too."))),
    !printed.reviewers && h("form", { onsubmit: enter },
      h("p", {}, t("Has the reviewer approved everything at once, on paper? Type the review code from the answer key that they read.")),
      box(t("Reviewed by"), "reviewed_by"), box(t("The review code on the answer key"), "review_code"),
      area, h("button", {}, t("Enter the sign-off"))));
}
