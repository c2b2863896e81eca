// Print a kit.

import { get, pathOf, session } from "../api.js";
import { fill, h } from "../dom.js";
import { kitPicker } from "../kits.js";
import { madeGames, placeInKit } from "../places.js";
import { printerForm } from "../printer.js";
import { linkProblems } from "../problems.js";
import { inSheet } from "../schools.js";
import { noSheets } from "../sheets.js";
import { explainUntranslated } from "../untranslated.js";
import { problems, runJob } from "../widgets.js";
import { t } from "../words.js";
import { changesNotice } from "./changes.js";
import { kitChoices } from "./choices.js";
import { kitResult } from "./result.js";

const AFTER_DOWNLOAD = 1500; // ms

export async function show(page, leaving) {
  const main = h("div"), more = h("div"), result = h("div"), lastBuilt = `built:${session.folder}`;
  const printer = printerForm(forget);
  let kit, choices, loading, isAwaited;

  const order = () => ({ ...choices.order(), printer: { ...printer.value } });
  const signature = () => JSON.stringify([kit.name, kit.stamp, order()]);

  // Sheets made for other choices must not stay on offer. This also stops a build that is running.
  function forget() {
    printer.setForShop(Boolean(choices?.order().shop));
    fill(result, problems(kit?.diagnostics ?? []) ?? noSheets());
  }

  // The page reads the changed game first, which would stop a build that began now.
  function makeAfterChange() {
    isAwaited = true;
    fill(result, h("p", { role: "status" }, t("One moment…")));
  }

  function restored() {
    forget();
    page.querySelector("[name=kit]:checked").focus();
  }

  // After a reload, this tab shows its sheets again, if they are still what the form asks for.
  async function showAgain() {
    const { built, made } = JSON.parse(sessionStorage.getItem(lastBuilt)) ?? {}, empty = result.firstChild;
    if (made !== signature() || !built.pdf) return;
    const isThere = await fetch(`/pages/1/${pathOf(built.pdf)}`, { method: "HEAD" }).then(({ ok }) => ok, () => false);
    if (isThere && empty.isConnected) fill(result, kitResult(built, order()));
  }

  async function showKit(own) {
    const isOther = own.name !== kit?.name;
    kit = own;
    if (isOther) [main, more].forEach((part) => fill(part));
    forget();
    const path = `/api/kits/${pathOf(own.name)}`, orNothing = (route) => get(`${path}/${route}`).catch(() => ({}));
    const offer = Object.assign({}, ...await Promise.all(["printing", "printings"].map(orNothing)));
    if (own !== kit) return;
    choices = kitChoices(kit, offer, forget, printer.setCopies);
    fill(main, changesNotice(kit, offer, restored), choices.main);
    fill(more, choices.more);
    forget();
    if (isAwaited && !isOther) make(false);
    else showAgain();
    isAwaited = false;
  }

  async function make(fallback) {
    for (let awaited; awaited !== loading;) await (awaited = loading);
    const wanted = order(), made = signature();
    result.scrollIntoView({ block: "nearest" });
    const placed = (found) => inSheet(found, wanted.sites);
    const built = await runJob(result, t("Checking and laying out…"), `/api/kits/${pathOf(kit.name)}/build`, { ...wanted, fallback }, { placed });
    if (!built) return;
    built.diagnostics = built.diagnostics.map(placed);
    sessionStorage.setItem(lastBuilt, JSON.stringify({ built, made }));
    fill(result, kitResult(built, wanted));
  }

  result.addEventListener("refused", ({ detail }) => {
    if (!detail.some((one) => /translation|language/.test(one.code))) return;
    const label = t("Print the missing texts in the original language");
    result.prepend(h("p", {}, h("button", { type: "button", onclick: () => make(true) }, label)));
    explainUntranslated(result, detail, kit.name, order(), makeAfterChange);
  });

  // What has just been downloaded can be updated later. The server notes it as the download starts.
  result.addEventListener("click", ({ target }) => target.closest("a[download]") && setTimeout(choices.findPrintings, AFTER_DOWNLOAD));

  const editorOf = await madeGames();
  linkProblems((found) => kit && !found.isInSheet && (placeInKit(found, kit, choices?.order().language.split("+")[0])
    || (found.severity === "error" && !found.option && editorOf(kit.name))), leaving);
  const picker = await kitPicker(leaving, (own) => {
    loading = showKit(own); // the page does not wait for it
  });
  function onsubmit(event) {
    event.preventDefault();
    make(false);
  }
  fill(page,
    h("h1", {}, t("Print a kit")),
    h("div", { class: "columns" },
      h("form", { class: "panel print-form", onsubmit }, picker, main, printer.element, more, h("button", { class: "primary" }, t("Show the sheets"))),
      h("section", { class: "panel" }, h("h2", {}, t("Your sheets")), result)));
}
