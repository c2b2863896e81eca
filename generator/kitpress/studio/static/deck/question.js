// A question to read, with its right answers marked by a symbol as well as a colour.

import { h } from "../dom.js";
import { pictureName } from "../remedies.js";
import { t } from "../words.js";

// Beside an `other` version, words that differ are marked, and only the details that differ are shown.
export function questionSummary(question, other = null) {
  const { text, options, is_open } = question;
  const tick = () => h("span", { role: "img", "aria-label": t("Right:") }, "✓ ");
  const words = ({ text, picture }) => [text, picture && pictureName(picture)].filter(Boolean).join(" · ");
  const marked = (own, others) => (others && !others.includes(own) ? h("mark", {}, own) : own);
  const shown = (option) => marked(words(option), other?.options.map(words));
  const entry = (option) => option.right || is_open
    ? h("li", { class: "right", dir: "auto" }, tick(), shown(option))
    : h("li", { dir: "auto" }, shown(option));
  const details = ["explanation", "topic", "level", "aim", "sources", "picture"]
    .filter((name) => question[name] && question[name] !== other?.[name])
    .map((name) => (name === "picture" ? pictureName(question.picture) : question[name])).join(" · ");
  return h("div", { class: "deck-summary" },
    h("p", { dir: "auto" }, marked(text, other && [other.text])),
    h("ul", {}, options.filter(words).map(entry)),
    details && h("small", { class: "quiet", dir: "auto" }, details));
}
