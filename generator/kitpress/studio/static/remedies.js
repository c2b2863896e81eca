// Words a diagnostic from its code, subject and remedies. The server's own sentence is for the terminal.

import { session } from "./api.js";
import { causeOf } from "./causes.js";
import { languageName, t } from "./words.js";

const MOST_QUOTED = 70; // characters
const PICTURE = /\.(png|jpe?g|svg|gif|webp|heic|bmp|tiff?|pdf)$/i;
const NAMES_IDS = ["unknown-kit", "unknown-variant", "unknown-piece"]; // their remedies list folders and ids
const CAN_BE_TYPED = /^[^_./\\{}`]+$/; // a name that is neither a key nor a file

export function cardName(card) {
  const names = {
    mini: t("Small"), bridge: t("Narrow"), poker: t("Usual"), tarot: t("Large"), index: t("Larger"),
    jumbo: t("Very large"), "large-print": t("Large print"),
  };
  const [, width, height] = session.cards.find(([name]) => name === card) ?? [];
  return width ? t("{name}, {width} × {height} mm", { name: names[card] ?? card, width, height }) : card;
}

// The page's control for an option, as `{ element, label }`. It is found by its name, or else by its label.
export function controlOf(option) {
  const usual = {
    card: t("Card size"), count: t("How many cards?"), language: t("Language"), paper: t("Paper"),
  }[option];
  const shown = (kinds) => [...document.querySelectorAll(`#page :is(${kinds}):not([hidden], [hidden] *)`)];
  const key = CSS.escape(option), titles = shown(".field > span, legend");
  const [named] = shown(`[name="${key}"], [data-option~="${key}"]`);
  const title = named
    ? titles.findLast((own) => own.parentElement.contains(named))
    : usual && titles.find((own) => own.textContent.startsWith(usual));
  const element = named ?? title?.parentElement.querySelector("input, select, textarea");
  const label = named ? named.ariaLabel ?? (title ?? named.closest("label"))?.textContent : usual;
  return element && label ? { element, label } : null;
}

// An option with no control on the page is not offered.
function choose({ option, value }) {
  const { label: control, element } = controlOf(option) ?? {};
  if (!control) return null;
  if (value === "") return t("You can change “{control}”.", { control });
  const listed = [...(element.options ?? [])].find((own) => own.value === String(value))?.text;
  return t("Set “{control}” to {value}.", { control, value: listed ?? (option === "language" ? languageName(value) : value) });
}

// The page gives the number's `name`, or has a control that is named by its path.
function useNumber({ path, name, at_least: least, at_most: most }) {
  const control = name ?? controlOf(path)?.label;
  if (!control) return null;
  if (most == null) return t("“{control}” must be at least {least}.", { control, least });
  if (least == null) return t("“{control}” can be at most {most}.", { control, most });
  return t("Set “{control}” to {most} or {least}.", { control, least, most });
}

function inWords(remedy) {
  switch (remedy.kind) {
    case "DidYouMean": return CAN_BE_TYPED.test(remedy.name) && t("Did you mean “{name}”?", remedy);
    case "ChooseFrom":
      return remedy.names.length && remedy.names.every((name) => CAN_BE_TYPED.test(name))
        && t("Choose from: {names}.", { names: remedy.names.slice(0, 20).join(", ") });
    case "Shorten": return t("Remove about {characters} characters.", remedy);
    case "AddMore": return t("Add at least {missing} more, to have {needed}.", remedy);
    case "UseNumber": return useNumber(remedy);
    case "NoCardFits": return t("No card size fits all the questions.");
    case "Choose": return choose(remedy);
    default: return null; // advice about files, editing a template, or running a command
  }
}

function badChoice({ option, limits: { least, most } }) {
  const control = option.path.map(controlOf).find(Boolean)?.label;
  if (!control) return t("One of your choices cannot be used. Check them, and try again.");
  if (most != null) return t("“{control}” can be at most {most}.", { control, most });
  if (least != null) return t("“{control}” must be at least {least}.", { control, least });
  return t("“{control}” cannot be used as it is. Change it.", { control });
}

function quoted({ id = "", words = "" }) {
  const plain = words.replace(/\{(\/?(bold|italic|underline|sup|sub)|icon\.[\w-]+)\}/g, "")
    .replace(/\{.*\}/gs, "…").replace(/\s+/g, " ").trim();
  const letters = [...plain], short = letters.length > MOST_QUOTED ? `${letters.slice(0, MOST_QUOTED).join("").trim()}…` : plain;
  return short && (id.startsWith("local.") ? t("The local fact “{words}”", { words: short }) : `“${short}”`);
}

// The name that a picture had when it was chosen.
export const pictureName = (path) => path.split("/").at(-1).replace(/-[0-9a-f]{6}(\.\w+)$/, "$1");

// In a Word file, a place is an English phrase and not a cell.
export const isCell = (place) => /(^|!)[A-Z]+\d+$/.test(place ?? "");

// A picture has no words to quote, so it goes by its name.
function named({ subject, file = "" }) {
  return quoted(subject ?? {}) || (PICTURE.test(file) && `“${pictureName(file)}”`);
}

export const fontOf = ({ remedies = [] }) => remedies.find(({ kind }) => kind === "GetFont");

// Gives `{ cause, about, hint, control, isVague }`. One with no code is the page's own, and keeps its message.
// A page that knows a more exact `cause` can set it on the diagnostic.
export function worded(found) {
  const { code, severity, message, subject, option, remedies = [] } = found;
  const cell = isCell(found.cell) && found.cell;
  const needsFont = code === "missing-glyph" && fontOf(found);
  const known = found.cause || (!code ? t(message ?? "") : code === "bad-choice" ? badChoice(found) : causeOf(needsFont ? "no-font" : code, found.count));
  const vague = severity === "error"
    ? t("This cannot be done, because of a mistake that the studio cannot explain.")
    : t("Something may not be as you expect. Look at the result with care.");
  const options = [...(option?.path ?? []), ...remedies.filter(({ kind }) => kind === "Choose").map((one) => one.option)];
  const about = [found.about ?? named(found), cell && t("In your spreadsheet: {cell}", { cell })];
  const offered = NAMES_IDS.includes(code) ? [] : remedies;
  const hint = offered.map(inWords).filter(Boolean).join(" ") || (!code && found.hint) || "";
  return {
    cause: known || vague,
    about: about.filter(Boolean).join(" · "),
    hint,
    control: options.map(controlOf).find(Boolean),
    isVague: !known || (Boolean(code) && severity === "error" && Boolean(found.line) && !cell && !subject?.words && !hint),
  };
}
