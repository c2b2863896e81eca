// What to print of one kit. Nothing is asked where there is nothing to choose.

import { get, pathOf } from "../api.js";
import { fill, h } from "../dom.js";
import { kept } from "../kept.js";
import { sheetChooser, sheetOf } from "../schools.js";
import { field, select } from "../widgets.js";
import { kitWord, languageName, t } from "../words.js";

// `offer` is what the server says there is to choose. `order()` gives what it needs to build.
export function kitChoices(kit, offer, onChange, setCopies) {
  const { languages = ["en"], parts = [], edition_parts = {}, has_quiz } = kit;
  const variants = (kit.variants ?? []).map(([name, title]) => [name, kitWord(title)]);
  const { editions = [], topics = [] } = offer, path = `/api/kits/${pathOf(kit.name)}`;
  const chosen = { language: document.documentElement.lang, topics: [], ...kept.get("print", {})[kit.name], sites: sheetOf(kit.name) };
  const main = h("div"), rare = h("div");
  const more = h("details", { ontoggle: findPrintings }, h("summary", {}, t("More choices")), rare);
  let printings = offer.printings ?? [];

  function set(name, value) {
    chosen[name] = value;
    const earlier = name === "changed_since" && printings.find(({ id }) => id === value);
    if (earlier && !earlier.sites) setCopies(earlier.copies); // each of those kits needs the changes
    draw();
    kept.put("print", kit.name, chosen);
    onChange();
  }

  async function findPrintings() {
    const found = await get(`${path}/printings`).then((answer) => answer.printings, () => printings);
    if (JSON.stringify(found) === JSON.stringify(printings)) return;
    printings = found;
    draw();
  }

  // A choice that is not on offer is dropped, so that none applies unseen.
  function settle(name, options) {
    if (!options.some(([value]) => value === chosen[name])) chosen[name] = options[0][0];
    return options.length > 1;
  }

  function menu(name, label, options) {
    if (!settle(name, options)) return null;
    return field(label, Object.assign(select(options, chosen[name], (value) => set(name, value)), { name }));
  }

  function tick(name, label, isOffered = true) {
    chosen[name] = Boolean(isOffered && chosen[name]);
    const onchange = ({ target }) => set(name, target.checked);
    return Boolean(isOffered) && h("label", { class: "choice" }, h("input", { type: "checkbox", name, checked: chosen[name], onchange }), label);
  }

  function editionChoice() {
    const all = [["", t("The usual game")], ...variants], titles = Object.fromEntries(all);
    if (!editions.length) return menu("variant", t("Version"), all);
    settle("variant", all);
    const rows = editions.map(({ name, about, figures: { age, minutes, pieces } }) => {
      const figures = [age && t("Age {age}", { age }), minutes && t("{minutes} minutes", { minutes }), t("Pieces to cut: {pieces}", { pieces })];
      return h("label", { class: "choice edition" },
        h("input", { type: "radio", name: "variant", value: name, checked: chosen.variant === name, onchange: () => set("variant", name) }),
        h("span", {}, h("b", {}, titles[name]), h("small", {}, figures.filter(Boolean).join(" · ")), about && h("small", { class: "quiet" }, about)));
    });
    return h("fieldset", {}, h("legend", {}, t("Which edition?")), rows);
  }

  // Beside a kit's editions, its other versions are seldom wanted.
  function otherVersions() {
    const others = variants.filter(([name]) => editions.length && !editions.some((one) => one.name === name));
    const control = select([["", t("The edition chosen above")], ...others], chosen.variant, (value) => set("variant", value));
    return others.length > 0 && field(t("Version"), Object.assign(control, { name: "version" }));
  }

  function topicChoice() {
    const all = topics.map(([name]) => name);
    chosen.topics = all.filter((name) => chosen.topics.includes(name));
    const ticked = chosen.topics.length ? chosen.topics : all;
    const toggle = (name) => {
      const wanted = all.filter((own) => ticked.includes(own) !== (own === name));
      set("topics", wanted.length === all.length ? [] : wanted.length ? wanted : ticked); // one must stay
    };
    return topics.length > 1 && h("fieldset", {}, h("legend", {}, t("Which topics?")), h("div", { class: "row" },
      topics.map(([name, title]) => h("label", { class: "choice" },
        h("input", { type: "checkbox", name: "topics", value: name, checked: ticked.includes(name), onchange: () => toggle(name) }), title))));
  }

  function useSheet() {
    set("sites", sheetOf(kit.name));
    rare.querySelector("[name=sites]").focus();
  }

  const language = () => (chosen.second ? `${chosen.language}+${chosen.second}` : chosen.language);

  function updates() {
    const when = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "medium" });
    const fitting = printings.filter((one) => has_quiz && !chosen.shop && !chosen.part
      && (one.variant ?? "") === chosen.variant && one.language === language() && Boolean(one.sites) === Boolean(chosen.sites));
    const named = fitting.map(({ id, time, copies }) => [id, t("Only the changes since {date} (copies: {copies})", { date: when.format(time * 1000), copies })]);
    return menu("changed_since", t("Do you have this kit already?"), [["", t("No, print everything")], ...named]);
  }

  function draw() {
    const { name, value, type } = [main, rare].some((part) => part.contains(document.activeElement)) ? document.activeElement : {};
    const named = languages.map((tag) => [tag, languageName(tag)]), edition = editionChoice();
    const ownParts = chosen.shop ? [] : edition_parts[chosen.variant] ?? parts;
    fill(main, editions.length > 0 && edition, topicChoice(), h("div", { class: "pair" },
      menu("language", t("Language"), named),
      menu("second", t("Questions also in"), [["", t("No other language")], ...named.filter(([tag]) => has_quiz && tag !== chosen.language)]),
      !editions.length && edition,
      menu("part", t("What to print"), [["", t("The whole kit")], ...ownParts])));
    const versions = otherVersions();
    fill(rare, versions,
      tick("pictures_only", t("Only questions with pictures, for people who cannot read"), offer.has_pictures),
      tick("flipchart", t("Questions as a flipchart: a whole page for each, to hold up"), has_quiz),
      tick("shop", t("Files for a print shop")),
      tick("cmyk", t("The shop asks for CMYK colours"), chosen.shop),
      updates(), h("h3", {}, t("Many schools")), sheetChooser(kit.name, useSheet));
    const isUsed = ["pictures_only", "flipchart", "shop", "sites", "changed_since"].some((own) => chosen[own]);
    more.open ||= isUsed || Boolean(versions && versions.querySelector("select").value);
    const same = [main, rare].flatMap((part) => [...part.querySelectorAll(`[name="${name}"]`)]);
    same.find((own) => own.value === value || !["radio", "checkbox"].includes(type))?.focus();
  }

  function order() {
    const { variant, part, topics, pictures_only, flipchart, shop, cmyk, sites, changed_since } = chosen;
    return {
      language: language(), variant: variant || null, part: part || null, topics, pictures_only, flipchart, shop, cmyk,
      sites: sites || null, changed_since: changed_since || null,
    };
  }

  draw();
  return { main, more, order, findPrintings };
}
