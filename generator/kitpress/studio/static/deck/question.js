// A question to read, with its right answers marked by a symbol as well as a colour.

import { h } from "../dom.js";
import { t } from "../words.js";

// Beside an `other` version, only the details in which they differ are shown.
export function questionSummary(question, other = null) {
  const { text, options, is_open } = question;
  const tick = () => h("span", { role: "img", "aria-label": t("Right:") }, "✓ ");
  const words = (option) => [option.text, option.picture].filter(Boolean).join(" · ");
  const entry = (option) => option.right || is_open
    ? h("li", { class: "right", dir: "auto" }, tick(), words(option))
    : h("li", { dir: "auto" }, words(option));
  const details = ["explanation", "topic", "level", "aim", "sources", "picture"]
    .filter((name) => question[name] && question[name] !== other?.[name])
    .map((name) => question[name]).join(" · ");
  return h("div", { class: "deck-summary" },
    h("p", { dir: "auto" }, text),
    h("ul", {}, options.filter(words).map(entry)),
    details && h("small", { class: "quiet", dir: "auto" }, details));
}
