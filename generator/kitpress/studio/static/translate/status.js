// The status bar: a warning for each text that is not saved, even if it is out of view.

import { fill, h } from "../dom.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";
import { part } from "./row.js";

export function statusBar(work, choose) {
  const said = h("div", { role: "status", class: "said" });
  const unsaved = h("div"), trouble = h("div", { role: "alert" });
  const button = (label, onclick) => h("button", { type: "button", onclick }, label);
  const isFaulty = (id) => work.faults.get(id)?.some(({ severity }) => severity === "error");
  let toldOf, stuck = [];

  function say(...words) {
    fill(said, words);
    toldOf = null;
  }

  work.addEventListener("saved", ({ detail: id }) => {
    if (!isFaulty(id)) return;
    const source = work.units.get(id).source.replace(/^(.{40}).+/su, "$1…");
    const words = t("“{source}” has a fault, so it is saved as a draft.", { source });
    say(words, " ", button(t("Show it"), () => choose(id)));
    toldOf = id;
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

  // A text that is being saved gets a message only if the saving is delayed.
  function update(inSight) {
    if (toldOf && !isFaulty(toldOf)) say();
    const isStuck = (id, draft) =>
      stuck.includes(id) || !draft.state || work.hasConflict(id) || work.isLost || work.trouble.length;
    const drafts = [...work.drafts].filter(([id]) => !inSight.includes(id));
    stuck = drafts.filter(([id, draft]) => work.units.has(id) && isStuck(id, draft)).map(([id]) => id);
    showUnsaved(stuck, drafts.filter(([id]) => !work.units.has(id)));
    showTrouble(work.trouble);
  }

  return { element: h("div", {}, trouble, unsaved, said), update, say };
}
