// Paper, sides, ink and copies.

import { session } from "./api.js";
import { fill, h } from "./dom.js";
import { kept } from "./kept.js";
import { downloadLink, field, runJob, select } from "./widgets.js";
import { t } from "./words.js";

// The form's `value` is what the server's PrinterForm reads. It is remembered from job to job,
// but the copies only for this page in this tab.
export function printerForm(onChange = () => {}) {
  const copiesKey = `copies:${session.folder}:${location.hash.split("/").slice(0, 3).join("/")}`;
  const value = { paper: "a4", sides: "one", ink: "colour", offset: [0, 0], ...kept.get("printer"), copies: Number(sessionStorage.getItem(copiesKey)) || 1 };
  const sides = {
    one: t("One side"), long: t("Both sides"), "by-hand": t("Both, turned by hand"),
    short: t("Both, like a notepad"), fold: t("One, folded and glued"),
  };
  const test = h("div"), summary = h("summary");
  let isForShop = false;

  const set = (name) => (own) => {
    value[name] = own;
    if (name === "copies") sessionStorage.setItem(copiesKey, own);
    else kept.put("printer", name, own);
    fill(test); // that sheet was made for the old settings
    showOffset();
    onChange();
  };

  // An offset is named whenever it applies. When it does not, its boxes cannot stop the form.
  function showOffset() {
    const [x, y] = value.offset;
    shift.hidden = isForShop || ["one", "fold"].includes(value.sides);
    for (const box of offsets) box.disabled = shift.hidden;
    fill(summary, x || y ? t("The backs are moved: X {x} mm, Y {y} mm", { x, y }) : t("The backs do not line up"));
  }

  async function makeTest() {
    const choose = (way) => `${t("Sides")}: ${sides[way]}`, isByHand = value.sides === "by-hand";
    const words = {
      flip: t("2. The black spot shows in one box. Do what it says beside that box."),
      long: choose(isByHand ? "by-hand" : "long"),
      short: isByHand ? t("Turn the paper the other way") : choose("short"),
      offset: t("Type their numbers, with any minus sign, into X and Y in the studio."),
    };
    const made = await runJob(test, t("Checking and laying out…"), "/api/calibration", { printer: value, words });
    if (made) fill(test, h("p", {}, downloadLink(made.file, t("Download the test sheet"))));
  }

  const offsets = [0, 1].map((axis) => h("input", {
    type: "number", name: `offset.${axis}`, step: "any", min: -20, max: 20, value: value.offset[axis],
    oninput: ({ target }) => set("offset")(value.offset.map((old, at) => (at === axis ? +target.value : old))),
    oninvalid: () => (shift.open = true),
  }));
  const shift = h("details", {}, summary,
    h("p", {}, h("button", { type: "button", onclick: makeTest }, t("Make a test sheet"))), test,
    field(t("X from the test sheet, in mm"), offsets[0]), field(t("Y from the test sheet, in mm"), offsets[1]));
  const inkNames = { colour: t("Colour"), grey: t("Grey"), low: t("Lines, for a copier") };
  const menu = (name, options) => Object.assign(select(options, value[name], set(name)), { name });
  const copies = h("input", { type: "number", name: "copies", min: 1, max: 200, value: value.copies, required: true, oninput: () => set("copies")(+copies.value) });
  const element = h("div", {},
    h("div", { class: "pair" },
      field(t("Paper"), menu("paper", session.papers)),
      field(t("Sides"), menu("sides", Object.entries(sides))),
      field(t("Ink"), menu("ink", session.inks.map((ink) => [ink, inkNames[ink] ?? ink]))),
      field(t("How many copies?"), copies)),
    shift);
  showOffset();

  // The server never moves the backs in a shop's files.
  function setForShop(is) {
    isForShop = is;
    showOffset();
  }
  const setCopies = (count) => set("copies")((copies.value = count));
  return { element, value, setForShop, setCopies };
}
