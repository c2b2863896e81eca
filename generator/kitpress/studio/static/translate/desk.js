// The list, the texts of one card, and the card itself.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { kept } from "../kept.js";
import { linkProblems } from "../problems.js";
import { t } from "../words.js";
import { filesPanel } from "./files.js";
import { progressBar, sectionName } from "./labels.js";
import { ownName } from "./languages.js";
import { textList } from "./list.js";
import { livePreview } from "./preview.js";
import { part, textRow } from "./row.js";
import { statusBar } from "./status.js";

export function showDesk(page, work) {
  const place = `${work.drafts.name}/place`;
  const heading = h("h2"), editor = h("div", { class: "editor", onkeydown: onKey }), progress = h("div");
  const list = textList(work, choose), status = statusBar(work, choose), files = filesPanel(work);
  const preview = livePreview(work, (isWide) => bench.classList.toggle("wide", isWide));
  const turn = (step, label) => h("button", { type: "button", "data-repeats": true, onclick: () => move(step) }, label);
  const bench = h("div", { class: "bench" }, editor, preview.element);
  const showProgress = part(progress, progressBar);
  let current, rows = [], revision;

  function choose(id, { focus = true } = {}) {
    const { group, section } = work.units.get(id);
    const ids = [...work.units.values()].filter((unit) => unit.group === group).map((unit) => unit.id);
    kept.set(place, (current = id));
    if (ids.join() !== rows.map((row) => row.id).join()) {
      const onFocus = (focused) => focused !== current && choose(focused, { focus: false });
      rows = ids.map((own) => textRow(work, own, onFocus));
      fill(editor, rows.map((row) => row.element));
    }
    fill(heading, sectionName(section));
    update();
    if (focus) rows.find((row) => row.id === id).box.focus();
  }

  function update() {
    const counts = { missing: 0, stale: 0, draft: 0, reviewed: 0 };
    for (const { state } of work.units.values()) counts[state]++;
    showProgress(counts);
    for (const row of rows) {
      row.element.classList.toggle("current", row.id === current);
      row.update();
    }
    list.update(current);
    const inSight = rows.map((row) => row.id);
    status.update(inSight);
    preview.show(current, inSight);
  }

  function move(step, state = null) {
    // A search may find only a card's question, but its options are still to be typed.
    const onCard = rows[rows.findIndex((row) => row.id === current) + step]?.id;
    const next = list.beside(current, step) ?? (list.isSearching() && onCard);
    work.finish(current, state);
    status.say(next ? "" : t("There are no more texts this way in the list."));
    if (next) choose(next);
  }

  function onKey(event) {
    const isEnter = event.key === "Enter" && event.target.matches("textarea") && !event.shiftKey;
    const step = isEnter ? 1 : event.altKey && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    move(step, isEnter && (event.ctrlKey || event.metaKey) ? "reviewed" : null);
  }

  // The kit's files have changed, or are read for the first time.
  function onRead() {
    const ids = [...work.units.keys()];
    const isToDo = (id) => ["missing", "stale"].includes(work.units.get(id).state);
    const id = [current, kept.get(place)].find((own) => work.units.has(own));
    list.build();
    preview.forget();
    choose(id ?? ids.find(isToDo) ?? ids[0], { focus: !current });
    learnMore().catch((refusal) => refusal.diagnostics || reportError(refusal));
  }

  // Loads the slow parts after the page is ready for use.
  async function learnMore() {
    const asked = new Map([...work.units].map(([id, unit]) => [id, unit.text]));
    const { faults } = await get(`${work.address}/faults`);
    for (const [id, text] of asked) {
      const isAsAsked = work.units.has(id) && work.textOf(id) === text && !rows.some((row) => row.id === id);
      if (isAsAsked) work.faults.set(id, faults.filter((one) => one.id === id));
    }
    work.changed();
    const wanted = work.revision;
    if (revision === wanted || work.signal.aborted) return;
    [work.notes, revision] = [await get(`${work.address}/notes`), wanted];
    work.changed();
  }

  const { signal } = work;
  work.addEventListener("change", update, { signal });
  work.addEventListener("read", onRead, { signal });
  addEventListener("resize", update, { signal });
  signal.addEventListener("abort", () => work.finish(current));

  const key = (keys, what) => h("span", {}, h("kbd", {}, keys), " ", what);
  fill(page,
    h("div", { class: "heading" },
      h("div", {},
        h("h1", {}, work.title, " · ", h("bdi", { lang: work.target.tag }, ownName(work.target.tag))),
        h("a", { href: "#translate" }, t("Other games and languages"))),
      progress, h("div", { class: "row" }, files.buttons)),
    files.element,
    h("div", { class: "desk" }, list.element,
      h("section", { class: "panel" },
        h("div", { class: "row tools" }, heading, turn(-1, t("Previous")), turn(1, t("Next"))),
        status.element, bench,
        h("p", { class: "keys" },
          key("Enter", t("save and go on")), key("Ctrl+Enter", t("mark as reviewed and go on")),
          key("Alt+↑ ↓", t("previous or next")), key("Shift+Enter", t("new line"))))));
  onRead();
  linkProblems(({ id, subject }) => {
    const own = [id, subject?.id].find((one) => work.units.has(one));
    return own && !rows.some((row) => row.id === own) && (() => choose(own));
  }, signal);
  return (step, id) => {
    files.show(step);
    if (step === "text" && work.units.has(id)) choose(id);
  };
}
