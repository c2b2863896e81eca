// The page's words for states and places.

import { h } from "../dom.js";
import { t } from "../words.js";

export function stateNames() {
  return { missing: t("To do"), stale: t("Out of date"), draft: t("Draft"), reviewed: t("Reviewed") };
}

export function sectionName(section) {
  const names = new Map(Object.entries({
    cover: t("Cover"), words: t("Labels and short texts"), rulebook: t("Rulebook"),
    guide: t("Facilitator's guide"), start: t("How to make the kit"), packing: t("Packing list"),
    order: t("Order for a print shop"), key: t("Answer key"), tests: t("Before and after tests"),
    aims: t("Learning aims"), variants: t("Editions"), components: t("Pieces of other editions"),
    uncut: t("Sheets that are not cut"), changes: t("List of changed cards"), "new-list": t("Page for a new question list"),
  }));
  return names.get(section) ?? section;
}

// `siblings` are the texts that are shown with it. Those that have the same name get a number.
export function unitName(unit, siblings) {
  const name = kindOfText(unit), alike = siblings.filter((other) => kindOfText(other) === name);
  return alike.length > 1 && !unit.role ? `${name} ${alike.findIndex(({ id }) => id === unit.id) + 1}` : name;
}

function kindOfText({ id, role }) {
  const names = new Map(Object.entries({
    question: t("Question"), right: t("Right answer"), wrong: t("Wrong answer"), explanation: t("Explanation"),
    title: t("Title"), name: t("Name"), about: t("Description"), story: t("Story"), tagline: t("Line under the name"),
    notice: t("Notice"), disclaimer: t("Disclaimer"),
  }));
  return names.get(role || id.split(":")[0].split(".").pop()) ?? t("Text");
}

// `counts` holds how many texts are in each state.
export function progressBar(counts) {
  const states = ["reviewed", "draft", "stale", "missing"];
  const total = states.reduce((sum, state) => sum + counts[state], 0);
  const parts = states.map((state) => {
    const part = h("span", { class: `is-${state}` });
    part.style.flexGrow = counts[state];
    return part;
  });
  const values = { done: counts.reviewed + counts.draft, total, reviewed: counts.reviewed };
  return h("div", { class: "progress" },
    h("div", { class: "shares" }, parts), t("{done} of {total} translated, {reviewed} reviewed", values));
}
