// Choosing a game by its cover.

import { connection, get, pathOf } from "./api.js";
import { fill, h } from "./dom.js";
import { kept } from "./kept.js";
import { t } from "./words.js";

const NO_COVER = "/static/icons/logo.svg";

// Calls `onKit` with the chosen kit: at first, when another is chosen, and when its files change.
export async function kitPicker(leaving, onKit, suits = () => true) {
  const list = h("div", { class: "kits" });
  let chosen;

  function choose(kit) {
    const isSame = kit.name === chosen?.name && kit.stamp === chosen.stamp;
    if (kit.name !== chosen?.name) kept.set("kit", kit.name);
    chosen = kit;
    return isSame || onKit(kit);
  }

  function entry(kit, checked) {
    const src = kit.diagnostics.length ? NO_COVER : `/api/kits/${pathOf(kit.name)}/cover.png?${kit.stamp}`;
    const cover = h("img", { src, alt: "", class: src === NO_COVER && "none" });
    cover.addEventListener("error", () => Object.assign(cover, { src: NO_COVER, className: "none" }), { once: true });
    return h("label", { class: "choice" }, cover,
      h("input", { type: "radio", name: "kit", checked, onchange: () => choose(kit) }), h("bdi", {}, kit.title));
  }

  async function load() {
    const kits = (await get("/api/kits")).kits.filter(suits);
    const name = chosen?.name ?? kept.get("kit"); // another tab's choice is only a first suggestion
    const kit = kits.find((one) => one.name === name) ?? kits[0];
    const hadFocus = list.contains(document.activeElement);
    fill(list, kits.map((one) => entry(one, one === kit)));
    if (hadFocus) list.querySelector(":checked").focus();
    if (kit) await choose(kit);
  }

  connection.addEventListener("changed", () => load().catch(() => {}), { signal: leaving });
  await load();
  return h("fieldset", {}, h("legend", {}, t("Which game?")), list);
}
