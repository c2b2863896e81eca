// The chosen question's real card, and the choices that change how it looks.

import { post, session } from "../api.js";
import { fill, h, svgSource } from "../dom.js";
import { cardName } from "../remedies.js";
import { latestOnly } from "../turns.js";
import { field, problems, select } from "../widgets.js";
import { t } from "../words.js";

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

export function lookField(bank, name) {
  const places = { face: t("On the front"), back: t("On the back"), key: t("Only in the answer key") };
  const [label, options] = {
    game: [t("Cards for"), [["", t("A quiz by itself")], ...bank.games.map((kit) => [kit.name, kit.title])]],
    card: [t("Card size"), session.cards.map(([card]) => [card, cardName(card)])],
    answers: [t("Where is the answer?"), session.answer_places.map((place) => [place, places[place] ?? place])],
  }[name];
  const control = select(options, bank.look[name] ?? "", (value) => bank.setLook(name, value || null));
  bank.on("look", () => (control.value = bank.look[name] ?? ""));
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
