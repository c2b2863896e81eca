// The parts of a form that saves itself: its fields, and a line that says whether it is saved.

import { action, post } from "../api.js";
import { fill, h } from "../dom.js";
import { pictureName } from "../remedies.js";
import { inSavingTurn } from "../turns.js";
import { field, problems } from "../widgets.js";
import { t } from "../words.js";
import { FACTS, lack, newQuestion } from "./drafts.js";

// Calls `draw` with a copy to type into, and again whenever it is changed somewhere else.
// Returns the element that shows whether it is saved, and a function that draws the form again.
export function savingForm(bank, currentId, draw, describe) {
  const status = h("div", { class: "deck-saving", role: "status" });
  let drawnFrom, said;

  function redraw() {
    const id = currentId(), value = structuredClone(bank.shown(id));
    drawnFrom = JSON.stringify(value);
    draw(value, (did) => bank.type(id, value, did));
    showStatus();
  }
  function settle(draft, did) {
    bank.setDraft(currentId(), draft, did);
    redraw();
    bank.reload().catch(() => {});
  }
  function keepBoth() {
    const mine = newQuestion(bank.shown(currentId()));
    const did = action(t("Keep both"));
    bank.setDraft(mine.id, { value: structuredClone(mine), base: null }, did);
    settle(null, did);
  }
  function showStatus() {
    const id = currentId(), draft = bank.drafts.get(id), refusal = draft?.refusal;
    const wanting = draft && id !== FACTS && lack(draft.value);
    const now = JSON.stringify([id, draft && refusal?.status === 409 ? draft.value : !draft, wanting, refusal]);
    if (now === said) return; // a needless redraw could remove a button while it is being pressed
    said = now;
    const note = (kind, ...words) => h("p", { class: kind }, words);
    const discard = h("button", { type: "button", class: "small", onclick: () => settle(null) },
      t("Discard what I typed"));
    if (!draft) fill(status, bank.saved(id) && note("saved", "✓ ", t("Saved")));
    else if (refusal?.status === 409) fill(status, conflict(draft, describe, settle, id !== FACTS && keepBoth));
    else if (wanting) fill(status, note("waiting", t("Not saved yet."), " ", wanting, " ", draft.base && discard));
    else if (refusal?.status) fill(status, problems(refusal.diagnostics), discard);
    else if (refusal) fill(status, note("waiting", t("Not saved yet, but kept here.")));
    else fill(status, note("quiet", t("Saving…")));
  }
  bank.on("state", (change) => {
    const id = currentId(), now = JSON.stringify(bank.saved(id));
    if (change?.saved === id) drawnFrom = now;
    if (now !== drawnFrom && !bank.drafts.has(id)) redraw();
    else showStatus();
  });
  bank.on("draft", showStatus);
  return { status, redraw };
}

function conflict({ value, refusal }, describe, settle, keepBoth) {
  const theirs = refusal.theirs ?? null;
  const side = (title, version, other, label, draft) =>
    h("div", {}, h("h3", {}, title),
      version ? describe(version, other) : h("p", {}, t("It has been deleted.")),
      h("button", { type: "button", onclick: () => settle(draft) }, label));
  return h("div", { class: "deck-conflict" },
    h("p", {}, h("b", {}, t("This was changed somewhere else while you typed. Which one should stay?"))),
    side(t("Yours"), value, theirs, t("Keep mine"), { value, base: theirs }),
    side(t("In the file now"), theirs, value, t("Keep theirs"), null),
    theirs && keepBoth && h("p", {}, h("button", { type: "button", onclick: keepBoth }, t("Keep both"))));
}

export function textField(label, value, name, typed, properties = {}) {
  const oninput = (event) => {
    value[name] = event.target.value;
    typed();
  };
  const tag = properties.rows ? "textarea" : "input";
  return field(label, h(tag, { dir: "auto", value: value[name], oninput, ...properties }));
}

// Keeps each chosen picture beside the bank, and gives `onKept` its name there and the action.
export function pictureChooser(bank, label, onKept, properties = {}) {
  const trouble = h("div");
  async function onchange({ target }) {
    const faults = [], files = [...target.files], did = action(t("Add a picture"));
    bank.save(); // what was typed before is a step of its own
    for (const file of files) {
      const form = new FormData();
      form.append("file", file);
      await inSavingTurn(() => post(`${bank.path}/picture`, form, did)).then(
        ({ picture }) => onKept(picture, did),
        ({ diagnostics }) => faults.push({ ...diagnostics[0], about: `“${file.name}”` }),
      );
    }
    fill(trouble, problems(faults));
    target.value = "";
  }
  return h("div", {}, field(label, h("input", { type: "file", accept: ".png,.jpg,.jpeg,.svg", onchange, ...properties })), trouble);
}

export function pictureField(bank, label, value, name, typed) {
  const about = h("div", { class: "row" });
  function set(picture, did) {
    value[name] = picture;
    typed(did);
    showName();
  }
  function showName() {
    const remove = h("button", { type: "button", class: "small", onclick: () => set("") }, t("Remove it"));
    fill(about, value[name] && [pictureName(value[name]), remove]);
  }
  showName();
  return h("div", {}, pictureChooser(bank, label, set), about);
}
