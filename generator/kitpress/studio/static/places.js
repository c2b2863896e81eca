// Where a diagnostic is fixed, as an address in the studio.

import { get, pathOf } from "./api.js";
import { gameAddress } from "./make/kinds.js";

// Gives a function from a kit's name to its address in "Make a game", if it is edited there.
export async function madeGames() {
  const { games } = await get("/api/make").catch(() => ({ games: [] }));
  return (name) => games.some((game) => game.name === name) && gameAddress(name);
}

// `bank` is decks/<name> or kits/<name>. `isQuestion` says whether an id is one of its questions.
export function placeInDeck(found, bank, isQuestion, logos = []) {
  const { code, file, subject } = found, id = subject?.id ?? "";
  if (/^back-/.test(code)) return null; // the cause is the printer's offset, and not the card that it names
  const question = id.split(".").slice(0, 2).findLast(isQuestion);
  const isFact = id.startsWith("local.") || /local-facts/.test(code)
    || ["local.yaml", ...logos].some((name) => name.split("/").pop() === file);
  const step = isFact ? "facts"
    : question ? `questions/${encodeURIComponent(question)}`
    : ["too-few-questions", "no-questions", "small-deck"].includes(code) && "questions";
  return step && `#deck/${pathOf(bank)}/${step}`;
}

export function placeInKit(found, kit, language) {
  const id = found.subject?.id ?? "", [, translated] = found.file?.match(/^(.+)\.po$/) ?? [];
  const tag = translated ?? (/translation$/.test(found.code) && language);
  if (tag) return `#translate/${pathOf(kit.name)}/${tag}${id && `/text/${encodeURIComponent(id)}`}`;
  const isQuestion = (own) => own !== "questions" && id.startsWith("questions.");
  return kit.has_quiz && placeInDeck(found, `kits/${kit.name}`, isQuestion);
}
