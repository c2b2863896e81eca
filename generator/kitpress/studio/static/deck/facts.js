// The facts of the workshop's own place.

import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { FACTS } from "./drafts.js";
import { pictureField, savingForm, textField } from "./saving.js";

export function factsStep(bank) {
  const form = h("div"), review = h("details");
  const describe = (facts) =>
    h("ul", {}, Object.values(facts).filter(Boolean).map((fact) => h("li", { dir: "auto" }, fact)));
  const { status, redraw } = savingForm(bank, () => FACTS, draw, describe);

  function draw(facts, typed) {
    const text = (label, name, properties) => textField(label, facts, name, typed, properties);
    fill(review, h("summary", {}, t("Someone has reviewed the questions")),
      text(t("Reviewed by"), "reviewed_by"), text(t("The review code on the answer key"), "review_code"));
    fill(form,
      h("div", { class: "pair" },
        text(t("Name of the place"), "place"), text(t("Emergency number"), "emergency_number")),
      text(t("Who gives official warnings?"), "warning_agency"),
      text(t("Safe places to gather, one to a line"), "assembly_points", { rows: 3 }),
      pictureField(bank, t("Your logo"), facts, "logo", typed), review);
  }
  redraw();
  const quotes = [["place", t("Name of the place")], ["emergency_number", t("Emergency number")],
    ["warning_agency", t("Who gives official warnings?")], ["assembly_points", t("Safe places to gather")]];
  return h("div", { class: "deck-wide" },
    h("section", { class: "panel" }, status, form),
    h("section", { class: "panel" }, h("h2", {}, t("What are these for?")),
      h("p", {}, t("They go on a game's cover, and into questions about your place. Fill in those that you know.")),
      h("p", {}, t("To quote one in a question or an answer, type its code:")),
      h("dl", { class: "deck-codes" },
        quotes.map(([name, label]) => [h("dt", {}, label), h("dd", {}, h("code", {}, `{local.${name}}`))]))));
}
