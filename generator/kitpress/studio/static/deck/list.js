// The deck's questions: to search, to tick for printing, and to choose one for editing.

import { follow, post } from "../api.js";
import { fill, h } from "../dom.js";
import { select } from "../widgets.js";
import { searchable, t } from "../words.js";
import { lookOf, printLanguageField } from "./card.js";
import { newQuestion } from "./drafts.js";
import { labelName } from "./labels.js";
import { picking } from "./picked.js";

const AT_ONCE = 150;

export function questionList(bank, onImport) {
  const list = h("ul", { class: "deck-list", onkeydown }), count = h("b"), filters = h("div");
  const filter = { words: "", only: "" };
  const printing = picking(bank, () => redraw()), summary = h("p", { class: "deck-picked" });
  let faulty = {}, most = AT_ONCE, checking = null, filtersFor;

  function flag(id) {
    const draft = bank.drafts.get(id);
    if (draft) return draft.refusal?.status === 409 ? t("Changed elsewhere") : t("Not saved yet");
    if (faulty[id]) return faulty[id] === "text-overflow" ? t("Too long") : t("Cannot be printed");
    return bank.state.lack_facts.includes(id) ? t("Needs local facts") : null;
  }
  function matching() {
    const [kind, value] = filter.only.split(/:(.*)/s);
    return bank.ids().map((id) => bank.shown(id)).filter((question) => {
      const words = [question.id, question.text, ...question.options.map((option) => option.text)];
      const test = { flagged: flag, printed: printing.isPrinted }[kind];
      const isKind = !kind || (test ? test(question.id) : question[kind] === value);
      return isKind && searchable(words.join(" ")).includes(filter.words);
    }).sort((a, b) => Boolean(b.first) - Boolean(a.first));
  }
  const pick = (ids, picked) => bank.change("pick", { ids, picked });

  function draw() {
    const leftOut = new Set(bank.state.left_out), found = matching(), shown = found.slice(0, most);
    // Tab stops at one row only; the arrow keys reach the others.
    const stop = (shown.find(({ id }) => id === bank.chosen) ?? shown[0])?.id;
    const row = ({ id, text }) => h("li", { class: leftOut.has(id) && "left-out" },
      h("input", { type: "checkbox", checked: !leftOut.has(id), "data-key": `tick ${id}`,
        tabindex: id === stop ? 0 : -1, "aria-label": t("Print: {text}", { text }),
        onchange: ({ target }) => pick([id], target.checked) }),
      h("button", { type: "button", "data-key": `open ${id}`, tabindex: id === stop ? 0 : -1,
        "aria-current": id === bank.chosen && "true", onclick: () => bank.choose(id, { focus: true }) },
        h("span", { dir: "auto" }, text || t("New question")), flag(id) && h("mark", {}, flag(id)),
        !flag(id) && !leftOut.has(id) && printing.label(id)
          && h("mark", { class: printing.isPrinted(id) ? "printed" : "spare" }, printing.label(id))));
    const showMore = () => redraw((most += AT_ONCE));
    const focused = list.contains(document.activeElement) && document.activeElement.dataset.key;
    fill(list, shown.map(row),
      found.length > most && h("li", {}, h("button", { type: "button", onclick: showMore }, t("Show more"))),
      !found.length && h("li", { class: "quiet" }, t("No questions here.")));
    if (focused) keyed(focused)?.focus();
    const all = bank.state.questions;
    const ticked = all.filter(({ id }) => !leftOut.has(id)).length;
    fill(count, t("{ticked} of {all} ticked", { ticked, all: all.length }));
    fill(summary, printing.summary());
  }
  // Do not redraw while a row is being pressed, or the click would be lost.
  let pressed = false;
  const redraw = () => pressed || draw();
  list.addEventListener("pointerdown", () => (pressed = true));
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => pressed && setTimeout(() => redraw((pressed = false))), { signal: bank.leaving });
  }
  const keyed = (key) => list.querySelector(`[data-key="${CSS.escape(key)}"]`);

  function onkeydown(event) {
    const row = event.target.closest("li");
    const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
    const target = next?.querySelector(event.target.tagName);
    if (!target) return;
    event.preventDefault();
    target.focus();
    if (target.dataset.key) bank.choose(target.dataset.key.split(" ")[1]);
  }

  function drawFilters() {
    const named = (kind, label) => [...new Set(bank.state.questions.map((question) => question[kind]))]
      .filter(Boolean).map((value) => [`${kind}:${value}`, `${label}: ${labelName(bank, kind, value)}`]);
    const kinds = [["", t("All")], ["flagged", t("Need attention")], ["printed", t("Will be printed")],
      ...named("topic", t("Topic")), ...named("level", t("Level"))];
    if (filtersFor === (filtersFor = String(kinds))) return;
    if (!kinds.some(([value]) => value === filter.only)) filter.only = "";
    const only = select(kinds, filter.only, (value) => redraw((filter.only = value)));
    fill(filters, Object.assign(only, { ariaLabel: t("Show only") }));
  }

  async function checkFit() {
    if (checking?.job) post(`/api/jobs/${checking.job}/cancel`).catch(() => {});
    const own = (checking = {});
    try {
      own.job = (await post(`${bank.path}/fit`, lookOf(bank))).job;
      const result = await follow(own.job, () => {});
      if (result && checking === own) redraw((faulty = result.faulty));
      own.job = null;
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal; // a refusal with diagnostics is shown beside the card
    }
  }

  function add() {
    const { topic = "", level = "", language = "" } = bank.shown(bank.chosen) ?? {};
    const question = newQuestion({ topic, level, language, first: Boolean(bank.kit) });
    bank.type(question.id, question);
    bank.choose(question.id, { focus: true });
    keyed(`open ${question.id}`)?.scrollIntoView({ block: "nearest" });
  }

  bank.on("state", drawFilters);
  bank.on("state draft", redraw);
  bank.on("chosen", draw);
  bank.on("state look game", checkFit);
  const small = (label, onclick) => h("button", { type: "button", class: "small", onclick }, label);
  const tickShown = (picked) => () => pick(matching().map(({ id }) => id), picked);
  const search = h("input", { type: "search", dir: "auto", placeholder: t("Search"), "aria-label": t("Search"),
    oninput: () => redraw((filter.words = searchable(search.value.trim()))) });
  return h("section", { class: "panel deck-questions", "aria-label": t("Questions") },
    h("div", { class: "pair" }, search, filters),
    h("div", { class: "row deck-ticks" }, count,
      small(t("Tick these"), tickShown(true)), small(t("Untick these"), tickShown(false))),
    printLanguageField(bank, () => bank.kit?.name === bank.look.game), summary, list,
    h("div", { class: "row" }, small(t("Add a question"), add), small(t("Add from a file"), onImport)));
}
