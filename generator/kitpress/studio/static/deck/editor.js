// The form for the chosen question.

import { action } from "../api.js";
import { fill, h } from "../dom.js";
import { inShort } from "../history.js";
import { field } from "../widgets.js";
import { t } from "../words.js";
import { unnamedLanguage, writtenInField } from "./card.js";
import { labelId, labelName } from "./labels.js";
import { questionSummary } from "./question.js";
import { pictureField, savingForm, textField } from "./saving.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", MOST_OPTIONS = 6;

export function editor(bank) {
  const form = h("div"), known = h("div");
  const more = h("details", {});
  const { status, redraw } = savingForm(bank, () => bank.chosen, draw, questionSummary);

  function draw(question, typed) {
    if (!question) return fill(form, h("p", { class: "quiet" }, t("Choose a question, or add one.")));
    const text = (label, name, properties) => textField(label, question, name, typed, properties);
    // A game has its own words for its topics, levels and aims. The question holds their ids.
    const label = (title, kind) => field(title, h("input", { dir: "auto", list: `deck-${kind}`,
      value: labelName(bank, kind, question[kind]), oninput: ({ target }) => set(kind, labelId(bank, kind, target.value)) }));
    const optionPicture = (option, at) =>
      pictureField(bank, t("Picture for option {letter}", { letter: LETTERS[at] }), option, "picture", typed);
    const set = (name, value) => {
      question[name] = value;
      typed();
    };
    const tick = (label, name) => h("label", { class: "choice" },
      h("input", { type: "checkbox", checked: question[name], onchange: ({ target }) => set(name, target.checked) }), label);
    const optionPictures = h("div");
    const reshaped = () => fill(optionPictures, !question.is_open && question.options.map(optionPicture));
    reshaped();
    fill(more, h("summary", {}, t("Sources and picture")),
      text(t("Sources, one to a line"), "sources", { rows: 2 }),
      pictureField(bank, t("Picture"), question, "picture", typed), optionPictures,
      label(t("Aim"), "aim"),
      tick(t("Only for the tests"), "test_only"));
    fill(form,
      text(t("Question"), "text", { rows: 2 }),
      answers(question, typed, reshaped),
      text(t("Why is that right? (optional)"), "explanation", { rows: 2 }),
      h("div", { class: "pair" },
        label(t("Topic"), "topic"), label(t("Level"), "level")),
      bank.kit && writtenInField(bank.kit, t("Written in"), question.language ?? "", (tag) => set("language", tag)),
      (bank.kit || question.first) && tick(t("Put it in the deck before the others"), "first"),
      more,
      h("button", { type: "button", class: "small", onclick: remove }, t("Delete this question")));
  }

  async function remove() {
    const id = bank.chosen, at = bank.ids().indexOf(id);
    await bank.save();
    const base = bank.saved(id);
    const did = action(t("Delete “{words}”", { words: inShort(bank.shown(id).text) || t("New question") }));
    if (base && !(await bank.change("question", { id, value: null, base }, did))) return;
    bank.setDraft(id, null, did);
    bank.choose(bank.ids()[at] ?? bank.ids().at(-1) ?? null, { focus: true });
  }

  bank.on("chosen", ({ focus }) => {
    redraw();
    if (focus) form.querySelector("textarea")?.focus();
  });
  bank.on("state chosen", () => {
    const unnamed = form.querySelector("select option");
    if (unnamed) unnamed.textContent = unnamedLanguage(bank.kit, bank.state.by_script[bank.chosen]);
  });
  bank.on("state", () => {
    fill(known, ["topic", "level", "aim"].map((name) => {
      const used = new Set(bank.state.questions.map((question) => labelName(bank, name, question[name])));
      return h("datalist", { id: `deck-${name}` }, [...used].map((value) => h("option", { value })));
    }));
    if (!bank.shown(bank.chosen) && bank.ids().length) bank.choose(bank.ids()[0]);
  });
  return h("section", { class: "panel deck-editor", "aria-label": t("The chosen question") }, status, form, known);
}

function answers(question, typed, reshaped) {
  const group = h("fieldset");
  const { options } = question;
  let setAside = []; // the options from before the question was made an open one

  function reshape(change, focus) {
    change();
    reshaped();
    typed();
    draw();
    [...group.querySelectorAll(focus)].at(-1)?.focus();
  }
  function row(option, at) {
    const letter = LETTERS[at];
    const set = (name, value) => {
      option[name] = value;
      typed();
    };
    const label = question.is_open ? t("Answer {number}", { number: at + 1 }) : t("Option {letter}", { letter });
    const tick = h("input", { type: "checkbox", checked: option.right,
      "aria-label": t("{letter} is right", { letter }), onchange: ({ target }) => set("right", target.checked) });
    return h("div", { class: "deck-option" },
      !question.is_open && h("label", {}, tick, h("b", { "aria-hidden": "true" }, letter)),
      h("textarea", { dir: "auto", rows: 1, value: option.text, "aria-label": label, placeholder: option.picture ?? "",
        oninput: ({ target }) => set("text", target.value) }),
      h("button", { type: "button", class: "small", "aria-label": t("Remove: {label}", { label }),
        onclick: () => reshape(() => options.splice(at, 1), "textarea") }, "×"));
  }
  function setOpen({ target }) {
    // Wrong options must not turn into accepted answers.
    const wrong = (option) => target.checked && !option.right;
    reshape(() => {
      setAside = target.checked ? [...options] : setAside;
      const next = target.checked ? options.filter((one) => !wrong(one)) : new Set([...setAside, ...options]);
      options.splice(0, options.length, ...next);
      if (!options.length) options.push({ text: "", right: true });
      question.is_open = target.checked;
    }, ".choice input");
  }
  function draw() {
    const add = () => reshape(() => options.push({ text: "", right: question.is_open }), "textarea");
    fill(group,
      h("legend", {}, question.is_open ? t("Answers that will do") : t("Options: tick the right one")),
      options.map(row),
      h("div", { class: "row" },
        options.length < MOST_OPTIONS
          && h("button", { type: "button", class: "small", onclick: add }, t("One more")),
        h("label", { class: "choice" },
          h("input", { type: "checkbox", checked: question.is_open, onchange: setOpen }),
          t("Ask with no options"))));
  }
  draw();
  return group;
}
