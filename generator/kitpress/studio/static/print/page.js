// Print a kit.

import { pathOf } from "../api.js";
import { fill, h } from "../dom.js";
import { kitPicker } from "../kits.js";
import { printerForm } from "../printer.js";
import { builtSheets, noSheets } from "../sheets.js";
import { field, problems, runJob, select } from "../widgets.js";
import { languageName, t } from "../words.js";

export async function show(page, leaving) {
  const chosen = { language: document.documentElement.lang, second: "", variant: "", part: "" };
  const edition = h("div", { class: "pair" }), result = h("div");
  const printer = printerForm(forget);
  let kit;

  // Sheets made for other choices must not stay on offer.
  function forget() {
    fill(result, problems(kit?.diagnostics ?? []) ?? noSheets());
  }

  // Nothing is asked where there is nothing to choose.
  function menu(name, label, options) {
    if (!options.some(([value]) => value === chosen[name])) chosen[name] = options[0][0];
    const control = select(options, chosen[name], (value) => {
      chosen[name] = value;
      showChoices();
    });
    control.name = name;
    return options.length > 1 && field(label, control);
  }

  function showChoices() {
    const { languages = ["en"], variants = [], parts = [], edition_parts = {}, has_quiz } = kit;
    const named = languages.map((tag) => [tag, languageName(tag)]);
    const focused = edition.contains(document.activeElement) && document.activeElement.name;
    fill(edition,
      menu("language", t("Language"), named),
      menu("second", t("Questions also in"),
        [["", t("No other language")], ...named.filter(([tag]) => has_quiz && tag !== chosen.language)]),
      menu("variant", t("Version"), [["", t("The usual game")], ...variants]),
      menu("part", t("What to print"), [["", t("The whole kit")], ...(edition_parts[chosen.variant] ?? parts)]));
    edition.querySelector(`[name="${focused}"]`)?.focus();
    forget();
  }

  async function make(fallback) {
    const { language, second, variant, part } = chosen;
    const order = {
      language: second ? `${language}+${second}` : language,
      variant: variant || null, part: part || null, fallback, printer: printer.value,
    };
    result.scrollIntoView({ block: "nearest" });
    const built = await runJob(result, t("Checking and laying out…"), `/api/kits/${pathOf(kit.name)}/build`, order);
    if (!built) return;
    fill(result,
      built.as_chosen && h("p", {}, t("With the ticks and local facts from “Make a deck”.")),
      part ? builtSheets(built, t("Sheets: {sheets}", built), t("Download this part"))
        : builtSheets(built, t("{sheets} sheets, {part_sheets} of them to cut up", built), t("Download the kit")));
  }

  result.addEventListener("refused", ({ detail }) => {
    if (!detail.some((one) => /translation|language/.test(one.code))) return;
    const label = t("Print the missing texts in the original language");
    result.prepend(h("p", {}, h("button", { type: "button", onclick: () => make(true) }, label)));
  });

  const picker = await kitPicker(leaving, (own) => {
    kit = own;
    showChoices();
  });
  function onsubmit(event) {
    event.preventDefault();
    make(false);
  }
  fill(page,
    h("h1", {}, t("Print a kit")),
    h("div", { class: "columns" },
      h("form", { class: "panel", onsubmit }, picker, edition, printer.element, h("button", { class: "primary" }, t("Show the sheets"))),
      h("section", { class: "panel" }, h("h2", {}, t("Your sheets")), result)));
}
