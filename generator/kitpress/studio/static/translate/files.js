// Files to send out, files that come back, and the proof.

import { fill, h } from "../dom.js";
import { choices, downloadLink, field, problems, runJob } from "../widgets.js";
import { t } from "../words.js";
import { marked } from "./braces.js";
import { stateNames } from "./labels.js";
import { inLanguage } from "./row.js";

export function filesPanel(work) {
  const element = h("section", { class: "panel files", hidden: true, tabindex: -1 });
  const button = (label, onclick, look) => h("button", { type: "button", onclick, class: look }, label);
  const panels = {
    export: [t("Export"), exporting], import: [t("Import"), importing], proof: [t("Proof"), proving],
    reviewer: [t("Reviewer"), reviewing],
  };
  const turnTo = (...step) => (location.hash = [...location.hash.split("/").slice(0, 3), ...step].join("/"));
  const buttons = Object.fromEntries(Object.entries(panels).map(([name, [label]]) =>
    [name, button(label, () => (open === name ? show(name) : turnTo(name)))]));
  let open;

  function show(name) {
    const before = open;
    open = Object.hasOwn(panels, name) ? name : null;
    element.hidden = !open;
    if (!open) return buttons[before]?.focus();
    const [label, content] = panels[name], result = h("div");
    const top = h("div", { class: "row tools" }, h("h2", {}, label), button(t("Close"), () => turnTo()));
    fill(element, top, content(result), result);
    element.focus();
  }

  async function run(area, label, route, body, options) {
    await work.refresh(); // so that the text just typed is in the file
    return runJob(area, label, `${work.address}/${route}`, body, options);
  }

  function offer(area, file, label, ...more) {
    const link = downloadLink(file, label, "button primary");
    const left = work.drafts.size > 0 && t("Texts that are not saved yet are not in it.");
    fill(area, h("div", { class: "row", role: "status" }, link, more.join(" "), " ", left));
    if (element.contains(document.activeElement)) link.focus();
  }

  function exporting(result) {
    const formats = [
      ["xlsx", t("A spreadsheet, for Excel or LibreOffice")], ["po", t("PO, for Poedit or Weblate")],
      ["xlf 1.2", "XLIFF 1.2"], ["xlf 2.0", "XLIFF 2.0"], ["csv", "CSV"],
    ];
    const scopes = [
      ["cards", t("Only the cards")], ["printed", t("All that is printed")], ["all", t("Everything, with the spare questions")],
    ];
    const chosen = { format: "xlsx", scope: "all" };
    async function make() {
      const [format, xliff] = chosen.format.split(" ");
      const made = await run(result, t("Writing the file…"), "export", { format, xliff, scope: chosen.scope });
      if (made) offer(result, made.file, t("Download the file"), t("Texts: {texts}. Words to translate: {words}.", made));
    }
    const question = (name, legend, options) => choices(legend, options, chosen[name], (value) => {
      chosen[name] = value;
      fill(result);
    }, "row");
    return [question("scope", t("Which texts?"), scopes), question("format", t("Which kind of file?"), formats),
      h("p", {}, button(t("Make the file"), make, "primary"))];
  }

  function proving(result) {
    run(result, t("Checking and laying out…"), "proof", {}).then((made) => made &&
      offer(result, made.file, t("Download the proof"), t("Texts with problems: {problems}.", made)));
    return h("p", {}, t("Each translated card and page beside its original, with the problems marked."));
  }

  function importing(result) {
    async function send(file, label, fields = []) {
      const form = new FormData();
      for (const field of [["file", file], ["reviewer", work.reviewer ?? ""], ...fields]) form.append(...field);
      const answer = await run(result, label, "import", form, { did: t("Import “{name}”", { name: file.name }) });
      result.querySelector("[role=alert]")?.append(h("p", { class: "count" }, t("Nothing was imported.")));
      return answer;
    }
    async function look({ target }) {
      const [chosen] = target.files;
      if (!chosen) return;
      const file = new File([await chosen.arrayBuffer()], chosen.name); // what is shown is what is applied
      target.value = "";
      const trial = await send(file, t("Reading the file…"));
      if (!trial) return;
      const values = { file: file.name, count: trial.changes.length }, sides = new Map();
      const terms = Object.entries(trial.terms).map((pair) => pair.join(": ")).join("; ");
      const go = button(t("Apply these changes"), () => apply(file, trial.revision, sides), "primary");
      function settle(id, side) {
        sides.set(id, side);
        go.disabled = sides.size < trial.conflicts.length;
      }
      go.disabled = trial.conflicts.length > 0;
      fill(result,
        h("p", { role: "status", class: "count" }, t("Texts that {file} would change: {count}", values)),
        problems(trial.diagnostics),
        values.count > 0 && changesTable(trial.changes, work),
        terms && h("p", {}, t("New in the glossary: {terms}", { terms })),
        trial.conflicts.length > 0 && conflictsTable(trial.conflicts, work, settle),
        (values.count > 0 || trial.conflicts.length > 0 || terms) && go);
    }
    async function apply(file, revision, sides) {
      const done = await send(file, t("Saving…"), [["revision", revision], ...[...sides].map(([id, side]) => [side, id])]);
      if (!done) return;
      await work.refresh();
      const words = t("Texts changed: {count}. Undo takes them all back.", { count: done.changes.length });
      fill(result, h("p", { role: "status", class: "count" }, words));
      element.focus();
    }
    const accept = ".xlsx,.xls,.ods,.csv,.tsv,.po,.xlf,.xliff";
    const input = h("input", { type: "file", accept, onchange: look });
    return h("label", { class: "field" },
      h("span", {}, t("A file that a translator sent back. You will see what it changes first.")), input);
  }

  function reviewing() {
    const oninput = ({ target }) => (work.reviewer = target.value);
    return field(t("The name to record when a text is marked as reviewed"), h("input", { type: "text", value: work.reviewer ?? "", oninput }));
  }

  return { element, buttons: Object.values(buttons), show };
}

function wording({ text, state }, work) {
  return [h("span", { class: `state is-${state}` }, stateNames()[state]), h("div", inLanguage(work.target), marked(text))];
}

// `cells` gives what a change shows beside its source text.
function table(label, names, changes, work, cells) {
  const head = [t("Source text"), ...names].map((name) => h("th", {}, name));
  const rows = changes.map((change) => h("tr", {},
    h("td", inLanguage(work.source), marked(change.new.source)), cells(change).map((cell) => h("td", {}, cell))));
  return h("div", { class: "incoming", tabindex: 0, role: "region", "aria-label": label },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)));
}

function changesTable(changes, work) {
  const cells = (change) => [wording(change.old, work), wording(change.new, work)];
  return table(t("What would change"), [t("Now"), t("After the import")], changes, work, cells);
}

function conflictsTable(conflicts, work, settle) {
  const choice = (entry, side) => h("label", { class: "choice" },
    h("input", { type: "radio", name: `conflict-${entry.id}`, onchange: () => settle(entry.id, side) }),
    h("div", {}, wording(entry, work)));
  const cells = (conflict) => [choice(conflict.old, "keep"), choice(conflict.new, "replace")];
  const label = t("These texts were changed both in the kit and in the file. Choose one wording for each.");
  return [h("p", { class: "count" }, label), table(label, [t("In the kit"), t("In the file")], conflicts, work, cells)];
}
