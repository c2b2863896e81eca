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
    uncut: t("Sheets that are not cut"), changes: t("List of changed cards"),
  }));
  return names.get(section) ?? section;
}

export function unitName({ id, group, role }) {
  const roles = {
    question: t("Question"), right: t("Right answer"), wrong: t("Wrong answer"), explanation: t("Explanation"),
  };
  const steps = id.split(".").slice(id.startsWith(`${group}.`) ? group.split(".").length : 1);
  return roles[role] ?? steps.join(" · ").replace(/[_-]/g, " ");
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
