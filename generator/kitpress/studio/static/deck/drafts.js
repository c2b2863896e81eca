// What is typed is a draft until the server has it. Drafts survive a reload or a stopped server.

import { Drafts } from "../kept.js";
import { t } from "../words.js";

export const FACTS = "#facts"; // the draft of the local facts; any other is under its question's id

export function draftsOf(address) {
  return new Drafts(`drafts:${address}`, ({ value, base, sent, did }) => ({ value, base, sent, did }));
}

export function newQuestion(parts = {}) {
  const signs = "bcdfghjkmnpqrstvwxz";
  const id = Array.from(crypto.getRandomValues(new Uint8Array(5)), (n) => signs[n % signs.length]).join("");
  const options = Array.from({ length: 3 }, () => ({ text: "", right: false }));
  const empty = { text: "", explanation: "", topic: "", level: "", aim: "", sources: "", picture: "" };
  return { ...empty, options, is_open: false, test_only: false, first: false, language: "", placeholders: [], ...parts, id };
}

// What a question still needs before it can be saved, if anything.
export function lack({ text, options, is_open }) {
  const filled = options.filter((option) => option.text.trim() || option.picture);
  if (!text.trim()) return t("Type the question.");
  if (is_open) return filled.length ? null : t("Type the answer.");
  if (filled.length < 2) return t("Give at least two options.");
  if (filled.length > 6) return t("A card holds six options at most.");
  const pictured = filled.filter((option) => option.picture).length;
  if (pictured && pictured < filled.length) return t("Give every option a picture, or none of them.");
  return filled.some((option) => option.right) ? null : t("Tick the right answer.");
}
