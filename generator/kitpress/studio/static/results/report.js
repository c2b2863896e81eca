// Makes the report. A change of any choice takes the old download away.

import { pathOf, post, session } from "../api.js";
import { fill, h } from "../dom.js";
import { dropZone, formOf } from "../drop.js";
import { kept } from "../kept.js";
import { choices, downloadLink, field, problems, runJob, select } from "../widgets.js";
import { t } from "../words.js";

export function reportPanel(files, scoredWith) {
  const own = { kind: "pdf", title: "", paper: "a4", logo: [], ...kept.get("results-report") };
  const area = h("div"), logos = h("ul", { class: "results-files" });
  const paper = field(t("Paper"), select(session.papers, own.paper, (value) => change({ paper: value })));
  paper.querySelector("select").name = "paper";
  const addLogos = (dropped) => post("/api/results/logos", formOf(dropped)).then(
    (added) => change({ logo: [...new Set([...own.logo, ...added.logos])] }),
    (refusal) => fill(area, h("div", { role: "alert" }, problems(refusal.diagnostics))));
  const withLogos = h("div", {}, dropZone(t("Drop your logos here"), t("PNG, JPEG or SVG. They go at the top of the report."), addLogos, { multiple: true }), logos);

  function draw() {
    paper.hidden = own.kind !== "pdf";
    withLogos.hidden = own.kind === "xlsx";
    fill(logos, own.logo.map((name, at) => h("li", {},
      h("img", { src: `/api/results/logos/${pathOf(name)}`, alt: t("Logo {number}", { number: at + 1 }) }),
      h("button", { type: "button", onclick: () => remove(name) }, t("Remove")))));
  }

  function remove(name) {
    change({ logo: own.logo.filter((other) => other !== name) });
    withLogos.querySelector("input").focus();
  }

  function change(values) {
    kept.set("results-report", Object.assign(own, values));
    fill(area);
    draw();
  }

  async function make() {
    const order = { ...scoredWith, ...own, paper: paper.hidden ? null : own.paper, logo: withLogos.hidden ? [] : own.logo };
    const made = await runJob(area, t("Making the report…"), "/api/results/report", formOf(files, order));
    if (made) fill(area, problems(made.diagnostics), downloadLink(made.file, t("Download the report"), "button primary"));
  }

  draw();
  const kinds = [["pdf", t("PDF, to print")], ["html", t("A web page (HTML)")], ["xlsx", t("The figures, for Excel (XLSX)")]];
  return h("section", { class: "panel" }, h("h2", {}, t("3. Make a report")),
    h("p", {}, t("It has charts, groups, aims and every question. Its own words are in English.")),
    choices(t("Kind of file"), kinds, own.kind, (kind) => change({ kind })),
    field(t("Title of the report"), h("input", { name: "title", dir: "auto", value: own.title, oninput: ({ target }) => change({ title: target.value }) })),
    paper, withLogos, h("p", {}, h("button", { type: "button", onclick: make }, t("Make the report"))), area);
}
