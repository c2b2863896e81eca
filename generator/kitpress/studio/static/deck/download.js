// The last step: the deck or the whole game, with its workshop pack.

import { fill, h } from "../dom.js";
import { printerForm } from "../printer.js";
import { builtSheets, noSheets } from "../sheets.js";
import { field, problems, runJob, select } from "../widgets.js";
import { languageName, t } from "../words.js";
import { languagesOf, lookField, lookOf } from "./card.js";

export function downloadStep(bank) {
  const result = h("div"), language = h("div"), unsaved = h("div");
  const printer = printerForm(forget);
  const count = h("input", { type: "number", min: 1, oninput: forget });
  const shuffle = h("input", { type: "checkbox", checked: true, onchange: forget });
  let stamp, languagesFor;

  // Sheets made from other questions or choices must not stay on offer.
  function forget() {
    fill(result, noSheets());
  }
  const isTranslated = () => bank.kit?.name === bank.look.game; // only a game's own questions have translations
  function look() {
    const chosen = bank.kit && isTranslated() && languagesOf(bank).find((tag) => tag === bank.look.language);
    const wanted = { ...lookOf(bank), ...(chosen && { language: chosen }) };
    // English is offered for all Latin letters, so it does not say that the questions are in English.
    return wanted.language === "en" && languagesOf(bank)[0] === "en" ? { ...wanted, language: null } : wanted;
  }
  function drawLanguage() {
    const tags = languagesOf(bank), now = look().language ?? tags[0];
    language.hidden = Boolean(bank.kit) && !isTranslated();
    if (languagesFor !== (languagesFor = String(tags))) {
      const options = tags.map((tag) => [tag, languageName(tag)]);
      fill(language, field(t("Language"), select(options, now, (tag) => bank.setLook("language", tag))));
    }
    language.querySelector("select").value = now;
  }

  async function make(event) {
    event.preventDefault();
    await bank.save();
    result.scrollIntoView({ block: "nearest" });
    const order = { look: look(), printer: printer.value, count: +count.value || null, shuffle: shuffle.checked };
    const built = await runJob(result, t("Checking and laying out…"), `${bank.path}/build`, order);
    if (!built) return;
    const label = order.look.game ? t("Download the game") : t("Download the deck");
    fill(result, builtSheets(built, t("Question cards: {cards}. Sheets: {sheets}.", built), label, { notices: true }));
  }

  result.addEventListener("refused", ({ detail }) => {
    const advice = {
      "text-overflow":
        t("Some questions do not fit. They are marked in step 1: shorten them, or choose a larger card."),
      "small-deck": t("This game needs more questions. Add some, or print these as a quiz by itself."),
    };
    const code = Object.keys(advice).find((own) => detail.some((one) => one.code === own));
    if (code) result.prepend(h("p", {}, h("b", {}, advice[code])));
  });
  bank.on("game", () => bank.kit?.name !== bank.look.game && forget()); // changes to a kit's own bank are noticed by its stamp
  bank.on("state", () => stamp !== (stamp = bank.state.stamp) && forget());
  bank.on("look", forget);
  bank.on("state look", drawLanguage);
  bank.on("state draft", () => {
    const message = t("Unsaved changes, which will not be printed: {count}", { count: bank.drafts.size });
    fill(unsaved, bank.drafts.size > 0 && problems([{ severity: "warning", message }]));
  });
  return h("div", { class: "columns" },
    h("form", { class: "panel", onsubmit: make },
      h("div", { class: "pair" },
        lookField(bank, "game"), language, lookField(bank, "card"), lookField(bank, "answers")),
      h("details", {}, h("summary", {}, t("More choices")),
        field(t("How many cards? Empty takes all, or as many as the game needs."), count),
        h("label", { class: "choice" }, shuffle, t("Shuffle the options"))),
      printer.element, h("button", { class: "primary" }, t("Show the sheets"))),
    h("section", { class: "panel" }, h("h2", {}, t("Your sheets")), unsaved, result));
}
