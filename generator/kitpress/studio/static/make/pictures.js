// Choosing a picture: from the library, with a search, or one's own.

import { action, get } from "../api.js";
import { fill, h } from "../dom.js";
import { fileButton, takeDrops } from "../drop.js";
import { latestOnly } from "../turns.js";
import { field, problems } from "../widgets.js";
import { t } from "../words.js";
import { PICTURES, upload } from "./files.js";
import { libraryPicture } from "./kinds.js";

export const fileName = (picture) => picture.split("/").pop();

// `now` gives the picture and the words that it goes with. `set` changes the game's content.
export function pictureButton(game, now, set) {
  const button = h("button", { type: "button", class: "picture", onclick: () => choosePicture(game, now().words, use) });
  let shown = null;
  function use(picture, did) {
    game.edit(did, () => set(picture));
    draw();
  }
  function draw() {
    const { picture, words } = now();
    button.ariaLabel = t("Picture for “{name}”", { name: words });
    if (picture === shown) return;
    shown = picture;
    const image = picture && h("img", { src: game.picture(picture), alt: "", loading: "lazy", onerror: () => fill(button, "?") });
    fill(button, image || t("Add a picture"));
  }
  draw();
  return Object.assign(button, { draw });
}

function choosePicture(game, words, use) {
  const own = h("div"), found = h("div", { class: "gallery" }), said = h("div", { role: "status" });
  const did = action(t("Change the picture of “{name}”", { name: words }));
  function pick(picture) {
    dialog.close();
    use(picture, did);
  }
  const entry = (picture, title, src) =>
    h("button", { type: "button", onclick: () => pick(picture) }, h("img", { src, alt: "", loading: "lazy" }), h("bdi", {}, title));
  const refused = (refusal) => fill(said, problems(refusal.diagnostics));
  const search = latestOnly(async (text) => {
    const { pictures } = await get(`/api/make/library?search=${encodeURIComponent(text)}`);
    fill(found, pictures.map(([name, title]) => entry(name, title, libraryPicture(name))));
    fill(said, !pictures.length && t("No picture has these words. Try one simple word."));
  });
  const add = ([file]) => upload(game.name, file, did).then(pick, refused);
  const dialog = h("dialog", { class: "make-pictures", "aria-label": t("Choose a picture"), onclose: () => dialog.remove() },
    h("h2", {}, t("Choose a picture")),
    field(t("Search the library"), h("input", { type: "search", autofocus: true, oninput: ({ target }) => search.ask(target.value) })),
    h("p", { class: "row" },
      fileButton(t("Use my own picture"), { accept: PICTURES }, add),
      h("button", { type: "button", onclick: () => pick("") }, t("No picture")),
      h("button", { type: "button", onclick: () => dialog.close() }, t("Cancel"))),
    said, own, found);
  document.querySelector(".make").append(takeDrops(dialog, add));
  dialog.showModal();
  dialog.querySelector("input").addEventListener("input", ({ target }) => (own.hidden = Boolean(target.value)));
  search.ask("");
  get(`${game.path}/pictures`).then(({ pictures }) => fill(own, pictures.length > 0 && [
    h("h3", {}, t("Your pictures")),
    h("div", { class: "gallery" }, pictures.map((name) => entry(name, fileName(name), game.picture(name)))),
    h("h3", {}, t("The library")),
  ]), refused);
}
