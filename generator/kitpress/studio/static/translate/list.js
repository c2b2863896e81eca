// Every text, to search, filter and choose from. It is one stop for Tab, and arrows move in it.

import { fill, h } from "../dom.js";
import { field, select } from "../widgets.js";
import { searchable, t } from "../words.js";
import { readable } from "./braces.js";
import { sectionName, stateNames } from "./labels.js";
import { inLanguage } from "./row.js";

export function textList(work, choose) {
  const hasProblem = (id) => work.hasConflict(id) || work.faults.get(id)?.length > 0;
  const inState = (state) => [stateNames()[state], (id) => work.units.get(id).state === state];
  const filters = {
    all: [t("All texts"), () => true],
    ...Object.fromEntries(Object.keys(stateNames()).map((state) => [state, inState(state)])),
    problems: [t("With problems"), hasProblem],
  };
  const filter = select(Object.entries(filters).map(([name, [label]]) => [name, label]), "all", () => narrow());
  const search = h("input", { type: "search", dir: "auto", oninput: () => narrow(!search.value), onkeydown: onSearchKey });
  const list = h("div", { class: "texts", onkeydown: onListKey });
  const none = h("p", { class: "quiet", role: "status" });
  const element = h("nav", { class: "panel finder", "aria-label": t("Texts") },
    field(t("Search"), search), field(t("Show"), filter), none, list);
  let buttons = new Map(), current, notes;
  const brief = (id) => readable(work.units.get(id).source, notes[id]?.values, { isBrief: true });

  function build() {
    notes = work.notes;
    const sections = [];
    buttons = new Map();
    for (const { id, group, section, role } of work.units.values()) {
      const isInner = id !== group && role && role !== "question";
      const button = h("button", { type: "button", class: isInner ? "inner" : null, onclick: () => choose(id) },
        h("span", { class: "sign", role: "img" }), h("span", inLanguage(work.source), brief(id)));
      buttons.set(id, button);
      if (sections.at(-1)?.name !== section) sections.push({ name: section, own: [] });
      sections.at(-1).own.push(button);
    }
    fill(list, sections.map(({ name, own }) => h("div", {}, h("h2", {}, sectionName(name)), own)));
  }

  function matching() {
    const words = searchable(search.value).split(/\s+/).filter(Boolean);
    const wordsOf = (id) => searchable(`${id} ${work.units.get(id).source} ${work.textOf(id)}`);
    const isFound = (id) => words.every((word) => wordsOf(id).includes(word));
    return [...buttons.keys()].filter((id) => filters[filter.value][1](id) && isFound(id));
  }

  function narrow(isCleared = false) {
    const found = matching(), [first] = found;
    const stays = isCleared && found.includes(current); // the search has done its job
    if (first && !stays) choose(first, { focus: false });
    update(current);
    if (stays) reveal(buttons.get(current));
  }

  // The placeholders' values come after the texts.
  function showValues() {
    notes = work.notes;
    for (const [id, button] of buttons) fill(button.lastChild, brief(id));
  }

  function update(id) {
    if (notes !== work.notes) showValues();
    const shown = new Set(matching()), names = stateNames();
    const stop = shown.has(id) ? id : [...shown][0];
    for (const [own, button] of buttons) {
      const { state } = work.units.get(own), isBad = hasProblem(own);
      const look = [state, isBad, shown.has(own), own === id, own === stop].join();
      if (button.dataset.look === look) continue;
      button.dataset.look = look;
      Object.assign(button, { hidden: !shown.has(own), tabIndex: own === stop ? 0 : -1 });
      button.setAttribute("aria-current", own === id);
      button.firstChild.className = `sign is-${isBad ? "faulty" : state}`;
      button.firstChild.setAttribute("aria-label", isBad ? filters.problems[0] : names[state]);
    }
    for (const option of filter.options) {
      const [label, test] = filters[option.value];
      const text = `${label} (${[...buttons.keys()].filter(test).length})`;
      if (option.text !== text) option.text = text;
    }
    fill(none, !shown.size && t("No text matches."));
    if (current !== id) reveal(buttons.get(id));
    current = id;
  }

  // Scrolls the list alone, and not the page.
  function reveal(button) {
    const top = button.offsetTop - list.scrollTop;
    if (top < 40 || top > list.clientHeight - 80) list.scrollTop = button.offsetTop - list.clientHeight / 3;
  }

  // The text before or after this one among those shown, though it may no longer be one of them.
  function beside(id, step) {
    const ids = [...buttons.keys()], shown = new Set(matching());
    if (step < 0) ids.reverse();
    return ids.slice(ids.indexOf(id) + 1).find((own) => shown.has(own));
  }

  function onListKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = step && !event.altKey && beside(current, step);
    if (!next) return;
    event.preventDefault();
    choose(next, { focus: false });
    buttons.get(next).focus();
  }

  function onSearchKey(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    choose(current);
  }

  return { element, build, update, beside, isSearching: () => search.value.trim() !== "" };
}
