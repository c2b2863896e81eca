// A game's sheet of many schools. The pages Print and Review use the same one.

import { pathOf, post } from "./api.js";
import { withPlace } from "./cells.js";
import { fill, h } from "./dom.js";
import { fileButton, formOf } from "./drop.js";
import { kept } from "./kept.js";
import { downloadLink, problems, runJob } from "./widgets.js";
import { t } from "./words.js";

const fileName = (sites) => sites.split("/").pop();

export const sheetOf = (kit) => kept.get("schools", {})[kit] ?? null;

// `onChange` must draw the chooser again.
export function sheetChooser(kit, onChange) {
  const sites = sheetOf(kit), area = h("div");
  function set(own) {
    kept.put("schools", kit, own);
    onChange();
  }
  function send(files) {
    const form = formOf(files);
    form.append("earlier", sites ?? "");
    const named = (found) => (found.file ? { ...found, about: `“${found.file}”`, line: null } : found);
    post("/api/schools", form).then((answer) => set(answer.sites),
      (refusal) => fill(area, h("div", { role: "alert" }, problems(refusal.diagnostics.map(named)))));
  }
  async function makeBlank() {
    const made = await runJob(area, t("Writing the file…"), `/api/kits/${pathOf(kit)}/schools`, {});
    if (made) fill(area, h("p", {}, downloadLink(made.file, t("Download the empty sheet"))));
  }
  const button = (label, onclick) => h("button", { type: "button", onclick }, label);
  return h("div", { class: "schools" },
    h("p", {}, sites ? t("One kit for each school in “{file}”.", { file: fileName(sites) }) : t("A sheet with a row for each school, and any logos")),
    h("p", { class: "row" }, fileButton(t("Choose the sheet and logos"), { name: "sites", multiple: true }, send),
      sites ? button(t("Do not use it"), () => set(null)) : button(t("Make an empty sheet to fill in"), makeBlank)),
    sites && h("p", { class: "quiet" }, t("If you edit the sheet, save it and choose it again.")), area);
}

// Words a mistake in the sheet by its row and column. It is fixed there, so no page links to it.
export function inSheet(found, sites) {
  if (!sites || found.file !== fileName(sites)) return found;
  const cause = found.code === "missing-file" && found.line && t("This logo is missing. Choose it too, or correct its name in the sheet.");
  return { ...withPlace(found, found.file), cause, isInSheet: true };
}
