// Which of the ticked questions get a card, as the build itself would pick them.

import { post } from "../api.js";
import { latestOnly } from "../turns.js";
import { languageName, t } from "../words.js";
import { printLook } from "./card.js";

// Calls `onChange` when there is news. With no game and no number of cards, every ticked question is printed.
export function picking(bank, onChange) {
  let found = null;
  const asking = latestOnly(async ({ look }, isLatest) => {
    const answer = look.game || look.count
      ? await post(`${bank.path}/picked`, look).catch((refusal) => {
        if (!refusal.diagnostics) throw refusal; // the last step says why
      })
      : null;
    if (!isLatest()) return;
    found = answer?.places ? answer : null;
    onChange();
  });
  bank.on("state look game", () => asking.ask({ look: printLook(bank), stamp: bank.state.stamp }));
  bank.on("game", () => asking.ask({ look: printLook(bank) }, asking.forget()));

  return {
    isPrinted: (id) => (found ? found.places[id] === "card" : !bank.state.left_out.includes(id) && !bank.saved(id)?.test_only),
    label(id) {
      const labels = {
        card: t("Will be printed"), test: t("Only for the tests"), spare: t("Not in this printing"),
        "other-language": t("Printed only in {language}", { language: languageName(found?.languages[id] ?? "en") }),
      };
      return labels[found?.places[id]];
    },
    summary() {
      if (!found) return null;
      const cards = Object.keys(found.places).filter((id) => found.places[id] === "card");
      return t("Cards in {language}: {cards}. With your questions: {own}.",
        { language: languageName(found.language), cards: cards.length, own: found.own });
    },
  };
}
