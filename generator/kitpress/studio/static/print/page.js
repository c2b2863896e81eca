// Print a kit.

import { connection, get, pathOf } from "../api.js";
import { fill, h, kept } from "../dom.js";
import { builtKit, field, kitPicker, printerForm, problems, runJob, select } from "../widgets.js";
import { languageName, t } from "../words.js";

export async function show(page, leaving) {
  const order = { language: document.documentElement.lang, variant: null, fallback: false };
  const picker = h("div"), edition = h("div"), result = h("div");
  const printer = printerForm(forget);
  let kit;

  // Sheets made for other choices must not stay on offer.
  function forget() {
    fill(result, problems(kit.diagnostics) ?? h("div", { class: "sheet quiet" }, t("Your sheets will be shown here.")));
  }

  function choose(kits, name) {
    kit = kits.find((one) => one.name === name) ?? kits[0];
    kept.set("kit", kit.name);
    const { languages = ["en"], variants = [] } = kit;
    if (!languages.includes(order.language)) order.language = languages[0];
    if (!variants.includes(order.variant)) order.variant = null;
    const set = (key) => (value) => {
      Object.assign(order, { [key]: value || null, fallback: false });
      forget();
    };
    fill(edition,
      field(t("Language"), select(languages.map((tag) => [tag, languageName(tag)]), order.language, set("language"))),
      variants.length > 0 && field(t("Version"), select([["", t("The usual game")], ...variants.map((one) => [one, one])], order.variant, set("variant"))));
    forget();
  }

  async function load() {
    const { kits } = await get("/api/kits");
    choose(kits, kept.get("kit"));
    fill(picker, kitPicker(kits, kit.name, (name) => choose(kits, name)));
  }

  async function make(event) {
    event?.preventDefault();
    result.scrollIntoView({ block: "nearest" });
    const path = `/api/kits/${pathOf(kit.name)}/build`;
    const built = await runJob(result, t("Checking and laying out…"), path, { ...order, printer: printer.value });
    if (built) fill(result, builtKit(built));
  }

  result.addEventListener("refused", ({ detail }) => {
    if (!detail.some((one) => /translation|language/.test(one.code))) return;
    const anyway = () => Object.assign(order, { fallback: true }) && make();
    result.prepend(h("p", {}, h("button", { type: "button", onclick: anyway }, t("Print the missing texts in the original language"))));
  });
  connection.addEventListener("changed", load, { signal: leaving });

  await load();
  fill(page,
    h("h1", {}, t("Print a kit")),
    h("div", { class: "columns" },
      h("form", { class: "panel", onsubmit: make }, picker, edition, printer.element, h("button", { class: "primary" }, t("Show the sheets"))),
      h("section", { class: "panel" }, h("h2", {}, t("Your sheets")), result)));
}
