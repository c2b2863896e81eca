// The board's squares over the user's map, for the mouse and the keyboard.

import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { fileName } from "./pictures.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const LONGEST_SIDE = 4096, DRAWING_SIDE = 3000; // pixels

export function isOnBoard(village, square) {
  const column = LETTERS.indexOf(square[0]), row = +square.slice(1);
  return column >= 0 && column < village.columns && row >= 1 && row <= village.rows;
}

// Row 1 is at the coast, so A1 is at the bottom left. Tab stops at only one square.
export function mapGrid(game, { nameOf, pictureOf, place }) {
  const { village } = game.content, map = h("img", { class: "own-map", alt: "" });
  const squares = h("div", { class: "squares", role: "group", "aria-label": t("Map"), onkeydown });
  const button = (square) => squares.querySelector(`[data-square="${square}"]`);
  let current = "A1";

  function onkeydown(event) {
    const [across, up] = ARROWS[event.key] ?? [];
    if (across == null || event.altKey) return; // with Alt, they are the browser's Back and Forward
    event.preventDefault();
    button(`${LETTERS[LETTERS.indexOf(current[0]) + across]}${+current.slice(1) + up}`)?.focus();
  }

  function onfocus({ target }) {
    button(current).tabIndex = -1;
    current = target.dataset.square;
    target.tabIndex = 0;
  }

  function draw(chosen) {
    const hadFocus = squares.contains(document.activeElement), cells = [];
    if (!isOnBoard(village, current)) current = "A1";
    for (let row = village.rows; row > 0; row--) {
      for (const letter of LETTERS.slice(0, village.columns)) {
        const square = letter + row, isWater = village.blocked.includes(square);
        const building = village.buildings.find(({ at }) => at === square), name = building ? nameOf(building) : isWater && t("The river");
        const label = name ? `${square}: ${name}` : square;
        cells.push(h("button", {
          type: "button", "data-square": square, "aria-label": label, title: label, tabindex: square === current ? 0 : -1,
          class: isWater ? "water" : building && (building === chosen ? "site chosen" : "site"), onfocus, onclick: () => place(square),
        }, building && h("img", { src: game.picture(pictureOf(building)), alt: "" })));
      }
    }
    squares.style.gridTemplateColumns = `repeat(${village.columns}, minmax(0, 1fr))`;
    fill(squares, cells);
    map.hidden = !village.map;
    if (village.map && map.getAttribute("src") !== game.picture(village.map)) map.src = game.picture(village.map);
    if (hadFocus) button(current).focus({ preventScroll: true });
  }

  const element = h("div", { class: "map" },
    h("p", { class: "high" }, t("Safe high ground")), h("div", { class: "land" }, map, squares), h("p", { class: "sea" }, t("The sea")));
  return { element, draw };
}

// Gives the picture as a new file, a quarter turn to the right.
export async function turned(source, name) {
  const image = h("img", { src: source }), isPhoto = /\.jpe?g$/i.test(name);
  await image.decode();
  const side = Math.max(image.naturalWidth, image.naturalHeight);
  const scale = /\.svg$/i.test(name) ? DRAWING_SIDE / side : Math.min(LONGEST_SIDE / side, 1);
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((length) => Math.round(length * scale));
  const canvas = h("canvas", { width: height, height: width }), pen = canvas.getContext("2d");
  pen.setTransform(0, 1, -1, 0, height, 0);
  pen.drawImage(image, 0, 0, width, height);
  const data = await new Promise((resolve) => canvas.toBlob(resolve, isPhoto ? "image/jpeg" : "image/png", 0.95));
  return new File([data], fileName(name).replace(/(-\d+)?\.\w+$/, isPhoto ? ".jpg" : ".png"));
}
