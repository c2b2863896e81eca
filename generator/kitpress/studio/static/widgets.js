// The parts that several jobs' pages share.

import { follow, pathOf, post } from "./api.js";
import { fill, h, kept } from "./dom.js";
import { t } from "./words.js";

let groups = 0;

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

export function kitPicker(kits, name, onChange) {
  const cover = (kit) => h("img", { src: `/api/kits/${pathOf(kit.name)}/cover.png?${kit.stamp}`, alt: "" });
  return choices(t("Which game?"), kits.map((kit) => [kit.name, kit.title, cover(kit)]), name, onChange, "kits");
}

export function problems(diagnostics, most = 12) {
  if (!diagnostics.length) return null;
  const kinds = { error: t("Must be mended:"), warning: t("Take care:"), notice: t("Note:") };
  const order = Object.keys(kinds);
  const sorted = [...diagnostics].sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity));
  const entries = sorted.slice(0, most).map((one) =>
    h("li", { class: one.severity }, h("b", {}, kinds[one.severity]), " ", one.message,
      one.hint && h("small", {}, one.hint),
      one.line && h("small", {}, t("{file}, line {line}", one))),
  );
  const more = sorted.length > most && h("li", {}, t("And {count} more.", { count: sorted.length - most }));
  return h("ul", { class: "problems" }, entries, more);
}

// Starts a job, and shows its progress or its faults in `area`. Gives its result, or else null.
export async function runJob(area, label, path, body, { cancellable = false } = {}) {
  const bar = h("progress", { "aria-label": label });
  const line = h("div", { class: "row", role: "status" }, label, bar);
  fill(area, line);
  try {
    const { job } = await post(path, body);
    const cancel = () => post(`/api/jobs/${job}/cancel`).catch(() => {});
    if (cancellable) line.append(h("button", { type: "button", onclick: cancel }, t("Cancel")));
    const result = await follow(job, (done, total) => {
      if (total) Object.assign(bar, { max: total, value: done });
      if (cancellable && !line.isConnected) cancel(); // nobody is waiting for it any more
    });
    if (!line.isConnected) return null; // something newer has taken its place
    fill(area, !result && h("p", { role: "status" }, t("Cancelled.")));
    return result;
  } catch (refusal) {
    if (!refusal.diagnostics) throw refusal;
    if (line.isConnected) fill(area, h("div", { role: "alert" }, problems(refusal.diagnostics)));
    area.dispatchEvent(new CustomEvent("refused", { detail: refusal.diagnostics }));
    return null;
  }
}

// `file` is its name inside the output folder.
export function downloadLink(file, label, className = null) {
  return h("a", { href: `/files/${pathOf(file)}`, download: true, class: className }, label);
}

export function sheetPager(pdf, pages) {
  const picture = h("img");
  const number = h("input", { type: "number", min: 1, max: pages, "aria-label": t("Page"), onchange: () => show(+number.value) });
  const turn = (by, label) => h("button", { type: "button", onclick: () => show(+number.value + by) }, label);
  function show(page) {
    number.value = page = Math.min(Math.max(Math.round(page) || 1, 1), pages);
    picture.src = `/pages/${page}/${pathOf(pdf)}?${Date.now()}`;
    picture.alt = t("Page {page} of {pages}", { page, pages });
  }
  show(1);
  const controls = [turn(-1, t("Previous")), number, t("of {pages}", { pages }), turn(1, t("Next"))];
  return h("div", {}, h("div", { class: "sheet" }, picture), h("div", { class: "row pager" }, controls));
}

// The form's `value` is what the server's Printer reads. It is remembered from job to job.
export function printerForm(onChange = () => {}) {
  const value = { paper: "a4", sides: "one", ink: "colour", offset: [0, 0], ...kept.get("printer"), copies: 1 };
  const set = (name) => (own) => {
    value[name] = own;
    kept.set("printer", value);
    shift.hidden = ["one", "fold"].includes(value.sides);
    onChange();
  };
  const offset = (axis, label) =>
    field(label, h("input", { type: "number", step: 0.5, min: -20, max: 20, value: value.offset[axis],
      onchange: (event) => set("offset")(value.offset.map((old, at) => (at === axis ? +event.target.value : old))) }));
  const test = h("div");
  async function makeTest() {
    await post("/api/calibration", value).then(
      ({ file }) => fill(test, h("p", {}, downloadLink(file, t("Download the test sheet")))),
      (refusal) => fill(test, problems(refusal.diagnostics)),
    );
  }
  const shift = h("details", { hidden: ["one", "fold"].includes(value.sides) },
    h("summary", {}, t("The backs do not line up")),
    h("p", {}, h("button", { type: "button", onclick: makeTest }, t("Make a test sheet"))), test,
    offset(0, t("X from the test sheet, in mm")), offset(1, t("Y from the test sheet, in mm")));
  const papers = [["a4", "A4"], ["letter", "Letter"], ["f4", "F4"], ["long-bond", "Long bond"], ["legal", "Legal"], ["a3", "A3"], ["tabloid", "Tabloid"], ["a5", "A5"]];
  const element = h("div", {},
    field(t("Paper"), select(papers, value.paper, set("paper"))),
    field(t("Your printer"), select([
      ["one", t("Prints on one side")],
      ["long", t("Prints on both sides, like a book")],
      ["short", t("Prints on both sides, like a notepad")],
      ["by-hand", t("I will turn the paper by hand")],
      ["fold", t("One side; I will fold and glue the backs")],
    ], value.sides, set("sides"))),
    shift,
    choices(t("Ink"), [["colour", t("Colour")], ["grey", t("Grey")], ["low", t("Lines only, for a photocopier")]], value.ink, set("ink")),
    field(t("How many copies?"), h("input", { type: "number", min: 1, max: 200, value: 1, required: true, oninput: (event) => set("copies")(+event.target.value) })),
  );
  return { element, value };
}

// A built kit: its sheet count, its downloads, and its pages.
export function builtKit(built) {
  const names = {
    "kit-fronts.pdf": t("Fronts"), "kit-backs.pdf": t("Backs"), "rulebook.pdf": t("Rulebook"),
    "guide.pdf": t("Facilitator's guide"), "key.pdf": t("Answer key"), "tests.pdf": t("Before and after tests"),
  };
  const others = built.files.filter((file) => file !== built.pdf).map((file) => {
    const name = file.split("/").pop();
    return downloadLink(file, names[name] ?? name);
  });
  return h("div", {},
    h("p", { class: "count", role: "status" }, t("{sheets} sheets, {part_sheets} of them to cut up", built)),
    h("div", { class: "row" }, downloadLink(built.pdf, t("Download the kit"), "button primary"), t("Print it at 100%, not “fit to page”.")),
    h("p", { class: "row downloads" }, others),
    problems(built.diagnostics.filter((one) => one.severity !== "notice")),
    sheetPager(built.pdf, built.pages));
}
