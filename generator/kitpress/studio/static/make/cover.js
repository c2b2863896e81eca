// The name, the logos and the disclaimer, beside the live cover.

import { action } from "../api.js";
import { fill, h } from "../dom.js";
import { fileButton, takeDrops } from "../drop.js";
import { knownLanguages } from "../translate/languages.js";
import { field, problems } from "../widgets.js";
import { languageName, t } from "../words.js";
import { changeOf, numberBox, textBox } from "./controls.js";
import { PICTURES, upload } from "./files.js";
import { fileName } from "./pictures.js";
import { liveVerdict } from "./verdict.js";

export function coverStep(game, leaving) {
  const { content } = game, logos = h("ul", { class: "logos" }), said = h("div", { role: "alert" });
  const cover = h("img", { alt: t("The cover"), onload: () => (cover.hidden = false), onerror: () => (cover.hidden = true) });
  const drawCover = () => (cover.src = `${game.path}/cover.png?${game.revision}`);
  const text = (tag, key, label) => field(label, textBox(game, tag, { name: key, value: content[key] }, () => changeOf(label), (own) => (content[key] = own)));
  const time = (at, label) => numberBox(game, { label, least: 1, most: 600 }, "cover_minutes", content.cover_minutes[at], (own) => (content.cover_minutes[at] = own));

  function drawLogos() {
    fill(logos, content.logos.map((logo, at) => h("li", {}, h("img", { src: game.picture(logo), alt: fileName(logo) }),
      h("button", { type: "button", class: "remove", "aria-label": t("Remove the logo {name}", { name: fileName(logo) }), onclick: () => remove(at) }, "×"))));
  }
  function remove(at) {
    game.edit(t("Remove a logo"), () => content.logos.splice(at, 1));
    drawLogos();
    adder.querySelector("input").focus();
  }
  async function add(files) {
    const did = action(t("Add logos")), faults = [];
    for (const file of files) {
      const use = (logo) => content.logos.includes(logo) || game.edit(did, () => content.logos.push(logo));
      await upload(game.name, file, did).then(use, ({ diagnostics }) => faults.push({ ...diagnostics[0], about: file.name }));
    }
    fill(said, problems(faults));
    drawLogos();
  }
  function languageMenu() {
    const options = knownLanguages().map(({ tag, name }) => [tag, name]).sort((a, b) => a[1].localeCompare(b[1]));
    if (!options.some(([tag]) => tag === content.language)) options.unshift([content.language, languageName(content.language || "en")]);
    return [numberBox(game, { label: t("Language of your messages"), options }, "language", content.language, (tag) => (content.language = tag)),
      h("p", { class: "quiet" }, t("This does not change the language of the rules. To translate them too, leave it as it is, and use “Translate”."))];
  }

  const adder = fileButton(t("Add logos"), { name: "logo", accept: PICTURES, multiple: true }, add);
  game.addEventListener("saved", drawCover, { signal: leaving });
  drawCover();
  drawLogos();
  return h("div", { class: "make-columns" },
    h("section", { class: "panel live" }, liveVerdict(game, leaving), h("div", { class: "pieces" }, cover)),
    takeDrops(h("section", { class: "panel" },
      text("input", "title", t("Name of your game")), text("input", "tagline", t("A line under the name")),
      content.cover_minutes?.length === 2 && h("div", { class: "pair" }, time(0, t("Shortest game, in minutes")), time(1, t("Longest game, in minutes"))),
      h("h2", {}, t("Logos")), logos, said, h("p", {}, adder),
      text("textarea", "disclaimer", t("Disclaimer, if your donor needs one")),
      content.messages && languageMenu()), add));
}
