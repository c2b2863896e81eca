// Says that a kit is not the original any more, and offers the way back, or on to a newer version.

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
    case "some-removed": return t("Deleted questions: {count}", values);
    case "some-unticked": return t("Questions left out: {count}", values);
    case "piece-added": return t("New piece: {words}", values);
    case "piece-removed": return t("Deleted piece: {words}", values);
    case "translation": return t("Texts changed or reviewed in {language}: {count}", values);
    case "settings": return t("The game's numbers, pieces or name are different.");
    case "facts": return t("It has your local facts.");
    case "review": return t("It has a reviewer's decisions.");
    case "documents": return t("The rulebook or the guide is different.");
    case "pictures": return t("Some pictures are different.");
    default: return t("Other settings are different.");
  }
}

function listed(changes) {
  const list = (some) => h("ul", {}, some.map((change) => h("li", {}, inWords(change)))), more = changes.slice(FIRST_SHOWN);
  return [
    list(changes.slice(0, FIRST_SHOWN)),
    more.length > 0 && h("details", {}, h("summary", {}, t("And {count} more.", { count: more.length })), list(more)),
  ];
}

function aboutEarlierCopy(kit, changes) {
  const kept = changes.filter((change) => !change.stays_behind), left = changes.filter((change) => change.stays_behind);
  return {
    heading: t("There is a newer version of this game"),
    body: [
      h("p", {}, t("Your copy was made from an earlier version. It does not have the corrections that were made since, such as better questions and safety advice.")),
      kept.length > 0 && [h("p", {}, t("The newer version will keep this work of yours:")), listed(kept)],
      left.length > 0 && [h("p", {}, t("It cannot keep these changes of yours, so you would have to make them again:")), listed(left)],
    ],
    route: "newer", label: t("Use the newer version"), step: t("Use the newer version of {title}", kit),
    note: t("Undo brings your copy back. Texts that are new or corrected must be translated into the languages that you added."),
    done: t("This is the newer version now."),
  };
}

// A new language does not change the game, and going back keeps it.
function aboutChanges(kit, all) {
  const changes = all.filter(({ kind }) => kind !== "language");
  return changes.length > 0 && {
    heading: t("This game has been changed"), body: listed(changes),
    route: "original", label: t("Go back to the original"), step: t("Go back to the original {title}", kit),
    note: t("Undo brings your changes back. Languages that you added stay."),
    done: t("This is the original game again."),
  };
}

export function changesNotice(kit, { changes = [], is_earlier }, onReplaced) {
  const about = (is_earlier ? aboutEarlierCopy : aboutChanges)(kit, changes), refused = h("div");
  if (!about) return null;
  const replace = () => post(`/api/kits/${pathOf(kit.name)}/${about.route}`, {}, about.step)
    .then(replaced, (refusal) => fill(refused, problems(refusal.diagnostics)));
  // The page takes some seconds to read the game again.
  function replaced() {
    fill(notice, h("p", { role: "status" }, about.done));
    onReplaced();
  }
  const notice = h("section", { class: "changed-kit" },
    h("h2", {}, about.heading), about.body,
    h("p", {}, h("button", { type: "button", onclick: replace }, about.label)),
    h("small", {}, about.note), refused);
  return notice;
}
