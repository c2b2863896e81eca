// One text: its source, the box for its translation, and its problems.

import { fill, h } from "../dom.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";
import { insert, insertables, isolateAgain, isolated, marked, readable, withoutIsolates } from "./braces.js";
import { stateNames, unitName } from "./labels.js";

export const inLanguage = ({ tag, rtl }) => ({ lang: tag, dir: rtl ? "rtl" : "ltr" });

// Builds an element's content again only when what it shows has changed, so a click is never lost.
export function part(element, build) {
  let last;
  return (...values) => {
    const now = JSON.stringify(values);
    if (now !== last) fill(element, build(...values));
    last = now;
  };
}

export function textRow(work, id, onFocus) {
  const name = unitName(work.units.get(id), [...work.units.values()].filter(({ group }) => group === work.units.get(id).group));
  // A text that has isolates of its own is edited just as it is.
  const isolating = work.target.rtl && withoutIsolates(work.textOf(id)) === work.textOf(id);
  const shown = isolating ? isolated : (text) => text;
  const typed = () => (isolating ? withoutIsolates(box.value) : box.value);
  const box = h("textarea", {
    ...inLanguage(work.target), rows: 1, "aria-label": t("Translation: {name}", { name }),
    "aria-describedby": `source-${id} faults-${id}`, oninput: onInput,
    oncompositionend: () => isolating && isolateAgain(box),
  });
  const reviewed = h("input", {
    type: "checkbox", onchange: () => work.finish(id, reviewed.checked ? "reviewed" : "draft"),
  });
  const badge = h("span"), source = h("p", { id: `source-${id}`, class: "source", ...inLanguage(work.source) });
  const notice = h("div"), chips = h("div", { class: "inserts" });
  const signed = h("small");
  const faults = h("div", { id: `faults-${id}`, "aria-live": "polite" });
  const element = h("div", { class: "text", onfocusin: () => onFocus(id), onfocusout: onLeave },
    h("div", { class: "about" }, h("b", { class: work.units.get(id).role }, name), badge),
    source, box, notice, chips, faults, h("label", { class: "choice" }, reviewed, t("Reviewed")), signed);

  function onInput(event) {
    if (isolating && !event.isComposing) isolateAgain(box, event.inputType === "deleteContentForward");
    work.type(id, typed());
  }

  // Not when the translator only looks at another window, such as a dictionary.
  function onLeave({ relatedTarget }) {
    if (document.hasFocus() && !element.contains(relatedTarget)) work.finish(id);
  }

  const button = (label, act) => h("button", { type: "button", onclick: () => (box.focus(), act()) }, label);
  const quote = (label, text, language) =>
    [h("b", {}, label), h("blockquote", inLanguage(language), text ? marked(text) : t("(nothing)"))];
  const showSource = part(source, readable);
  const showFaults = part(faults, (found) => problems(found.map((one) => ({ ...one, about: "" }))));
  const showChips = part(chips, (found) => found.map((one) =>
    h("button", {
      type: "button", onmousedown: (event) => event.preventDefault(), onclick: () => insert(box, one, shown),
    }, h("code", { dir: "ltr" }, one.label), " ", one.meaning)));
  const showNotice = part(notice, (unit, conflictingSource) => {
    if (conflictingSource != null) {
      return h("div", { class: "notice conflict", role: "alert" },
        conflictingSource === unit.source
          ? quote(t("Meanwhile, this was saved somewhere else:"), unit.text, work.target)
          : quote(t("The source changed while you were typing. It was:"), conflictingSource, work.source),
        h("p", {}, t("Yours is still in the box, where you can change it first. Undo brings back either.")),
        h("div", { class: "row" },
          button(t("Save mine"), () => work.keepMine(id)), button(t("Drop mine"), () => work.giveUp(id))));
    }
    return unit.state === "stale" && h("div", { class: "notice" },
      unit.previous && quote(t("This was translated from an older wording:"), unit.previous, work.source),
      h("p", {}, t("It is not printed until you change it, or say that it is still right.")),
      button(t("It is still right"), () => work.finish(id, "draft")));
  });

  function update() {
    const unit = work.units.get(id), draft = work.drafts.get(id), found = work.faults.get(id) ?? [];
    if (typed() !== work.textOf(id)) box.value = shown(work.textOf(id));
    box.setAttribute("aria-invalid", found.some(({ severity }) => severity === "error"));
    badge.className = `state is-${draft ? "unsaved" : unit.state}`;
    badge.textContent = draft ? t("Not saved yet") : stateNames()[unit.state];
    reviewed.checked = (draft ?? unit).state === "reviewed";
    reviewed.disabled = !work.textOf(id).trim();
    const [by, on] = unit.state === "reviewed" ? unit.review : [];
    signed.textContent = [by, on].filter(Boolean).join(", ");
    showSource(unit.source, work.notes[id]?.values);
    showNotice(unit, work.hasConflict(id) ? draft.source : null);
    showChips(insertables(unit.source, work.target, work.notes[id]?.values));
    showFaults(found);
    box.style.height = 0;
    box.style.height = `${box.scrollHeight + 2}px`;
  }
  return { id, element, box, update };
}
