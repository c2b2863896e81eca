// Controls that edit a game as the user types.

import { h } from "../dom.js";
import { field, select } from "../widgets.js";
import { t } from "../words.js";

export const changeOf = (label) => t("Change “{name}”", { name: label });

// `step` gives the name for Undo. All that is typed in one visit to the box is one step.
export function textBox(game, tag, properties, step, set) {
  let run;
  return h(tag, { dir: "auto", ...properties,
    oninput: ({ target }) => game.edit(step(), (content) => set(target.value, content), (run ??= {})),
    onblur: () => (run = null) });
}

// A number that is out of range is not saved, and the browser says why.
export function numberBox(game, { label, least, most, options, step = label }, name, value, set) {
  const save = (own) => game.edit(changeOf(step), (content) => set(own, content));
  const control = options ? select(options, value, save) : h("input", { type: "number", min: least, max: most, required: true, value,
    onchange: ({ target }) => target.reportValidity() && save(String(+target.value)) });
  control.name = name;
  return field(label, control);
}
