// The facts of the workshop's own place.

import { fill, h } from "../dom.js";
import { pictureName } from "../remedies.js";
import { choices } from "../widgets.js";
import { t } from "../words.js";
import { FACTS } from "./drafts.js";
import { pictureChooser, savingForm, textField } from "./saving.js";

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
      logos(bank, facts, typed), text(t("A disclaimer, if your donor asks for one"), "disclaimer", { rows: 2 }),
      groups(facts, typed), review);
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

const lines = (text) => (text ?? "").split("\n").filter((line) => line.trim());

function logos(bank, facts, typed) {
  const list = h("ol", { class: "deck-logos" });
  function set(names, did) {
    facts.logo = [...new Set(names)].join("\n");
    typed(did);
    draw();
  }
  function draw() {
    fill(list, lines(facts.logo).map((name, _, names) => {
      const label = pictureName(name);
      const remove = () => chooser.querySelector("input").focus(set(names.filter((other) => other !== name)));
      return h("li", {}, h("bdi", {}, label), " ",
        h("button", { type: "button", class: "small", "aria-label": t("Remove: {label}", { label }), onclick: remove }, t("Remove it")));
    }));
  }
  const chooser = pictureChooser(bank, t("Your logos"), (name, did) => set([...lines(facts.logo), name], did), { multiple: true });
  draw();
  return h("div", {}, chooser, list);
}

function groups(facts, typed) {
  const usual = { sex: t("Sex"), age: t("Age"), disability: t("Disability") }, chosen = lines(facts.test_groups);
  const ticks = Object.keys(usual).map((value) =>
    h("input", { type: "checkbox", value, checked: chosen.includes(value), onchange: save }));
  const others = { text: chosen.filter((name) => !Object.hasOwn(usual, name)).join("\n") };
  const own = h("div", { hidden: facts.test_groups == null },
    h("div", { class: "row" }, ticks.map((tick) => h("label", { class: "choice" }, tick, usual[tick.value]))),
    textField(t("Other groups, one to a line"), others, "text", save, { rows: 2 }));
  function save() {
    const names = [...ticks.filter((tick) => tick.checked).map((tick) => tick.value), ...lines(others.text)];
    facts.test_groups = own.hidden ? null : names.join("\n");
    typed();
  }
  const ways = [["usual", t("What the game asks")], ["own", t("What I choose")]];
  return [
    choices(t("What do the tests ask about each pupil, besides school and class?"), ways, own.hidden ? "usual" : "own",
      (way) => save((own.hidden = way === "usual"))),
    own,
  ];
}
