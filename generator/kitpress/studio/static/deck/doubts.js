// Lets the user say which sheet to read, what its columns hold, and how its answers are written.

import { h } from "../dom.js";
import { worded } from "../remedies.js";
import { field, problems, select } from "../widgets.js";
import { t } from "../words.js";

const ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "windows-1251", "windows-1256", "cp874", "gb18030"];

function keyNames() {
  return {
    letter: t("Letters: A is the first option"), text: t("The words of the right option"),
    "from-1": t("Numbers: 1 is the first option"), "from-0": t("Numbers: 0 is the first option"),
    mark: t("A mark such as * on the right option"), first: t("The first option is always right"),
    format: t("Bold, underline or colour on the right option"),
  };
}

function roleNames() {
  return {
    skip: t("Not used"), question: t("Question"), option: t("An option"), answer: t("Which is right"),
    right: t("The right answer"), wrong: t("A wrong answer"), also: t("Another answer that will do"),
    explanation: t("Explanation"), topic: t("Topic"), level: t("Level"), source: t("Source"),
    aim: t("Aim"), picture: t("Picture"), id: t("Id"), type: t("Type of question"),
    "test-only": t("Only for the tests"),
    "option-picture": t("The picture of an option"), flag: t("Whether its option is right"),
  };
}

function wayInWords({ key, column }) {
  const way = [column && t("The column “{column}”", { column }), keyNames()[key]].filter(Boolean);
  return way.join(" · ") || t("As the file marks them");
}

export function howKeysWereRead({ read_as, is_key_refused }) {
  const message = t("Your file gives other right answers than that choice would, so the choice is not used.");
  return [
    is_key_refused && problems([{ severity: "warning", message }]),
    read_as.length > 0 && h("p", { class: "deck-read-as" },
      h("b", {}, t("How the right answers were read:")), " ", read_as.map(wayInWords).join("; "), ". ", t("Check them below.")),
  ];
}

// `readAgain` reads the file again, with more choices than those `chosen` so far.
export function settling({ doubt, keys, sheets, table, offers_format, diagnostics }, chosen, readAgain) {
  const keyed = (key, control) => {
    control.dataset.key = key; // so that it gets the focus back after a redraw
    return control;
  };
  // Choices made for one sheet do not apply to another.
  const choose = (name, value) => readAgain({ ...(name === "sheet" && { columns: "", key: "" }), [name]: value });
  const choice = (label, name, options) => field(label, keyed(name,
    select([["", t("As the file shows")], ...options], chosen[name] ?? "", (value) => choose(name, value))));
  const offer = (name, value, ...label) =>
    keyed("offer", h("button", { type: "button", onclick: () => choose(name, value) }, label));
  const columns = table && grid(table, keyed, (roles) => readAgain({ columns: roles.join(","), key: "" }));
  const error = diagnostics.find((found) => found.severity === "error");
  const why = error && h("p", { class: "quiet" }, worded(error).cause);
  const ask = (question, ...rest) => h("div", { class: "deck-doubt" }, h("h3", {}, question), rest);
  const choices = h("div", { class: "pair" },
    (table || offers_format) && choice(t("How are the answers written?"), "key",
      Object.entries(keyNames()).filter(([key]) => table || key === "format")),
    sheets.length > 1 && choice(t("Sheet"), "sheet", sheets.map((name) => [name, name])),
    !table?.sheet && choice(t("Encoding, if letters look wrong"), "encoding", ENCODINGS.map((name) => [name, name])));

  if (doubt === "sheet") {
    const offers = sheets.map((name) => offer("sheet", name, name));
    return ask(t("Which sheet holds the questions?"), h("div", { class: "row" }, offers));
  }
  if (keys.length) {
    const sample = ({ text, answers }) => h("span", {}, h("span", { dir: "auto" }, text),
      answers.length ? h("b", {}, "✓ ", h("bdi", {}, answers.join(" + "))) : h("i", {}, t("No answer")));
    const offers = keys.map((way) => keyed("offer", h("button",
      { type: "button", onclick: () => readAgain({ key: way.key, ...(way.columns && { columns: way.columns }) }) },
      h("small", {}, wayInWords(way)), way.rows.map(sample))));
    const question = keys[0].key === "first"
      ? t("No right answers are marked in this file. Is the first option right in every question?")
      : t("Which has the right answers?");
    return [
      ask(question, h("div", { class: "deck-offers" }, offers)),
      h("p", {}, t("If not, say below what each column holds, or mark the answers in your file.")), columns,
    ];
  }
  if (doubt) return [ask(t("What does each column hold?"), why), columns, choices];
  const open = offers_format || Object.keys(chosen).length > 0;
  return h("details", { open }, h("summary", {}, t("Not read as you meant?")), columns, choices);
}

function grid({ header, rows, roles }, keyed, onChange) {
  const chooser = (role, at) => {
    const set = (value) => onChange(Object.assign(roles, { [at]: value }));
    const control = select(Object.entries(roleNames()), role, set);
    control.ariaLabel = t("Column {number}", { number: at + 1 });
    return h("th", { class: role === "skip" && "unused" }, keyed(`column-${at}`, control));
  };
  const line = (cells, kind) => h("tr", { class: kind }, cells.map((text) => h("td", { dir: "auto" }, text)));
  return h("div", { class: "deck-grid" },
    h("table", {},
      h("thead", {}, h("tr", {}, roles.map(chooser))),
      h("tbody", {}, header && line(header, "heading"), rows.map((cells) => line(cells)))));
}
