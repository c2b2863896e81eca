// What Undo calls each change to a deck.

import { inShort } from "../history.js";
import { t } from "../words.js";
import { FACTS } from "./drafts.js";

// With no `now`, what was typed is given up.
export function typingName(id, before, now) {
  if (!now) return t("Discard what I typed");
  if (id === FACTS) return t("Change the local facts");
  if (!before) return t("Add a question");
  const words = inShort(before.text || now.text), rights = ({ options }) => options.filter((option) => option.right).length;
  if (rights(now) < rights(before)) return t("Untick an answer of “{words}”", { words });
  if (rights(now) > rights(before)) return t("Tick an answer of “{words}”", { words });
  return t("Change “{words}”", { words });
}

export function changeName(what, { ids, picked } = {}, bank) {
  if (what !== "pick") return t("Change the questions");
  const count = ids.length;
  if (count !== 1) return picked ? t("Tick {count} questions", { count }) : t("Untick {count} questions", { count });
  const words = inShort(bank.shown(ids[0])?.text ?? "");
  return picked ? t("Tick “{words}”", { words }) : t("Untick “{words}”", { words });
}
