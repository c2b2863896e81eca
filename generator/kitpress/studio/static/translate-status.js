// Undo, and what must be known of texts that may be out of sight: that one is not saved, and why.

import { fill, h } from "./dom.js";
import { part } from "./translate-row.js";
import { problems } from "./widgets.js";
import { t } from "./words.js";

export function statusBar(work, choose) {
  const said = h("div", { role: "status", class: "said" });
  const unsaved = h("div"), trouble = h("div", { role: "alert" });
  const button = (label, onclick) => h("button", { type: "button", onclick }, label);
  const say = (...words) => fill(said, words);
  const ways = { undo: button(t("Undo"), () => retrace("undo")), redo: button(t("Redo"), () => retrace("redo")) };

  async function retrace(way) {
    const id = await work.retrace(way);
    say();
    if (work.units.has(id)) choose(id);
  }

  work.addEventListener("saved", ({ detail: id }) => {
    if (!work.faults.get(id)?.some(({ severity }) => severity === "error")) return;
    say(t("That text has a fault, so it is saved as a draft."), " ", button(t("Show it"), () => choose(id)));
  });

  const showTrouble = part(trouble, problems);
  const showUnsaved = part(unsaved, (waiting, orphans) => [
    waiting.length > 0 && h("div", { class: "notice row" },
      t("Other texts that are not saved yet: {count}", { count: waiting.length }),
      button(t("Show the first"), () => choose(waiting[0]))),
    orphans.map(([id, { text }]) => h("div", { class: "notice" },
      h("b", {}, t("You typed this for a text that the kit no longer has:")),
      h("blockquote", { dir: "auto" }, text), button(t("Drop mine"), () => work.giveUp(id)))),
  ]);

  // A text that is simply on its way to the server is not worth a word.
  function update(inSight) {
    for (const way in ways) ways[way].disabled = !work.history[way].length;
    const isStuck = (id, draft) => !draft.state || work.hasConflict(id) || work.isLost || work.trouble.length;
    const drafts = [...work.drafts].filter(([id]) => !inSight.includes(id));
    showUnsaved(
      drafts.filter(([id, draft]) => work.units.has(id) && isStuck(id, draft)).map(([id]) => id),
      drafts.filter(([id]) => !work.units.has(id)));
    showTrouble(work.trouble);
  }

  return { element: h("div", {}, trouble, unsaved, said), buttons: Object.values(ways), update, say };
}
