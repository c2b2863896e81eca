// The headline figures, and what to teach again.

import { h } from "../dom.js";
import { t } from "../words.js";

const figure = (value, label) => h("div", {}, h("dt", {}, label), h("dd", {}, value));

export function figuresPanel(figures, notes) {
  const { pairs, unmatched, before, after, gain, interval, teach_again } = figures;
  const scores = teach_again && [
    h("dl", { class: "results-figures" },
      figure(before, t("Mean score before")), figure(after, t("Mean score after")), figure(gain, t("Gain, in points"))),
    h("p", {}, t("Reached the pass mark of {pass_mark}%: {passed_before} before, and {passed_after} after.", figures)),
    h("p", {}, t("The 95% interval of the gain is {low} to {high} points.", { low: interval[0], high: interval[1] }), " ",
      !figures.is_clear && h("b", {}, t("It includes zero, so these tests show no clear change.")), " ",
      t("With no comparison group, the tests do not prove that the game caused a change.")),
    h("h2", {}, t("What to teach again")),
    teach_again.length ? h("ol", { class: "results-again" }, teach_again.map(({ text, right, answer }) =>
      h("li", {}, h("b", { dir: "auto" }, text),
        answer.length > 0 && h("span", {}, t("The right answer:"), " ", h("bdi", {}, answer.join("; "))),
        h("small", {}, t("{right} of the pupils were right on the after test.", { right })))))
      : h("p", {}, t("Nothing: enough pupils got each question right.")),
  ];
  return h("section", { class: "panel" }, h("h2", {}, t("What the pupils learned")), notes,
    h("p", { role: "status" }, t("Pupils who took both tests: {pairs}.", { pairs }), " ",
      unmatched > 0 && t("Papers with no partner, which are not scored: {unmatched}.", { unmatched })),
    scores);
}
