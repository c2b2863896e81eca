// Puts a diagnostic's remedies into the user's language, and names the page's own controls.

import { session } from "./api.js";
import { t } from "./words.js";

export function cardName(card) {
  const names = {
    mini: t("Small"), bridge: t("Narrow"), poker: t("Usual"), tarot: t("Large"), index: t("Larger"),
    jumbo: t("Very large"), "large-print": t("Large print"),
  };
  const [, width, height] = session.cards.find(([name]) => name === card) ?? [];
  return width ? t("{name}, {width} × {height} mm", { name: names[card] ?? card, width, height }) : card;
}

// An option with no control on the page is not offered.
function choose({ option, value }) {
  const ofDecks = location.hash.startsWith("#deck") && { card: t("Card size"), count: t("How many cards?") };
  const control = { ...ofDecks, language: t("Language"), paper: t("Paper") }[option];
  if (!control) return null;
  if (value === "") return t("You can change “{control}”.", { control });
  return t("Set “{control}” to {value}.", { control, value: option === "card" ? cardName(value) : value });
}

function inWords(remedy) {
  switch (remedy.kind) {
    case "Advice": return `${remedy.text[0].toUpperCase()}${remedy.text.slice(1)}.`;
    case "DidYouMean": return t("Did you mean “{name}”?", remedy);
    case "ChooseFrom": return remedy.names.length && t("Choose from: {names}.", { names: remedy.names.slice(0, 20).join(", ") });
    case "Shorten": return t("Remove about {characters} characters.", remedy);
    case "NoCardFits": return t("No card size fits all the questions.");
    case "Choose": return choose(remedy);
    default: return null; // editing a template, or running a command
  }
}

export function hintOf({ remedies, hint }) {
  return remedies?.length ? remedies.map(inWords).filter(Boolean).join(" ") : hint;
}
