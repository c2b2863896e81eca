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
const PLAIN_NAME = new RegExp(`^${NAME}$`), PLURAL_START = new RegExp(String.raw`^(${NAME}),\s*plural\s*,`);
const PICTURE = /^(icon\.|picture\d)/;
const STYLES = { bold: "b", italic: "i", underline: "u", sup: "sup", sub: "sub" };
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

// The text as a reader would see it: each placeholder is its value, or else what it stands for.
// A plural shows all its forms. Pointing at a value shows what to type. A brief text is for a narrow list.
export function readable(source, values = {}, { isBrief = false } = {}) {
  const standIn = (name) => (isBrief ? values[name] || (PICTURE.test(name) ? "" : "…")
    : h("mark", { title: `{${name}}` }, h("bdi", {}, values[name] || `[${kindOf(name)}]`)));
  const tokens = source.split(/([{}#])/).filter(Boolean);
  function until(closing, number) {
    const parts = [];
    while (tokens.length) {
      const token = tokens.shift();
      if (token === "}" && closing === "}") break;
      const name = token === "{" && tokens[1] === "}" && PLAIN_NAME.test(tokens[0]) && tokens.splice(0, 2)[0];
      const counted = token === "{" && !name && tokens[0]?.match(PLURAL_START)?.[1];
      if (name && name === closing) break;
      if (counted) parts.push(...formsOf(counted));
      else if (!name) parts.push(token === "#" && number ? number() : token);
      else if (Object.hasOwn(STYLES, name)) parts.push(h(STYLES[name], {}, until(`/${name}`, number)));
      else parts.push(/^\d+$/.test(name) ? name : standIn(name));
    }
    return parts;
  }
  function formsOf(name) {
    const forms = [];
    for (let token, before = ""; (token = tokens.shift()) && token !== "}"; before = token) {
      const fixed = /\bone\s*$/.test(before) ? "1" : before.match(/=(\d+)\s*$/)?.[1];
      if (token === "{") forms.push(until("}", () => fixed ?? standIn(name)));
    }
    return forms.slice(isBrief ? -1 : 0).flatMap((form, at) => (at ? [" / ", ...form] : form));
  }
  return until();
}

function kindOf(name) {
  const kinds = [
    [PICTURE, t("A small picture")], [/^numbers\./, t("A number from the rules")],
    [/^local\./, t("A local fact")], [/^kit(\.title)?$/, t("The game's name")], [/^paper$/, t("The size of the paper")],
    [/^(number|part|box)$/, t("Which one this is")], [/^(total|parts)$|\.pieces$/, t("How many there are")],
    [/^answer$/, t("Right answer")], [/^value\d*$/, t("A number or some words")], [/^(words|cover)\./, t("Another text")],
  ];
  return kinds.find(([pattern]) => pattern.test(name))?.[1] ?? t("Filled in when the kit is printed");
}

function meaningOf(name, today) {
  return today ? t("{meaning}; now: {today}", { meaning: kindOf(name), today }) : kindOf(name);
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
