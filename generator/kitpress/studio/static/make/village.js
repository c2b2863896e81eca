// One's own village: a map, with buildings and a river that are placed by clicking on it.

import { action } from "../api.js";
import { fill, h } from "../dom.js";
import { fileButton, takeDrops } from "../drop.js";
import { inShort } from "../history.js";
import { field, problems } from "../widgets.js";
import { t } from "../words.js";
import { changeOf, numberBox, textBox } from "./controls.js";
import { PICTURES, upload } from "./files.js";
import { isOnBoard, mapGrid, turned } from "./map.js";
import { pictureButton } from "./pictures.js";
import { livePieces, liveVerdict } from "./verdict.js";

const RIVER = "river";

export function villageStep(game, leaving) {
  const { village } = game.content, { buildings } = village;
  const list = h("ol", { class: "make-list" }), tools = h("select", { onchange: () => choose(buildings[tools.value] ?? RIVER) });
  const said = h("p", { role: "status", class: "prompt" }), mapButtons = h("p", { class: "row" }), mapFaults = h("div", { role: "alert" });
  const shownName = (building) => game.building_names[building.id] ?? building.name ?? "";
  const nameOf = (building) => inShort(shownName(building) || t("New building"));
  const pictureOf = (building) => building.picture ?? game.building_pictures[building.id] ?? "library/house";
  const grid = mapGrid(game, { nameOf, pictureOf, place });
  let tool = RIVER;

  function choose(own) {
    tool = own;
    fill(said, tool === RIVER ? t("Click each square of the river. Leave gaps for bridges.")
      : t("Click the square where “{name}” stands.", { name: nameOf(tool) }));
    drawMap();
  }

  function place(square) {
    const there = buildings.find((building) => building.at === square), isWater = village.blocked.includes(square);
    const words = { square, name: tool === RIVER ? "" : nameOf(tool) };
    if (there && there !== tool) return choose(there);
    if (tool !== RIVER && isWater) return fill(said, t("A building cannot stand in the river."));
    const step = tool === RIVER ? (isWater ? t("Take the river off {square}", words) : t("Put the river on {square}", words))
      : there ? t("Take “{name}” off the map", words) : t("Put “{name}” on {square}", words);
    game.edit(step, () => {
      if (tool === RIVER) village.blocked = isWater ? village.blocked.filter((own) => own !== square) : [...village.blocked, square];
      else tool.at = there ? "" : square;
    });
    drawMap();
  }

  function drawMap() {
    const label = (building) => `${nameOf(building)} (${building.at || t("no square yet")})`;
    fill(tools, h("option", { value: RIVER }, t("The river")), buildings.map((building, at) => h("option", { value: at }, label(building))));
    tools.value = tool === RIVER ? RIVER : buildings.indexOf(tool);
    grid.draw(tool);
  }

  function entry(building) {
    const step = () => changeOf(nameOf(building));
    const picture = pictureButton(game, () => ({ picture: pictureOf(building), words: nameOf(building) }), (name) => {
      building.picture = name || "library/house";
      delete building.empty_picture;
      drawMap();
    });
    function rename(name) {
      Object.assign(building, { name, picture: pictureOf(building) });
      delete building.id; // the server makes another from the new name
      picture.draw();
      choose(building);
    }
    function remove() {
      const at = buildings.indexOf(building);
      game.edit(t("Delete “{name}”", { name: nameOf(building) }), () => buildings.splice(at, 1));
      drawList(Math.min(at, buildings.length - 1));
    }
    return h("li", { "data-building": true, onfocusin: () => choose(building) }, picture,
      h("div", { class: "building" },
        field(t("Building"), textBox(game, "input", { value: shownName(building), "data-first": true }, step, rename)),
        numberBox(game, { label: t("People"), least: 1, most: 99999 }, "people", building.people, (own) => (building.people = own))),
      buildings.length > 1 && h("button", { type: "button", class: "remove", "aria-label": t("Delete this building"), onclick: remove }, "×"));
  }

  function drawList(focused) {
    fill(list, buildings.map(entry));
    list.children[focused]?.querySelector("[data-first]").focus();
  }

  function addBuilding() {
    const { people, minutes, empty_minutes } = buildings[Math.floor(buildings.length / 2)];
    game.edit(t("Add a building"), () => buildings.push({ name: t("New building"), people, minutes, empty_minutes, picture: "library/house" }));
    drawList(buildings.length - 1);
    document.activeElement.select();
  }

  function resize(key, size) {
    village[key] = +size;
    const outside = buildings.filter(({ at }) => at && !isOnBoard(village, at)), water = village.blocked.length;
    for (const building of outside) building.at = "";
    village.blocked = village.blocked.filter((square) => isOnBoard(village, square));
    if (outside.length || village.blocked.length < water) fill(said, t("What lay outside the smaller board was taken off the map. Undo brings it back."));
    drawMap();
  }

  async function useMap(step, file) {
    const did = action(step);
    try {
      const name = file ? await upload(game.name, await file, did) : "";
      game.edit(did, () => (village.map = name));
      fill(mapFaults);
    } catch ({ diagnostics }) {
      fill(mapFaults, problems(diagnostics ?? [{ severity: "error", code: "bad-picture" }]));
    }
    for (const button of mapButtons.querySelectorAll("button")) button.hidden = !village.map;
    drawMap();
  }

  const addMap = ([file]) => useMap(t("Use my own map"), file);
  const mapButton = (label, file) => h("button", { type: "button", hidden: !village.map, onclick: () => useMap(label, file()) }, label);
  const size = (key, label, least, most) => numberBox(game, { label, least, most }, key, village[key], (own) => resize(key, own));
  fill(mapButtons,
    fileButton(t("Use my own map"), { accept: PICTURES }, addMap),
    mapButton(t("Turn the map"), () => turned(game.picture(village.map), village.map)), mapButton(t("Remove the map"), () => null));
  drawList();
  choose(RIVER);
  return h("div", { class: "make-columns village" },
    takeDrops(h("section", { class: "panel" },
      mapButtons, mapFaults, field(t("What to place"), tools), said, grid.element,
      h("p", { class: "quiet" }, t("Click a square again to clear it. With the keyboard, use the arrow keys and Enter."))), addMap),
    h("section", { class: "panel" }, liveVerdict(game, leaving),
      h("div", { class: "pair" }, size("columns", t("Squares across"), 2, 26), size("rows", t("Squares up"), 3, 40)),
      h("p", { class: "quiet" }, t("Players drop the buildings that have no square at random, before each game.")),
      list, h("p", {}, h("button", { type: "button", onclick: addBuilding }, t("Add a building"))),
      h("h2", {}, t("The printed board")), livePieces(game, () => 0, leaving).element));
}
