// Questions of an imported file that would change those of the deck, with a choice for each.

import { h } from "../dom.js";
import { t } from "../words.js";
import { questionSummary } from "./question.js";

// `choose` gets the new choices, by the ids of the file's questions.
export function conflictList(conflicts, choose) {
  if (!conflicts.length) return null;
  const labels = { keep: t("Keep the deck's"), replace: t("Take the file's"), both: t("Keep both") };
  const forAll = (choice, label) => h("button", { type: "button", "data-key": `all-${choice}`,
    onclick: () => choose(Object.fromEntries(conflicts.map((one) => [one.new.id, choice]))) }, label);
  const side = (title, question, other) => h("div", {}, h("b", {}, title), questionSummary(question, other));
  const entry = (conflict, at) => h("fieldset", { class: "deck-clash" },
    h("legend", { class: "unseen" }, conflict.old.text),
    side(t("In the deck now"), conflict.old, conflict.new), side(t("In your file"), conflict.new, conflict.old),
    h("div", { class: "row" }, conflict.choices.map((choice) => h("label", { class: "choice" },
      h("input", { type: "radio", name: `conflict-${at}`, "data-key": `conflict-${at}-${choice}`,
        checked: choice === conflict.choice, onchange: () => choose({ [conflict.new.id]: choice }) }),
      labels[choice]))));
  const open = conflicts.filter((one) => !one.choice).length;
  return h("div", { class: "deck-doubt" },
    h("h3", {}, t("The deck has other versions of these questions")),
    h("p", { role: "status" }, open ? t("Choose which stays. Still to choose: {count}", { count: open }) : t("You have chosen for each one.")),
    conflicts.length > 1 && h("div", { class: "row" },
      forAll("keep", t("Keep the deck's for all")), forAll("replace", t("Take the file's for all"))),
    conflicts.map(entry));
}
