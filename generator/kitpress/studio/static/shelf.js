// The user's own decks and games: rename one, delete it, save it as one file, or open a colleague's.

import { connection, get, pathOf, post } from "./api.js";
import { fill, h } from "./dom.js";
import { fileButton, formOf } from "./drop.js";
import { kept, setOwnDraft } from "./kept.js";
import { field, problems } from "./widgets.js";
import { t } from "./words.js";

const routeOf = ({ kind, name }) => `/api/shelf/${kind}/${pathOf(name)}`;
const button = (label, onclick, more) => h("button", { type: "button", onclick, ...more }, label);

export function shelf(leaving) {
  const list = h("ul"), news = h("div", { role: "status", tabindex: -1 });
  let items = [], limit, drawn;

  async function load() {
    ({ items, file_limit: limit } = await get("/api/shelf"));
    if (drawn === JSON.stringify(items)) return;
    drawn = JSON.stringify(items);
    fill(list, items.map((item) => showItem(h("li"), item)));
  }

  // `act` gives the words that say what was done.
  async function attempt(act) {
    const said = await act().then((words) => h("p", {}, words), (refusal) => {
      if (!refusal.diagnostics) throw refusal;
      return problems(refusal.diagnostics);
    });
    await load().catch(() => {});
    fill(news, said).focus();
  }

  // What is typed and not saved moves with its deck or game, so this tab must let go of its own copy.
  async function change(item, what, body, did) {
    await kept.send();
    const { moved } = await post(`${routeOf(item)}/${what}`, body, did);
    for (const name of moved) setOwnDraft(name, null);
    await kept.load();
  }

  function showItem(row, item) {
    const { kind, name, title, is_copy } = item, values = { name: title };
    const about = kind === "decks" ? t("Deck") : is_copy ? t("Game, with your changes") : t("Game");
    const href = kind === "decks" ? `#deck/decks/${pathOf(name)}` : "#print";
    const named = (label, act) => button(label, act, { "aria-label": `${label}: ${title}` });
    const remove = () => attempt(async () => {
      await change(item, "delete", {}, t("Delete “{words}”", { words: title }));
      return is_copy
        ? t("Your changes to “{name}” are deleted, and the original is back. Undo brings them back.", values)
        : t("“{name}” is deleted. Undo brings it back.", values);
    });
    const save = () => attempt(async () => {
      await get(`${routeOf(item)}/check`);
      h("a", { href: `${routeOf(item)}/file`, download: true }).click();
      return t("The file is in your downloads. Your colleague opens it on this page of their studio.");
    });
    return fill(row,
      h("div", {}, h("a", { href, dir: "auto", onclick: () => kind === "kits" && kept.set("kit", name) }, title), h("small", {}, about)),
      h("div", { class: "row" },
        named(t("Rename"), () => askName(row, item)), named(t("Save as a file"), save), named(t("Delete"), remove)));
  }

  function askName(row, item) {
    const input = h("input", { name: "title", dir: "auto", required: true, maxlength: item.kind === "decks" ? 40 : 100, value: item.title });
    const close = () => showItem(row, item).querySelector("button").focus();
    function onsubmit(event) {
      event.preventDefault();
      attempt(async () => {
        await change(item, "rename", { title: input.value }, t("Rename “{name}”", { name: item.title }));
        showItem(row, item);
        return t("The name is changed.");
      });
    }
    fill(row, h("form", { onsubmit, onkeydown: ({ key }) => key === "Escape" && close() },
      field(t("New name"), input),
      item.kind === "kits" && h("p", { class: "quiet" }, t("The name is printed on the game. If the game has translations, translate the new name too.")),
      h("div", { class: "row" }, h("button", { class: "primary" }, t("Rename")), button(t("Cancel"), close))));
    input.select();
  }

  function open([file]) {
    fill(news, h("p", {}, t("Reading the file…")));
    attempt(async () => {
      const added = await post("/api/shelf/open", formOf([file]), t("Open “{name}”", { name: file.name }), limit);
      await load();
      const values = { name: items.find(({ kind, name }) => kind === added.kind && name === added.name).title };
      return added.has_new_name
        ? t("You already had one with this name, and it is unchanged. The new one is “{name}”.", values)
        : t("“{name}” is added.", values);
    });
  }

  connection.addEventListener("seen", () => load().catch(() => {}), { signal: leaving });
  load().catch((refusal) => fill(news, problems(refusal.diagnostics)));
  return h("section", { class: "panel shelf" }, h("h2", {}, t("Your decks and games")), news, list,
    fileButton(t("Open a file from a colleague"), { accept: ".kitpress" }, open));
}
