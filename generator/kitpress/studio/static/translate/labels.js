// The page's words for states, places and faults.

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

// Gives a problem a headline in the page's language. The server's message follows as the detail.
export function explained({ code, severity, message, hint }) {
  const headline = {
    "text-overflow": t("It does not fit."),
    "lost-placeholder": t("Something in braces is missing."),
    "invented-placeholder": t("Something in braces is not in the source."),
    "bad-placeholder": t("The braces are not complete."),
    "plural-forms": t("Check the plural forms."),
    "lost-emphasis": t("Underlined, raised or lowered text is missing."),
    "changed-number": t("The numbers differ from the source."),
    "same-options": t("Two answers read the same."),
    "untranslated-text": t("Some words are not translated."),
    "glossary-term": t("The glossary has another word."),
    "missing-glyph": t("A letter cannot be printed."),
  }[code];
  const whole = [message, hint].filter(Boolean).join(": ");
  return headline ? { severity, message: headline, hint: whole } : { severity, message, hint };
}
