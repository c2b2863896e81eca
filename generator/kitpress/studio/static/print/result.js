// What a kit's build gave, for each thing that can be asked for.

import { h } from "../dom.js";
import { builtSheets, byHand, isTold, sheetPager, workshopPack } from "../sheets.js";
import { downloadLink, problems } from "../widgets.js";
import { t } from "../words.js";

function schoolList({ sites }, isByHand) {
  const links = (file) => (isByHand
    ? [downloadLink(file.replace(/\.pdf$/, "-fronts.pdf"), t("Fronts")), " ", downloadLink(file.replace(/\.pdf$/, "-backs.pdf"), t("Backs"))]
    : downloadLink(file, t("Download")));
  return h("ul", {}, sites.map((site) => h("li", {}, h("b", {}, h("bdi", {}, site.site)), " ",
    site.files.length ? [t("Copies: {copies}. Sheets: {sheets}.", site), " ", site.files.map(links)] : t("Nothing has changed."))));
}

function toSend(built, order) {
  const isByHand = order.printer.sides === "by-hand";
  const [count, label] = built.kind === "sites"
    ? [t("Schools: {count}. Sheets in all: {sheets}.", { ...built, count: built.sites.length }), t("Download all the schools' kits")]
    : [t("The files are ready for the shop."), t("Download the files for the shop")];
  return [
    h("p", { class: "count", role: "status" }, count),
    h("p", { class: "row" }, downloadLink(built.zip, label, "button primary")),
    order.shop ? h("p", {}, t("Send the whole ZIP file. It has an order sheet that tells the shop what to print."))
      : [schoolList(built, isByHand), isByHand && byHand()],
    built.files.length > 0 && h("p", {}, t("The shop makes only the pieces. Print these yourself:")), workshopPack(built),
    problems(built.diagnostics.filter(isTold)),
    sheetPager(built.pdf, built.pages),
  ];
}

export function kitResult(built, order) {
  const notes = [
    built.as_chosen && t("With the ticks and local facts from “Make a deck”."),
    order.changed_since && t("Only the question cards are compared. If the rules have changed too, print everything."),
  ].filter(Boolean).map((note) => h("p", {}, note));
  if (built.kind === "unchanged" || (built.sites?.length && built.sites.every((site) => !site.files.length))) {
    notes.unshift(h("p", { class: "count", role: "status" }, t("Nothing has changed.")),
      h("p", {}, t("These files match the cards that you have. Use them for another kit, or to replace a lost answer key.")));
  }
  if (built.zip) return [notes, toSend(built, order)];
  if (built.kind === "changes") return [notes, builtSheets(built, t("Sheets: {sheets}", built), t("Download the changes"))];
  if (order.part) return [notes, builtSheets(built, t("Sheets: {sheets}", built), t("Download this part"))];
  return [notes, builtSheets(built, t("{sheets} sheets, {sheets_to_cut} of them to cut up", built), t("Download the kit"))];
}
