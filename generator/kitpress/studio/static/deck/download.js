// The last step: the deck or the whole game, with its workshop pack.

import { fill, h } from "../dom.js";
import { printerForm } from "../printer.js";
import { builtSheets, noSheets } from "../sheets.js";
import { explainUntranslated } from "../untranslated.js";
import { field, problems, runJob } from "../widgets.js";
import { t } from "../words.js";
import { FLIPCHART, lookField, printLanguageField, printLook } from "./card.js";

export function downloadStep(bank) {
  const result = h("div"), unsaved = h("div");
  const isOwnGame = () => bank.kit?.name === bank.look.game;
  const language = printLanguageField(bank, () => !bank.kit || isOwnGame());
  const fillUp = h("input", { type: "checkbox", onchange: () => bank.setLook("fill", fillUp.checked) });
  const filling = h("label", { class: "choice" }, fillUp, t("Fill the rest of the deck with the game's own questions"));
  const aboutFlipchart = h("p", { class: "quiet" },
    t("The group sees the front of each page, and the leader reads the back. Print on both sides, or glue the two together."));
  const printer = printerForm(forget);
  const count = h("input", { type: "number", min: 1, name: "count", value: bank.look.count ?? "",
    oninput: () => bank.setLook("count", count.validity.valid && +count.value || null) });
  const shuffle = h("input", { type: "checkbox", checked: true, onchange: forget });
  let stamp;

  // Sheets made from other questions or choices must not stay on offer.
  function forget() {
    fill(result, noSheets());
  }

  async function make(event) {
    event?.preventDefault();
    await bank.save();
    result.scrollIntoView({ block: "nearest" });
    const order = { look: printLook(bank), printer: printer.value, shuffle: shuffle.checked };
    const built = await runJob(result, t("Checking and laying out…"), `${bank.path}/build`, order);
    if (!built) return;
    const deck = order.look.card === FLIPCHART ? t("Download the flipchart") : t("Download the deck");
    const label = order.look.game ? t("Download the game") : deck;
    fill(result, builtSheets(built, t("Question cards: {cards}. Sheets: {sheets}.", built), label, { notices: true }));
    offerToFill(built.diagnostics);
  }
  function offerToFill(diagnostics) {
    if (!diagnostics.some(({ remedies = [] }) => remedies.some(({ option }) => option === "fill"))) return;
    const onclick = () => make(bank.setLook("fill", true));
    result.prepend(h("div", { class: "deck-doubt" },
      h("p", {}, t("This game needs more questions. Yours can go in first, and the game's own can fill the rest.")),
      h("p", {}, h("button", { type: "button", class: "primary", onclick }, t("Fill up the deck")))));
  }

  result.addEventListener("refused", ({ detail }) => {
    offerToFill(detail);
    if (bank.kit && isOwnGame()) explainUntranslated(result, detail, bank.kit.name, printLook(bank), () => bank.reload().then(() => make()));
  });
  bank.on("game", () => bank.kit?.name !== bank.look.game && forget()); // changes to a kit's own bank are noticed by its stamp
  bank.on("state", () => stamp !== (stamp = bank.state.stamp) && forget());
  bank.on("look", forget);
  bank.on("state look", () => {
    filling.hidden = !bank.look.game || isOwnGame();
    fillUp.checked = Boolean(bank.look.fill);
    aboutFlipchart.hidden = bank.look.card !== FLIPCHART;
  });
  bank.on("state draft", () => {
    const message = t("Unsaved changes, which will not be printed: {count}", { count: bank.drafts.size });
    fill(unsaved, bank.drafts.size > 0 && problems([{ severity: "warning", message }]));
  });
  return h("div", { class: "columns" },
    h("form", { class: "panel", onsubmit: make },
      h("div", { class: "pair" },
        lookField(bank, "game"), language, lookField(bank, "card"), lookField(bank, "answers")),
      aboutFlipchart, filling,
      h("details", {}, h("summary", {}, t("More choices")),
        field(t("How many cards?"), count),
        h("p", { class: "quiet" }, t("Empty takes all, or as many as the game needs.")),
        h("label", { class: "choice" }, shuffle, t("Shuffle the options"))),
      printer.element, h("button", { class: "primary" }, t("Show the sheets"))),
    h("section", { class: "panel" }, h("h2", {}, t("Your sheets")), unsaved, result));
}
