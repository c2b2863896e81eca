// Editing the messages, beside the live board or card.

import { fill, h } from "../dom.js";
import { inShort } from "../history.js";
import { field, select } from "../widgets.js";
import { t } from "../words.js";
import { changeOf, numberBox, textBox } from "./controls.js";
import { isFilled } from "./game.js";
import { kindOf } from "./kinds.js";
import { pictureButton } from "./pictures.js";
import { livePieces, liveVerdict } from "./verdict.js";

export function messagesStep(game, leaving) {
  const { messages, numbers } = game.content, kind = kindOf(game.kind);
  const list = h("ol", { class: "make-list" }), piles = h("datalist", { id: "make-piles" });
  // A sheet of good and bad habits sorts into those two piles.
  const pileKey = messages.some((one) => one.kind) && !messages.some((one) => one.pile) ? "kind" : "pile";
  let chosen = messages[0];
  const pieces = livePieces(game, () => Math.max(messages.filter(isFilled).indexOf(chosen), 0), leaving);

  function entry(message) {
    const words = () => inShort(message.title || t("New message")), step = () => changeOf(words());
    const box = (key, more) => textBox(game, "input", { value: message[key] ?? "", ...more }, step, (text) => (message[key] = text));
    const picture = pictureButton(game, () => ({ picture: message.picture, words: words() }), (name) => {
      message.picture = name;
      mark();
    });
    const meaning = ["good", "bad"].includes(message.kind) ? message.kind : game.kinds[message.kind] ?? "";
    const kinds = [...(meaning ? [] : [["", t("Choose")]]), ["good", t("Good: a ladder")], ["bad", t("Bad: a snake")]];
    function remove() {
      const at = messages.indexOf(message);
      game.edit(t("Delete “{name}”", { name: words() }), () => messages.splice(at, 1));
      draw(Math.min(at, messages.length - 1));
    }
    function onfocusin() {
      chosen = message;
      fill(piles, [...new Set(messages.map((one) => one[pileKey]).filter(Boolean))].map((value) => h("option", { value })));
      pieces.draw();
    }
    // An empty message is not saved, so diagnostics count only the others.
    function mark() {
      item.toggleAttribute("data-message", isFilled(message));
      picture.draw();
    }
    const item = h("li", { onfocusin, oninput: mark, onchange: mark, "data-message": isFilled(message) },
      picture,
      h("div", {},
        field(t("Message"), box("title", { "data-first": true })),
        h("div", { class: "boxes" },
          game.kind === "race" && field(t("Good or bad"), select(kinds, meaning, (own) => game.edit(step(), () => (message.kind = own)))),
          game.kind === "sorting" && field(t("Pile"), box(pileKey, { list: piles.id })),
          field(t("Why (optional)"), box("text")))),
      h("button", { type: "button", class: "remove", "aria-label": t("Delete this message"), onclick: remove }, "×"));
    return item;
  }

  function draw(focused) {
    fill(list, messages.map(entry));
    if (focused != null) (list.children[focused]?.querySelector("[data-first]") ?? adder).focus();
  }

  const adder = h("button", { type: "button", onclick: () => draw(messages.push({}) - 1) }, t("Add a message"));
  const settings = Object.entries(kind.numbers).filter(([key]) => key in numbers)
    .map(([key, about]) => numberBox(game, about, key, numbers[key], (own) => (numbers[key] = own)));
  draw();
  return h("div", { class: "make-columns" },
    h("section", { class: "panel live" }, liveVerdict(game, leaving), pieces.element),
    h("section", { class: "panel" },
      h("div", { class: "boxes" }, settings),
      game.is_workbook && h("p", { class: "quiet" }, t("When you change a message here, the game stops reading its workbook. A copy of the workbook is kept.")),
      list, piles, adder));
}
