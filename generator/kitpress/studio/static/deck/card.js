// The chosen question's real card, and the choices that change how it looks.

import { post, session } from "../api.js";
import { fill, h, svgSource } from "../dom.js";
import { cardName } from "../remedies.js";
import { latestOnly } from "../turns.js";
import { field, problems, select } from "../widgets.js";
import { languageName, t } from "../words.js";

export const FLIPCHART = "flipchart";

// The languages that the words around the questions can be in.
export function languagesOf(bank) {
  const game = bank.games.find((kit) => kit.name === bank.look.game);
  if (game) return game.languages;
  return [...new Set([bank.state.language ?? "en", "en", ...bank.games.flatMap((kit) => kit.languages)])];
}

// A game's own questions are typed, and so shown, in its first language.
export function lookOf(bank) {
  const { look, state, kit } = bank, known = languagesOf(bank);
  const wanted = kit ? [kit.languages[0]] : [look.language, state.language];
  return { ...look, language: wanted.find((tag) => known.includes(tag)) ?? null };
}

// What is printed. Only a game's own questions have translations.
export function printLook(bank) {
  const chosen = bank.kit?.name === bank.look.game && languagesOf(bank).find((tag) => tag === bank.look.language);
  const wanted = { ...lookOf(bank), ...(chosen && { language: chosen }) };
  // English is offered for all Latin letters, so it does not say that the questions are in English.
  return wanted.language === "en" && languagesOf(bank)[0] === "en" ? { ...wanted, language: null } : wanted;
}

// The language of the printing, which the list of questions and the last step both show.
export function printLanguageField(bank, isShown) {
  const box = h("div");
  let drawnFor;
  bank.on("state look", () => {
    const tags = languagesOf(bank), now = printLook(bank).language ?? tags[0];
    box.hidden = !isShown();
    if (drawnFor !== (drawnFor = String(tags))) {
      const options = tags.map((tag) => [tag, languageName(tag)]);
      fill(box, field(t("Language"), select(options, now, (tag) => bank.setLook("language", tag))));
    }
    box.querySelector("select").value = now;
  });
  return box;
}

// What it means if a question names no language. Its letters may still show one.
export function unnamedLanguage(kit, byScript) {
  return byScript ? t("{language} only, as its letters show", { language: languageName(byScript) })
    : t("{language}, to be translated", { language: languageName(kit.languages[0]) });
}

// The language that questions in a game's own bank are written in.
export function writtenInField(kit, label, value, onChange) {
  const [usual, ...others] = kit.languages;
  const tags = [...new Set([...others, usual, value].filter(Boolean))];
  return field(label, select([
    ["", unnamedLanguage(kit)],
    ...tags.map((tag) => [tag, t("{language} only", { language: languageName(tag) })]),
  ], value, onChange));
}

export function lookField(bank, name) {
  const places = { face: t("On the front"), back: t("On the back"), key: t("Only in the answer key") };
  const [label, options] = {
    game: [t("Cards for"), [["", t("A quiz by itself")], ...bank.games.map((kit) => [kit.name, kit.title])]],
    card: [t("Card size"), [
      ...session.cards.map(([card]) => [card, cardName(card)]), [FLIPCHART, t("Flipchart: a page to hold up")],
    ]],
    answers: [t("Where is the answer?"), session.answer_places.map((place) => [place, places[place] ?? place])],
  }[name];
  const control = select(options, bank.look[name] ?? "", (value) => bank.setLook(name, value || null));
  bank.on("state look", () => {
    // Everyone sees the front of a flipchart.
    const hasNoFront = name === "answers" && bank.look.card === FLIPCHART;
    if (name === "answers") control.querySelector("[value=face]").disabled = hasNoFront;
    control.value = hasNoFront && bank.look.answers === "face" ? "back" : bank.look[name] ?? "";
  });
  return field(label, control);
}

export function liveCard(bank) {
  const faces = h("div", { class: "deck-faces" }), faults = h("div", { role: "status" });
  const card = latestOnly(async ({ question, look }) => {
    try {
      show(question ? await post(`${bank.path}/card`, { question, look }) : { faces: [], diagnostics: [] });
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal;
      show({ faces: [], diagnostics: refusal.status ? refusal.diagnostics : [] });
    }
  });
  const draw = () => card.ask({ question: bank.shown(bank.chosen), look: lookOf(bank) });

  function show({ faces: svgs, diagnostics }) {
    const overflows = diagnostics.filter((one) => one.code === "text-overflow");
    const labels = [t("The card"), t("The back of the card")];
    svgs.forEach((svg, at) => Object.assign(faces.children[at] ?? faces.appendChild(h("img")),
      { src: svgSource(svg), alt: labels[at] }));
    [...faces.children].slice(svgs.length).forEach((picture) => picture.remove());
    faces.classList.toggle("faulty", diagnostics.some((one) => one.severity === "error"));
    const tooLong = overflows.slice(0, 1).map(({ remedies }) =>
      ({ severity: "error", message: t("This does not fit."), remedies }));
    fill(faults, problems([...tooLong, ...diagnostics.filter((one) => !overflows.includes(one))]));
  }
  bank.on("chosen draft look", draw);
  bank.on("state game", () => draw(card.forget()));
  return h("section", { class: "panel deck-card", "aria-label": t("The card") }, faces, faults,
    h("p", { class: "quiet" }, h("small", {}, t("Options may be printed in another order. The key follows them."))),
    lookField(bank, "card"), lookField(bank, "game"));
}
