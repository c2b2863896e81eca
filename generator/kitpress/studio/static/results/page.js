// Results: #results, then #results/<tests>. The answers are held only by this page, while it is open.

import { get, pathOf, post } from "../api.js";
import { fill, h } from "../dom.js";
import { dropZone, formOf } from "../drop.js";
import { kept } from "../kept.js";
import { field, problems } from "../widgets.js";
import { languageName, t } from "../words.js";
import { figuresPanel } from "./figures.js";
import { mistakes } from "./mistakes.js";
import { reportPanel } from "./report.js";

const isManifest = (file) => file.name.toLowerCase().endsWith(".json");
const idInAddress = () => location.hash.split("/")[1] ?? "";

export async function show(page) {
  const head = h("div"), list = h("ul", { class: "results-files" }), trouble = h("div"), outcome = h("div");
  const passMark = h("input", { type: "number", name: "pass_mark", min: 1, max: 100, value: kept.get("pass-mark", 70), onchange: () => score() });
  let tests = (await get("/api/results/tests")).tests, files = [], shownId;
  const chosen = () => tests.find((one) => one.id === idInAddress());

  function drawHead() {
    shownId = idInAddress();
    const hadFocus = head.contains(document.activeElement);
    fill(head, chosen() ? chosenPanel(chosen()) : testsPanel(tests));
    if (hadFocus) head.querySelector("a")?.focus();
  }

  function choose(id) {
    if (id === idInAddress()) return;
    location.hash = `#results/${id}`;
    drawHead();
  }

  async function take(dropped) {
    fill(trouble);
    try {
      // A copy, because the browser cannot read a file again once it has been fixed and saved.
      const copies = await Promise.all(dropped.map(async (file) => new File([await file.arrayBuffer()], file.name, file)));
      const added = copies.filter((file) => !isManifest(file));
      const earlier = files.filter((file) => added.some(({ name }) => name === file.name));
      files = withAdded(files, added);
      fill(trouble, earlier.map(replaced));
      if (copies.some(isManifest)) {
        const { id } = await post("/api/results/tests", formOf(copies.filter(isManifest)));
        tests = (await get("/api/results/tests")).tests;
        if (page.isConnected) choose(id);
      }
    } catch (refusal) {
      const unread = [{ severity: "error", code: "unreadable-file" }];
      fill(trouble, h("div", { role: "alert" }, mistakes(refusal.diagnostics ?? unread, dropped)));
    }
    await score();
    outcome.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  // Another school's file may have the same name, so the earlier one can be put back.
  function replaced(file) {
    const keepBoth = () => {
      files = [...files, withFreeName(file, files)];
      note.remove();
      return score();
    };
    const note = h("p", { role: "status" }, t("“{name}” replaces the earlier file with that name.", file), " ",
      h("button", { type: "button", onclick: keepBoth }, t("Keep both files")));
    return note;
  }

  function remove(file) {
    files = files.filter((own) => own !== file);
    page.querySelector(".drop input").focus();
    return score();
  }

  // `mayChoose` lets the files' code pick the tests. It is off when the user asks for the list.
  async function score(mayChoose = true) {
    fill(list, files.map((file) => h("li", {}, h("bdi", {}, file.name),
      h("button", { type: "button", "aria-label": t("Remove {name}", file), onclick: () => remove(file) }, t("Remove")))));
    const pass_mark = Number(passMark.value), sent = files, line = h("p", { role: "status" }, t("Scoring the papers…"));
    if (!passMark.checkValidity() || !pass_mark) {
      return fill(outcome, h("div", { role: "alert" }, problems([{ severity: "error", message: t("The pass mark must be a whole number from 1 to 100.") }])));
    }
    kept.set("pass-mark", pass_mark);
    if (!files.length || !(mayChoose || chosen())) return fill(outcome);
    fill(outcome, line);
    const was = chosen(), scored = await post("/api/results/score", formOf(sent, { tests: was?.id ?? "", pass_mark })).catch((refusal) => refusal);
    if (!line.isConnected) return; // something newer has taken its place
    if (scored.tests && !tests.some(({ id }) => id === scored.tests)) tests = (await get("/api/results/tests")).tests;
    if (scored.tests) choose(scored.tests);
    const isOther = was && scored.tests && scored.tests !== was.id;
    fill(outcome,
      isOther && problems([{ severity: "notice", message: t("These answers have the test code {code}, so those tests are used.", chosen()) }]),
      !scored.figures && h("section", { class: "panel", role: "alert" }, mistakes(scored.diagnostics, sent),
        scored.tests && h("p", {}, t("Fix the file, save it, and drop it here again."))),
      scored.figures && [figuresPanel(scored.figures, mistakes(scored.diagnostics, sent)), reportPanel(sent, { tests: scored.tests, pass_mark })]);
  }

  drawHead();
  fill(page, h("h1", {}, t("Results")), h("div", { class: "columns" },
    h("div", {}, head, h("section", { class: "panel" }, h("h2", {}, t("2. Add the answers")),
      dropZone(t("Drop the answers here"), t("One file or many: the workbook, a table of your own, or an export from KoboToolbox."), take, { multiple: true }),
      trouble, list, field(t("Pass mark, in per cent"), passMark),
      h("p", { class: "quiet" }, t("The studio does not save the pupils' answers. They are forgotten when you leave or reload this page, so keep your own files. A report shows no pupil's name or code.")))),
    outcome));
  return () => {
    if (shownId !== idInAddress()) {
      drawHead();
      score(false);
    }
    return true;
  };
}

// A file with the same name replaces the earlier one, as its fixed version.
function withAdded(files, added) {
  const others = files.filter((file) => !added.some(({ name }) => name === file.name));
  return added.reduce((all, file) => [...all, withFreeName(file, all)], others);
}

function withFreeName(file, files) {
  let name = file.name;
  for (let number = 2; files.some((other) => other.name === name); number++) name = file.name.replace(/(\.[^.]*)?$/, ` (${number})$1`);
  return new File([file], name, file);
}

function about({ title, code, language, questions, first, time }) {
  const date = new Date(time * 1000).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  return [h("b", {}, h("bdi", {}, title), code && ` · ${t("test code {code}", { code })}`),
    h("small", {}, h("bdi", {}, languageName(language)), ` · ${t("Questions: {questions}", { questions })} · ${date}`),
    h("small", { class: "quiet", dir: "auto" }, `1. ${first}`)]; // all decks have the same title
}

function testsPanel(tests) {
  return h("section", { class: "panel" }, h("h2", {}, t("1. Which tests?")),
    h("p", {}, tests.length ? t("The test code is printed on each paper. If your files have it, just drop them below.")
      : t("No tests have been downloaded from this studio yet.")),
    tests.map((one) => h("a", { class: "results-tests", href: `#results/${one.id}` }, about(one))),
    h("p", { class: "quiet" }, t("Were the tests made on another computer? Drop the file “manifest.json” that came with them below.")));
}

function chosenPanel(tests) {
  const blank = (name, label) => h("a", { class: "button", download: true, href: `/api/results/tests/${pathOf(tests.id)}/${name}` }, label);
  return h("section", { class: "panel" }, h("h2", {}, t("1. Which tests?")),
    h("div", { class: "results-tests" }, about(tests)), h("p", {}, h("a", { href: "#results" }, t("Choose other tests"))),
    h("p", {}, t("Type in the letter that each pupil circled, in the workbook or on phones. You do not need to mark the papers.")),
    h("div", { class: "row" }, blank("results.xlsx", t("Download the workbook")), blank("kobo-form.xlsx", t("Download the Kobo form"))));
}
