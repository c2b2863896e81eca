// Lists questions or local facts, in groups by what the reviewer decided.

import { h } from "../dom.js";
import { languageName, t } from "../words.js";

const states = () => ({
  reject: [t("Rejected"), t("These are not printed, in any language, until they are approved.")],
  change: [t("To change"), t("These are still printed as they are. Make the change, and send them again.")],
  unclear: [t("Not clear"), t("Ask the reviewer what they meant.")],
  lapsed: [t("Changed since approval"), t("These need a new approval.")],
  needed: [t("To translate first"), t("The game prints these. Translate them, and then send them to the reviewer.")],
  waiting: [t("Waiting for a decision")],
  untranslated: [t("Not translated yet"), t("These are not sent to the reviewer.")],
  approve: [t("Approved")],
});

// In a sheet of many schools, the school's name comes first.
function factName(text) {
  const [, school = "", name] = text.match(/^(.*: )?(.*)$/s);
  return school + ({
    place: t("Name of the place"), "emergency number": t("Emergency number"),
    "warning agency": t("Who gives official warnings?"), "assembly points": t("Safe places to gather"),
  }[name] ?? name);
}

// A text may quote a number or a fact by a name that means nothing to the reader.
const plain = (text) => text.replace(/\{[\w.-]+\}/g, "…");

function entry({ text, right, comment, by, date, elsewhere }, isFact) {
  const where = elsewhere && (elsewhere === "original" ? t("The original") : languageName(elsewhere));
  return h("li", {},
    h("b", { dir: "auto" }, isFact ? factName(text) : plain(text)), h("span", { dir: "auto" }, plain(right)),
    comment && h("blockquote", { dir: "auto" }, comment),
    by && h("small", { class: "quiet" }, h("bdi", {}, [by, date, where].filter(Boolean).join(" · "))));
}

// The groups that need the author's work are open.
export function itemGroups(items, isFact) {
  return Object.entries(states()).map(([state, [title, about]]) => {
    const own = items.filter((item) => (item.state ?? item.decision) === state);
    return own.length > 0 && h("details", { class: `review-group ${state}`, open: !["approve", "waiting", "untranslated"].includes(state) },
      h("summary", {}, `${title}: ${own.length}`), about && h("p", {}, about),
      h("ul", {}, own.map((item) => entry(item, isFact))));
  });
}
