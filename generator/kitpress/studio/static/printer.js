// Paper, sides, ink and copies.

import { session } from "./api.js";
import { fill, h } from "./dom.js";
import { kept } from "./kept.js";
import { downloadLink, field, runJob, select } from "./widgets.js";
import { t } from "./words.js";

// The form's `value` is what the server's PrinterForm reads. It is remembered from job to job.
export function printerForm(onChange = () => {}) {
  const value = { paper: "a4", sides: "one", ink: "colour", offset: [0, 0], ...kept.get("printer"), copies: 1 };
  const set = (name) => (own) => {
    value[name] = own;
    kept.set("printer", value);
    shift.hidden = ["one", "fold"].includes(value.sides);
    fill(test);
    onChange();
  };
  const offset = (axis, label) =>
    field(label, h("input", { type: "number", step: 0.5, min: -20, max: 20, value: value.offset[axis],
      onchange: (event) => set("offset")(value.offset.map((old, at) => (at === axis ? +event.target.value : old))) }));
  const test = h("div");
  async function makeTest() {
    const made = await runJob(test, t("Checking and laying out…"), "/api/calibration", value);
    if (made) fill(test, h("p", {}, downloadLink(made.file, t("Download the test sheet"))));
  }
  const shift = h("details", { hidden: ["one", "fold"].includes(value.sides) },
    h("summary", {}, t("The backs do not line up")),
    h("p", {}, h("button", { type: "button", onclick: makeTest }, t("Make a test sheet"))), test,
    offset(0, t("X from the test sheet, in mm")), offset(1, t("Y from the test sheet, in mm")));
  const sides = [
    ["one", t("One side")], ["long", t("Both sides")], ["by-hand", t("Both, turned by hand")],
    ["short", t("Both, like a notepad")], ["fold", t("One, folded and glued")],
  ];
  const inkNames = { colour: t("Colour"), grey: t("Grey"), low: t("Lines, for a copier") };
  const inks = session.inks.map((ink) => [ink, inkNames[ink] ?? ink]);
  const copies = h("input", { type: "number", min: 1, max: 200, value: 1, required: true, oninput: () => set("copies")(+copies.value) });
  const element = h("div", {},
    h("div", { class: "pair" },
      field(t("Paper"), select(session.papers, value.paper, set("paper"))),
      field(t("Sides"), select(sides, value.sides, set("sides"))),
      field(t("Ink"), select(inks, value.ink, set("ink"))),
      field(t("How many copies?"), copies)),
    shift);
  return { element, value };
}
