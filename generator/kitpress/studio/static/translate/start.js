// Which game, and into which language.

import { get, pathOf, post } from "../api.js";
import { fill, h } from "../dom.js";
import { kitPicker } from "../kits.js";
import { field, problems } from "../widgets.js";
import { t } from "../words.js";
import { progressBar } from "./labels.js";
import { knownLanguages, ownName, tagOf } from "./languages.js";

export async function showStart(page, leaving) {
  const begun = h("div"), added = h("div"), refused = h("div", { role: "alert" });
  const names = h("datalist", { id: "language-names" });
  const suggest = () => fill(names, knownLanguages().map(({ name, own }) => h("option", { value: name }, own)));
  const typed = h("input", { list: names.id, required: true, autocomplete: "off", dir: "auto" });
  typed.addEventListener("focus", suggest, { once: true });
  const address = (tag) => `#translate/${encodeURIComponent(kit.name)}/${tag}`;
  let kit;

  async function showLanguages(chosen) {
    kit = chosen;
    const links = (progress) => (kit.languages ?? []).slice(1).map((tag) =>
      h("a", { href: address(tag) }, h("b", {}, ownName(tag)), progress[tag] && progressBar(progress[tag])));
    const list = (progress) => fill(begun, problems(kit.diagnostics),
      kit.languages?.length > 1 && [h("h2", {}, t("Go on with a language")),
        h("div", { class: "languages" }, links(progress))]);
    list({});
    showAdded(chosen);
    const progress = await get(`/api/kits/${pathOf(kit.name)}/translations`).catch(() => ({}));
    if (kit !== chosen) return;
    const bars = links(progress); // the links stay, since one may have the focus
    begun.querySelectorAll("a").forEach((link, at) => fill(link, [...bars[at].children]));
  }

  async function showAdded(own) {
    const path = `/api/kits/${pathOf(own.name)}/translations`;
    const remover = (tag) => {
      const label = t("Remove {language}", { language: ownName(tag) });
      const onclick = () => post(`${path}/${tag}/remove`, {}, label).then(
        () => {
          typed.focus(); // the button is about to go
          showLanguages({ ...own, languages: own.languages.filter((other) => other !== tag) });
        },
        (refusal) => fill(refused, problems(refusal.diagnostics)));
      return h("button", { type: "button", onclick }, label);
    };
    fill(added);
    const tags = await get(`${path}/added`).catch(() => []);
    if (kit === own) fill(added, tags.length > 0 && h("p", { class: "row" }, tags.map(remover)));
  }

  function start(event) {
    event.preventDefault();
    const tag = tagOf(typed.value, kit.languages ?? []);
    const message = tag
      ? t("This game is already written in that language.")
      : t("“{name}” is not a name that the studio knows. Type the language's code, such as tet for Tetum.",
        { name: typed.value });
    if (tag && tag !== kit.languages?.[0]) location.hash = address(tag);
    else fill(refused, problems([{ severity: "error", message }]));
  }

  const picker = await kitPicker(leaving, (own) => void showLanguages(own)); // progress is slow to count
  fill(page,
    h("h1", {}, t("Translate")),
    h("div", { class: "columns" },
      h("div", { class: "panel" }, picker),
      h("div", { class: "panel" }, begun, added,
        h("form", { onsubmit: start },
          h("h2", {}, t("Start a new language")),
          field(t("Its name or its code"), typed), names,
          h("p", { class: "quiet" }, t("For example: Swahili, Français or pt-BR.")), refused,
          h("button", { class: "primary" }, t("Start translating"))))));
}
