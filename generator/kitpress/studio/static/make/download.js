// The game's sheets. It is an ordinary kit, so this is the same build as on the page Print.

import { pathOf } from "../api.js";
import { fill, h } from "../dom.js";
import { printerForm } from "../printer.js";
import { builtSheets } from "../sheets.js";
import { problems, runJob } from "../widgets.js";
import { t } from "../words.js";
import { gameAddress } from "./kinds.js";
import { inPlainWords } from "./verdict.js";

export function downloadStep(game) {
  const result = h("div"), printer = printerForm(offer);

  // Sheets that were made for other choices must not stay on offer.
  function offer() {
    fill(result, h("button", { type: "button", class: "primary", onclick: make }, t("Show the sheets")));
  }

  async function make() {
    if (!(await game.save())) return offer();
    const order = { language: game.translation ?? (game.content.language || "en"), printer: printer.value };
    const built = await runJob(result, t("Checking and laying out…"), `/api/kits/${pathOf(game.name)}/build`, order);
    if (!built) return;
    const diagnostics = built.diagnostics.map((found) => inPlainWords(game, found));
    fill(result, builtSheets({ ...built, diagnostics }, t("{sheets} sheets, {sheets_to_cut} of them to cut up", built), t("Download the kit")));
  }

  // The first step says which message has the mistake.
  result.addEventListener("refused", ({ detail }) => {
    const back = h("p", {}, h("a", { href: gameAddress(game.name) }, t("Go back to step 1")));
    fill(result, h("div", { role: "alert" }, problems(detail.map((found) => inPlainWords(game, found)))), back);
  });
  make();
  const link = (page, label) => h("a", { class: "button", href: `#${page}` }, label);
  return h("div", { class: "columns" },
    h("section", { class: "panel" }, printer.element, h("h2", {}, t("More for this game")),
      h("p", { class: "row" }, link("print", t("Print a kit")), link("translate", t("Translate")), link("playtest", t("Playtest")))),
    h("section", { class: "panel" }, h("h2", {}, t("Your sheets")), result));
}
