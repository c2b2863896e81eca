// The three steps of a game that exists: its content, its cover, and its download.

import { fill, h } from "../dom.js";
import { kept } from "../kept.js";
import { linkProblems } from "../problems.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";
import { coverStep } from "./cover.js";
import { downloadStep } from "./download.js";
import { Game } from "./game.js";
import { gameAddress } from "./kinds.js";
import { messagesStep } from "./messages.js";
import { placeToFix } from "./verdict.js";
import { villageStep } from "./village.js";

export async function showEditor(page, name, wanted, leaving) {
  const game = await Game.open(name, leaving), unsaved = h("div", { role: "alert" }), heading = h("bdi");
  const steps = {
    edit: game.content.village ? [t("Village"), villageStep] : [t("Messages"), messagesStep],
    cover: [t("Cover and logos"), coverStep],
    print: [t("Download"), downloadStep],
  };
  const names = Object.keys(steps), step = names.includes(wanted) ? wanted : "edit", next = names[names.indexOf(step) + 1];
  let drawing = new AbortController();

  function draw() {
    drawing.abort();
    drawing = new AbortController();
    const links = names.map((own, at) =>
      h("a", { href: gameAddress(name, own), "aria-current": own === step && "step" }, `${at + 1}. ${steps[own][0]}`));
    showSaved();
    fill(page,
      h("h1", {}, heading), h("nav", { class: "make-steps", "aria-label": t("Steps") }, links), unsaved, importNotes(name),
      steps[step][1](game, AbortSignal.any([leaving, drawing.signal])),
      next && h("p", {}, h("a", { class: "button primary", href: gameAddress(name, next) }, t("Next: {step}", { step: steps[next][0] }))));
  }

  function showSaved() {
    fill(heading, game.content.title || t("Make a game"));
    fill(unsaved, game.refusal && [problems(game.refusal.diagnostics), h("p", { class: "row" },
      h("button", { type: "button", onclick: () => game.keepMine() }, t("Save my changes")),
      h("button", { type: "button", onclick: () => game.dropMine() }, t("Drop my changes")))]);
  }

  kept.set("kit", name); // the other pages then open with this game
  linkProblems((found) => placeToFix(game, found), leaving);
  for (const event of ["saved", "refused"]) game.addEventListener(event, showSaved, { signal: leaving });
  game.addEventListener("replaced", draw, { signal: leaving });
  await game.save();
  draw();
}

// What was noticed in the user's own file. It stays until they have seen it.
function importNotes(name) {
  const notes = kept.get("import-notes", {})[name];
  function onclick() {
    kept.put("import-notes", name, null);
    box.remove();
  }
  const box = notes && h("section", { class: "panel" },
    h("h2", {}, t("About your files")), problems(notes), h("button", { type: "button", onclick }, t("I have read this")));
  return box;
}
