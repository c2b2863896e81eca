// Placeholders: how they are shown, explained and put into a text.

import { h } from "../dom.js";
import { t } from "../words.js";

const NAME = String.raw`\/?[\w-]+(?:\.[\w-]+)*`;
const PLURAL = String.raw`(?<=\{)${NAME},\s*plural\s*,`;
const FORMS = String.raw`(?:=\d+|zero|one|two|few|many|other)`;
const FORM = String.raw`(?<=(?:plural\s*,|\})\s*)${FORMS}(?=\s*\{)`;
const SYNTAX = new RegExp(String.raw`(?<=\{)${NAME}(?=\})|${PLURAL}|${FORM}`, "g");
const PLACEHOLDER = new RegExp(String.raw`(?<!(?:plural\s*,|\})\s*${FORMS}\s*)\{${NAME}\}`, "g");
const MARKED = new RegExp(String.raw`(${PLACEHOLDER.source}|${PLURAL}|${FORM})`);
const ISOLATES = /[\u2066\u2069]/g;

// Between right-to-left words, a browser turns `{/bold}` into `{bold/}` and scatters a plural.
// Invisible isolates hold each name together while it is edited. They are never saved.
export const isolated = (text) => text.replace(SYNTAX, "\u2066$&\u2069");
export const withoutIsolates = (text) => text.replace(ISOLATES, "");

// Corrects the isolates after a key press, and puts the caret where the same key will skip them.
export function isolateAgain(box, isForwards) {
  const wanted = isolated(withoutIsolates(box.value));
  if (wanted === box.value) return;
  let before = withoutIsolates(box.value.slice(0, box.selectionEnd)).length, at = 0;
  const isMark = () => at < wanted.length && !withoutIsolates(wanted[at]);
  for (; before > 0 || (isForwards && isMark()); at++) before -= isMark() ? 0 : 1;
  box.value = wanted;
  box.setSelectionRange(at, at);
}

export function marked(source) {
  return source.split(MARKED).map((part, at) => (at % 2 ? h("code", { dir: "ltr" }, part) : part));
}

function meaningOf(name, today) {
  const meaning = /^(icon\.|picture\d)/.test(name) ? t("A small picture")
    : name.startsWith("numbers.") ? t("A number from the rules")
    : name.startsWith("local.") ? t("A local fact")
    : t("Filled in when the kit is printed");
  return today ? t("{meaning}; now: {today}", { meaning, today }) : meaning;
}

// Each has a `label`, a `meaning`, and what goes `before` and `after` the caret or the chosen words.
export function insertables(source, target, values = {}) {
  const found = new Map();
  const add = (label, meaning, before, after) => found.set(label, { label, meaning, before, after });
  const plurals = new RegExp(String.raw`\{(${NAME}),\s*plural\s*,`, "g");
  for (const [, name] of source.matchAll(plurals)) {
    const exact = [...source.matchAll(/(=\d+)\s*\{/g)].map(([, form]) => form);
    const [first, ...rest] = [...new Set([...exact, ...target.forms])];
    const opening = (form) => `${form} {${exact.includes(form) ? "" : "# "}`;
    const forms = target.forms.map((form) => formWithExamples(form, target.tag)).join("; ");
    const meaning = t("Words that change with a number, which # stands for. Forms: {forms}.", { forms });
    add(`{${name}, plural}`, [meaning, `#: ${meaningOf(name, values[name])}`].join(" "),
      `{${name}, plural, ${opening(first)}`, `}${rest.map((form) => ` ${opening(form)}}`).join("")}}`);
  }
  const fixed = { bold: t("Thick letters"), italic: t("Slanted letters") };
  const paired = { underline: t("Underlined letters"), sup: t("Raised letters"), sub: t("Lowered letters") };
  for (const name in paired) if (source.includes(`{/${name}}`)) fixed[name] = paired[name];
  for (const token of source.match(PLACEHOLDER) ?? []) {
    const name = token.slice(1, -1);
    if (Object.hasOwn(fixed, name)) add(`${token}…{/${name}}`, fixed[name], token, `{/${name}}`);
    else if (name[0] !== "/") add(token, meaningOf(name, values[name]), token);
  }
  return [...found.values()];
}

function formWithExamples(form, tag) {
  const rules = Intl.PluralRules.supportedLocalesOf(tag).length && new Intl.PluralRules(tag);
  const numbers = rules ? [...Array(200).keys()].filter((number) => rules.select(number) === form) : [];
  const examples = numbers.slice(0, 3).join(", ") + (numbers.length > 3 ? "…" : "");
  return examples ? `${form} (${examples})` : form;
}

// Inserts the text as if it were typed, so that Ctrl+Z takes it back.
export function insert(box, { before, after }, shown) {
  box.focus();
  const chosen = after ? withoutIsolates(box.value.slice(box.selectionStart, box.selectionEnd)) : "";
  const text = shown(before + chosen + (after ?? ""));
  document.execCommand("insertText", false, text);
  if (!after || chosen) return;
  const at = box.selectionEnd - (text.length - shown(before).length);
  box.setSelectionRange(at, at);
}
