// The last step: the deck or the whole game, with its workshop pack.

import { fill, h } from "../dom.js";
import { downloadLink, field, printerForm, problems, runJob, select, sheetPager } from "../widgets.js";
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
    fill(result, h("div", { class: "sheet quiet" }, t("Your sheets will be shown here.")));
  }
  // A game's translations are of its whole bank.
  const isTranslated = () => bank.kit?.name === bank.look.game
    && !bank.state.left_out.some((id) => bank.questions.has(id));
  function look() {
    const chosen = bank.kit && isTranslated() && languagesOf(bank).find((tag) => tag === bank.look.language);
    return { ...lookOf(bank), ...(chosen && { language: chosen }) };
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
    if (built) fill(result, downloads(built, order.look.game));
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
  bank.on("game", () => bank.kit?.name !== bank.look.game && forget()); // a kit's own bank has its stamp
  bank.on("state", () => stamp !== (stamp = bank.state.stamp) && forget());
  bank.on("look", forget);
  bank.on("state look", drawLanguage);
  bank.on("state draft", () => {
    const message = t("Unsaved changes, which will not be printed: {count}", { count: bank.drafts.size });
    fill(unsaved, bank.drafts.size > 0 && problems([{ severity: "warning", message }]));
  });
  return h("div", { class: "columns" },
    h("form", { class: "panel", onsubmit: make },
      h("div", { class: "deck-pair" },
        lookField(bank, "game"), language, lookField(bank, "card"), lookField(bank, "answers")),
      h("details", {}, h("summary", {}, t("More choices")),
        field(t("How many cards? Empty takes all, or as many as the game needs."), count),
        h("label", { class: "choice" }, shuffle, t("Shuffle the options"))),
      printer.element, h("button", { class: "primary" }, t("Show the sheets"))),
    h("section", { class: "panel" }, h("h2", {}, t("Your sheets")), unsaved, result));
}

function downloads(built, game) {
  const names = {
    key: t("Answer key"), tests: t("Before and after tests"), guide: t("Facilitator's guide"),
    rulebook: t("Rulebook"), fronts: t("Fronts"), backs: t("Backs"),
  };
  const others = built.files.filter((file) => file !== built.pdf).map((file) => {
    const name = file.split("/").pop();
    return downloadLink(file, names[name.replace(/^(deck|kit)-|\.pdf$/g, "")] ?? name, "button");
  });
  const matters = ({ severity, code }) => severity !== "notice" || ["picked", "no-local-facts"].includes(code);
  return h("div", {},
    h("p", { class: "count", role: "status" }, t("Question cards: {cards}. Sheets: {sheets}.", built)),
    h("p", { class: "row" },
      downloadLink(built.pdf, game ? t("Download the game") : t("Download the deck"), "button primary"),
      t("Print it at 100%, not “fit to page”.")),
    h("h3", {}, t("The workshop pack")),
    h("p", { class: "row deck-pack" }, others),
    problems(built.diagnostics.filter(matters)),
    sheetPager(built.pdf, built.pages));
}
