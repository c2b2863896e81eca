// The parts that several jobs' pages share.

import { follow, pathOf, post } from "./api.js";
import { fill, h } from "./dom.js";
import { problems } from "./problems.js";
import { t } from "./words.js";

let groups = 0;
const waiting = new Map(); // the line that shows each job; a double click can give one job twice

export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

// `options` are pairs of a value and its label.
export function select(options, value, onChange) {
  const entries = options.map(([own, label]) => h("option", { value: own, selected: own === value }, label));
  return h("select", { onchange: (event) => onChange(event.target.value) }, entries);
}

export function choices(legend, options, value, onChange, listClass = null) {
  const name = `choice${++groups}`;
  const entries = options.map(([own, label, above]) =>
    h("label", { class: "choice" }, above, h("input", { type: "radio", name, checked: own === value, onchange: () => onChange(own) }), label),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: listClass }, entries));
}

export { problems };

// Starts a job, and shows its progress or its faults in `area`. Gives its result, or else null.
export async function runJob(area, label, path, body, { cancellable, did, placed = (found) => found } = {}) {
  const bar = h("progress", { "aria-label": label });
  const line = h("div", { class: "row", role: "status" }, label, bar);
  fill(area, line);
  try {
    const { job, cancellable: canStop } = await post(path, body, did);
    const cancel = () => post(`/api/jobs/${job}/cancel`).catch(() => {});
    const giveUp = () => fill(area, h("p", { role: "status" }, t("Cancelled.")));
    cancellable ??= canStop;
    if (cancellable) line.append(h("button", { type: "button", onclick: giveUp }, t("Cancel")));
    if (line.isConnected || !waiting.has(job)) waiting.set(job, line);
    const result = await follow(job, (done, total) => {
      if (total) Object.assign(bar, { max: total, value: done });
      if (cancellable && !waiting.get(job).isConnected) cancel(); // nobody is waiting for it any more
    });
    if (!line.isConnected) return null; // something newer has taken its place
    fill(area, !result && h("p", { role: "status" }, t("Cancelled.")));
    return result;
  } catch (refusal) {
    if (!refusal.diagnostics) throw refusal;
    if (!line.isConnected) return null;
    fill(area, h("div", { role: "alert" }, problems(refusal.diagnostics.map(placed))));
    area.dispatchEvent(new CustomEvent("refused", { detail: refusal.diagnostics }));
    return null;
  }
}

// `file` is its name inside the output folder.
export function downloadLink(file, label, className = null) {
  return h("a", { href: `/files/${pathOf(file)}`, download: true, class: className }, label);
}
