// What was built: its count, its downloads and its pages.

import { pathOf } from "./api.js";
import { h } from "./dom.js";
import { downloadLink, problems } from "./widgets.js";
import { t } from "./words.js";

const TELLING_NOTICES = ["picked", "no-local-facts"];
const ALWAYS_TOLD = ["rejected", "not-approved", "new-site", "not-nastaliq"];

export const isTold = ({ severity, code }) => severity !== "notice" || ALWAYS_TOLD.includes(code);

export function noSheets() {
  return h("div", { class: "sheet quiet" }, t("Your sheets will be shown here."));
}

// `label` is for the main download. With `notices`, it also says which questions were not used.
export function builtSheets(built, count, label, { notices = false } = {}) {
  const matters = (found) => isTold(found) || (notices && TELLING_NOTICES.includes(found.code));
  return h("div", {},
    h("p", { class: "count", role: "status" }, count),
    built.by_hand ? byHand(...built.by_hand) : h("p", { class: "row" }, downloadLink(built.pdf, label, "button primary"), t("Print it at 100%, not “fit to page”.")),
    workshopPack(built),
    problems(built.diagnostics.filter(matters)),
    sheetPager(built.pdf, built.pages));
}

export function workshopPack(built) {
  const titles = {
    key: t("Answer key"), answers: t("Answer key"), tests: t("Before and after tests"), guide: t("Facilitator's guide"),
    rulebook: t("Rulebook"), results: t("Sheet for the test results"), "kobo-form": t("Form for KoboToolbox"),
  };
  const others = built.files.map((file) => {
    const name = file.split("/").pop().replace(/^deck-|\.\w+$/g, "");
    return downloadLink(file, titles[name] ?? name, "button");
  });
  return others.length > 0 && [h("h3", {}, t("The workshop pack")), h("p", { class: "row pack" }, others)];
}

// With no files, it gives the steps alone.
export function byHand(fronts, backs) {
  const file = (own, label) => (own ? downloadLink(own, label, "button primary") : `${label}. `);
  return h("ol", { class: "by-hand" },
    h("li", {}, file(fronts, t("Download the fronts")), t("Print it at 100%, not “fit to page”.")),
    h("li", {}, t("Put the printed sheets back into the printer, so that it prints on their empty sides. The first sheet must go in first, top edge first.")),
    h("li", {}, file(backs, t("Download the backs")),
      t("Print page 1 alone first, and check that it is on the back of the first sheet, the right way up. Then print the rest.")));
}

export function sheetPager(pdf, pages) {
  const picture = h("img");
  const number = h("input", { type: "number", min: 1, max: pages, "aria-label": t("Page"), onchange: () => show(+number.value) });
  const turn = (by, label) => h("button", { type: "button", "data-repeats": true, onclick: () => show(+number.value + by) }, label);
  function show(page) {
    number.value = page = Math.min(Math.max(Math.round(page) || 1, 1), pages);
    picture.src = `/pages/${page}/${pathOf(pdf)}`;
    picture.alt = t("Page {page} of {pages}", { page, pages });
  }
  show(1);
  const controls = [turn(-1, t("Previous")), number, t("of {pages}", { pages }), turn(1, t("Next"))];
  return h("div", {}, h("div", { class: "sheet" }, picture), h("div", { class: "row pager" }, controls));
}
