// Says that a kit is not the original any more, and offers the way back.

import { pathOf, post } from "../api.js";
import { fill, h } from "../dom.js";
import { problems } from "../widgets.js";
import { kitWord, languageName, t } from "../words.js";

const FIRST_SHOWN = 5;

function inWords(change) {
  const values = { ...change, language: change.language && languageName(change.language) };
  if (/^(number|piece-)/.test(change.kind)) values.words = kitWord(change.words);
  switch (change.kind) {
    case "number": return t("{words}: now {now}, and {was} in the original", values);
    case "text": return t("“{was}” is now “{now}”", values);
    case "added": return t("New question: “{words}”", values);
    case "removed": return t("Deleted question: “{words}”", values);
    case "reworded": return t("Changed question: “{words}”", values);
    case "unticked": return t("Question left out: “{words}”", values);
    case "piece-added": return t("New piece: {words}", values);
    case "piece-removed": return t("Deleted piece: {words}", values);
    case "translation": return t("Texts changed or reviewed in {language}: {count}", values);
    case "facts": return t("It has your local facts.");
    case "review": return t("It has a reviewer's decisions.");
    case "documents": return t("The rulebook or the guide is different.");
    case "pictures": return t("Some pictures are different.");
    default: return t("Other settings are different.");
  }
}

// A new language does not change the game, and going back keeps it.
export function changesNotice(kit, all, onRestored) {
  const changes = all.filter(({ kind }) => kind !== "language"), refused = h("div");
  if (!changes.length) return null;
  const list = (some) => h("ul", {}, some.map((change) => h("li", {}, inWords(change))));
  const goBack = () => post(`/api/kits/${pathOf(kit.name)}/original`, {}, t("Go back to the original {title}", kit))
    .then(restored, (refusal) => fill(refused, problems(refusal.diagnostics)));
  // The page takes some seconds to read the game again.
  function restored() {
    fill(notice, h("p", { role: "status" }, t("This is the original game again.")));
    onRestored();
  }
  const more = changes.slice(FIRST_SHOWN);
  const notice = h("section", { class: "changed-kit" },
    h("h2", {}, t("This game has been changed")),
    list(changes.slice(0, FIRST_SHOWN)),
    more.length > 0 && h("details", {}, h("summary", {}, t("And {count} more.", { count: more.length })), list(more)),
    h("p", {}, h("button", { type: "button", onclick: goBack }, t("Go back to the original"))),
    h("small", {}, t("Undo brings your changes back. Languages that you added stay.")), refused);
  return notice;
}
