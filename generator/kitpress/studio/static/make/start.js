// Choosing a kind of game, and giving its first messages.

import { action, get, post, session } from "../api.js";
import { fill, h } from "../dom.js";
import { fileButton, takeDrops } from "../drop.js";
import { kept } from "../kept.js";
import { field, problems } from "../widgets.js";
import { t } from "../words.js";
import { isOneOf, PICTURES, SHEETS, upload } from "./files.js";
import { gameAddress, kindOf, libraryPicture } from "./kinds.js";

const ORDER = ["race", "bingo", "memory", "sorting", "village"];
const titleOf = (start) => (start.kind === "village" ? t("{game} in your village", { game: start.title }) : kindOf(start.kind).title ?? start.title);

export async function showChoice(page) {
  const { starts, games } = await get("/api/make");
  const picture = (kind, size) => h("img", { src: libraryPicture(kindOf(kind).picture), alt: "", width: size, height: size });
  starts.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  fill(page,
    h("h1", {}, t("Make a game")),
    games.length > 0 && h("section", { class: "panel" }, h("h2", {}, t("Go on with your game")), h("p", { class: "row" },
      games.map((game) => h("a", { class: "button own", href: gameAddress(game.name) }, picture(game.kind, 28), h("bdi", {}, game.title))))),
    h("div", { class: "jobs" }, starts.map((start) => h("a", { href: `#make/new/${encodeURIComponent(start.name)}` },
      picture(start.kind, 72), h("h2", {}, titleOf(start)), kindOf(start.kind).about))));
}

export async function showStart(page, name, leaving) {
  const start = (await get("/api/make")).starts.find((one) => one.name === name);
  if (!start) return showChoice(page);
  const kind = kindOf(start.kind), typed = kept.get("new-game", {})[name] ?? {};
  const chosen = h("div", { role: "status" }), result = h("div", { role: "alert" });
  let files = [], isBusy = false;

  function remembered(tag, key, usual, more = {}) {
    const oninput = ({ target }) => kept.put("new-game", name, Object.assign(typed, { [key]: target.value }));
    return h(tag, { name: key, dir: "auto", value: typed[key] ?? usual, oninput, ...more });
  }
  const title = remembered("input", "title", start.kind === "village" ? start.title : "", { required: true, maxlength: 60 });
  const boxes = (kind.boxes ?? []).map((box, at) => ({
    ...box, lines: remembered("textarea", `text${at}`, "", { rows: 7 }), name: box.pile && remembered("input", `pile${at}`, box.pile),
  }));
  const suggest = h("input", { type: "checkbox", checked: true });
  const sheets = () => files.filter((file) => isOneOf(SHEETS, file));
  const photos = () => files.filter((file) => isOneOf(PICTURES, file) && file.size <= session.upload_limit);

  function take(more) {
    const isSame = (a, b) => a.name === b.name && a.size === b.size;
    files = [...files.filter((old) => !more.some((file) => isSame(old, file))), ...more];
    const unused = files.filter((file) => !sheets().includes(file) && !photos().includes(file)).map((file) => file.name);
    const size = session.upload_limit / 1e6;
    fill(chosen,
      sheets().map((file) => h("p", {}, t("Sheet: {name}", file))),
      photos().length > 0 && h("p", {}, t("Photos: {count}", { count: photos().length })),
      unused.length > 0 && problems([{ severity: "warning", about: unused.join(", "),
        message: t("These are not used. A picture must be a PNG, JPEG or SVG file of at most {size} MB.", { size }) }]),
      files.length > 0 && h("button", { type: "button", onclick: () => take((files = [])) }, t("Remove these files")));
  }

  async function make(example) {
    if (isBusy || !title.reportValidity()) return;
    if (!example && sheets().length > 1) return fill(result, problems([{ severity: "error", message: t("Choose only one sheet.") }]));
    isBusy = true;
    const did = action(t("Make “{name}”", { name: title.value })), form = new FormData(), own = example ? [] : photos();
    const pasted = example ? [] : boxes.map((box) => ({ text: box.lines.value, kind: box.kind, pile: box.name?.value.trim() }));
    form.append("game", JSON.stringify({ start: name, title: title.value, pasted, photos: own.map((file) => file.name), suggest: suggest.checked, example }));
    if (!example && sheets().length) form.append("sheet", sheets()[0]);
    const bar = h("progress", { max: own.length + 1, value: 0, "aria-label": t("Making your game…") });
    fill(result, h("div", { class: "row" }, t("Making your game…"), bar));
    try {
      const made = await post("/api/make", form, did);
      for (const photo of own) {
        bar.value += 1;
        await upload(made.name, photo, did).catch(({ diagnostics }) => made.diagnostics.push({ ...diagnostics[0], about: photo.name }));
      }
      kept.put("import-notes", made.name, made.diagnostics.length ? made.diagnostics : null);
      if (!example) kept.put("new-game", name, null, did);
      if (!leaving.aborted) location.hash = gameAddress(made.name);
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal;
      fill(result, problems(refusal.diagnostics.map(aboutSheet)));
      isBusy = false;
    }
  }

  const headings = t("The first row of a sheet has these headings, in English: {headings}.", kind);
  const aboutSheet = (found) => (found.code === "no-heading" ? { ...found, about: headings } : found);
  const messages = [
    h("h2", {}, t("Type or paste your messages, one on each line")), h("p", { class: "quiet" }, kind.advice),
    h("div", { class: "boxes" }, boxes.map((box) => h("div", {}, box.name && field(box.pileLabel, box.name), field(box.label, box.lines)))),
    h("div", { class: "drop-files" },
      h("h2", {}, t("Or drop a sheet and a folder of photos here")),
      h("p", { class: "quiet" }, headings, " ", t("A photo goes with the message that has its name.")),
      h("p", { class: "row" },
        fileButton(t("Choose files"), { accept: `${SHEETS},${PICTURES}`, multiple: true }, take),
        fileButton(t("Choose a folder"), { webkitdirectory: true }, take)),
      chosen),
    h("p", {}, h("label", { class: "choice" }, suggest, t("Add pictures from the library that match my words"))),
  ];
  function onsubmit(event) {
    event.preventDefault();
    make(false);
  }
  const form = h("form", { class: "panel start", onsubmit },
    field(t("Name of your game"), title), boxes.length > 0 && messages, result,
    h("p", { class: "row" }, h("button", { class: "primary" }, t("Make the game")),
      boxes.length > 0 && h("button", { type: "button", onclick: () => make(true) }, t("Start from an example"))));
  fill(page, h("h1", {}, titleOf(start)), boxes.length ? takeDrops(form, take) : form);
}
