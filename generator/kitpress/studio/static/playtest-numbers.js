// A kit's numbers: grouped, searchable, and each in a box to type in.

import { fill, h } from "./dom.js";
import { field, select } from "./widgets.js";
import { t } from "./words.js";

export function numberList(onType) {
  const list = h("div", { class: "number-groups" });
  const nothing = h("p", { class: "quiet", role: "status" });
  const search = h("input", { type: "search", oninput: filter });
  const opened = new Set(["numbers"]);
  let groups = [], boxes = [], drafts;

  function box(number) {
    const type = (value) => onType(number.path, value);
    const control = ["yes", "no"].includes(number.value)
      ? select([["yes", t("yes")], ["no", t("no")]], number.value, type)
      : h("input", { type: "number", min: 0, step: number.value.includes(".") ? 0.05 : 1,
        oninput: (event) => type(event.target.value.replace(/^(-?)\./, "$10.")) });
    const star = number.original && h("b", { class: "original", "aria-hidden": "true" }, "★");
    const original = number.original ? ` (${t("from the original game")})` : "";
    control.setAttribute("aria-label", number.name + original);
    const element = h("label", { class: "number" }, h("span", {}, star, number.label), control);
    boxes.push({ number, control, element });
    return element;
  }

  function line(own, groupTitle) {
    const notes = [own.about, own.numbers.some((one) => one.own) && t("Set for this version only.")];
    const element = h("div", { class: "number-line" },
      h("div", {}, h("b", { dir: "auto" }, own.title),
        notes.map((note) => note && h("small", { dir: "auto" }, note))),
      h("div", { class: "numbers" }, own.numbers.map(box)));
    const words = [groupTitle, own.title, own.about, ...own.numbers.map((one) => one.label)];
    return { element, words: words.join(" ").toLowerCase() };
  }

  function group(own) {
    const title = { numbers: t("Main numbers"), playtest: t("How the bots play") }[own.id] ?? own.title;
    const lines = own.lines.map((one) => line(one, title));
    const twin = own.lines.flatMap((one) => one.numbers).find((one) => one.twin)?.twin;
    const notes = [
      own.about,
      twin && t("Some of these numbers are shared with “{name}”, and change with them.", { name: twin }),
      own.original_total && `★ ${t("The original game has {count} in all.", { count: own.original_total })}`,
    ];
    const remember = () => search.value || opened[element.open ? "delete" : "add"](own.id);
    const element = h("details", {},
      h("summary", { onclick: () => void remember() }, title),
      notes.map((note) => note && h("p", { class: "quiet", dir: "auto" }, note)),
      lines.map((one) => one.element));
    return { id: own.id, element, lines };
  }

  function filter() {
    const wanted = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const { id, element, lines } of groups) {
      for (const one of lines) one.element.hidden = !wanted.every((word) => one.words.includes(word));
      element.hidden = lines.every((one) => one.element.hidden);
      element.open = wanted.length > 0 || opened.has(id);
    }
    fill(nothing, groups.every((one) => one.element.hidden) && t("No number has that name."));
  }

  // `faulty` are the paths that the kit's checks point at.
  function mark(faulty = []) {
    for (const { number, control, element } of boxes) {
      const value = drafts.valueOf(number.path);
      if (control !== document.activeElement) control.value = value;
      element.classList.toggle("changed", number.path in drafts.typed);
      control.setAttribute("aria-invalid", faulty.includes(number.path));
    }
  }

  function show(sheet, ownDrafts) {
    const focused = boxes.find((one) => one.control === document.activeElement)?.number.name;
    const { scrollTop } = list;
    [drafts, boxes] = [ownDrafts, []];
    groups = sheet.groups.map(group);
    fill(list, groups.map((one) => one.element));
    filter();
    mark();
    key.hidden = !boxes.some((one) => one.number.original);
    list.scrollTop = scrollTop;
    boxes.find((one) => one.number.name === focused)?.control.focus({ preventScroll: true });
  }

  const key = h("p", { class: "quiet" }, h("b", { class: "original" }, "★"),
    t("A number from the original game. The others were chosen for this edition."));
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  return { element: h("div", {}, field(t("Find a number"), search), key, nothing, list), show, mark };
}
