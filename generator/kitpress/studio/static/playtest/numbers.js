// A kit's numbers: a group at a time or found by name, and each in a box to type in.

import { fill, h } from "../dom.js";
import { choices, select } from "../widgets.js";
import { searchable, t } from "../words.js";

const star = () => h("b", { class: "original", "aria-hidden": "true" }, "★");

export function numberList(onType) {
  const list = h("div", { class: "number-groups" }), menu = h("div");
  const nothing = h("p", { class: "quiet", role: "status" });
  const key = h("p", { class: "quiet key" },
    star(), t("From the original game. The rest are this edition’s."));
  const search = h("input", {
    type: "search", placeholder: t("Find a number"), "aria-label": t("Find a number"),
    oninput: filter, onkeydown: (event) => event.key === "Enter" && event.preventDefault(),
  });
  let groups = [], boxes = [], drafts, chosen;

  function box(number, starred) {
    const type = (value) => onType(number.path, value);
    const control = ["yes", "no"].includes(number.value)
      ? select([["yes", t("yes")], ["no", t("no")]], number.value, type)
      : h("input", { type: "number", min: 0, step: number.value.includes(".") ? 0.05 : 1,
        oninput: (event) => type(event.target.value.replace(/^\./, "0.")) });
    const original = number.original ? ` (${t("from the original game")})` : "";
    control.setAttribute("aria-label", number.name + original);
    const label = h("span", {}, starred && star(), number.label.replace(/^\d+$/, "#$&"));
    const element = h("label", { class: "number" }, label, control);
    boxes.push({ number, control, element });
    return element;
  }

  function line({ title, about, numbers }, groupTitle) {
    const names = numbers.filter((one) => one.own).map((one) => one.label || title).join(", ");
    const notes = [about, numbers.every((one) => one.own) ? t("For this version only") : names && t("For this version only: {names}", { names })];
    const allOriginal = numbers.every((one) => one.original);
    const element = h("div", { class: "number-line" },
      h("div", {}, h("b", {}, h("bdi", {}, title)), " ", allOriginal && star(),
        notes.map((note) => note && h("small", { dir: "auto" }, note))),
      h("div", { class: "numbers" }, numbers.map((one) => box(one, one.original && !allOriginal))));
    const words = [groupTitle, title, about, ...numbers.map((one) => one.label)];
    return { element, words: searchable(words.join(" ")) };
  }

  function group(own) {
    const title = { numbers: t("Main numbers"), playtest: t("The bots") }[own.id] ?? own.title;
    const lines = own.lines.map((one) => line(one, title));
    const twin = own.lines.flatMap((one) => one.numbers).find((one) => one.twin)?.twin;
    const notes = [
      own.about,
      twin && t("Some of these are shared with “{twin}”, and change there too.", { twin }),
      own.original_total && [star(), t("The original game has {original_total} in all.", own)],
    ];
    const element = h("div", {},
      h("h3", { dir: "auto" }, title),
      notes.map((note) => note && h("p", { class: "quiet", dir: "auto" }, note)),
      lines.map((one) => one.element));
    return { id: own.id, title, element, lines };
  }

  function filter() {
    const wanted = searchable(search.value).split(/\s+/).filter(Boolean);
    for (const { id, element, lines } of groups) {
      for (const one of lines) one.element.hidden = !wanted.every((word) => one.words.includes(word));
      element.hidden = wanted.length ? lines.every((one) => one.element.hidden) : id !== chosen;
    }
    menu.hidden = wanted.length > 0;
    list.scrollTop = 0;
    fill(nothing, groups.every((one) => one.element.hidden) && t("No number has that name."));
  }

  // `faulty` are the paths that the kit's checks point at.
  function mark(faulty = []) {
    for (const { number, control, element } of boxes) {
      if (control !== document.activeElement) control.value = drafts.valueOf(number.path);
      element.classList.toggle("changed", number.path in drafts.typed);
      control.setAttribute("aria-invalid", faulty.includes(number.path));
    }
  }

  // When the same kit is shown again, the user keeps their place in it.
  function show(sheet, ownDrafts) {
    const focused = boxes.find((one) => one.control === document.activeElement)?.number.name;
    const scrolled = drafts?.key === ownDrafts.key ? list.scrollTop : 0;
    [drafts, boxes] = [ownDrafts, []];
    groups = sheet.groups.map(group);
    if (!groups.some((one) => one.id === chosen)) chosen = groups[0]?.id;
    const choose = (id) => filter((chosen = id));
    fill(menu, choices(t("Which numbers?"), groups.map((one) => [one.id, one.title]), chosen, choose, "chips"));
    fill(list, groups.map((one) => one.element));
    filter();
    mark();
    key.hidden = !boxes.some((one) => one.number.original);
    list.scrollTop = scrolled;
    boxes.find((one) => one.number.name === focused)?.control.focus({ preventScroll: true });
  }

  const top = h("div", { class: "row" }, h("h2", {}, t("What if…?")), search);
  return { elements: [top, menu, nothing, list, key], show, mark };
}
