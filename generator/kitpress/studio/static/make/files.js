// Choosing files, and dropping files or whole folders.

import { post } from "../api.js";
import { h } from "../dom.js";
import { gamePath } from "./kinds.js";

export const PICTURES = ".png,.jpg,.jpeg,.svg", SHEETS = ".xlsx,.xls,.ods,.csv,.tsv";

export function isOneOf(endings, file) {
  return endings.split(",").some((ending) => file.name.toLowerCase().endsWith(ending));
}

// `how` holds the input's own attributes, such as `accept`.
export function fileButton(label, how, onFiles) {
  function onchange({ target }) {
    const files = [...target.files];
    target.value = ""; // so that the same file can be chosen again
    if (files.length) onFiles(files);
  }
  return h("label", { class: "button file" }, label, h("input", { type: "file", class: "unseen", ...how, onchange }));
}

export function takeDrops(element, onFiles) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  element.addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => (item.webkitGetAsEntry() ? filesIn(item.webkitGetAsEntry()) : item.getAsFile()));
    onFiles((await Promise.all(found)).flat());
  });
  return element;
}

async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader(), files = [];
  for (;;) { // a folder is read in batches
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return files;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
}

// Gives the picture's name in the game.
export async function upload(game, file, did) {
  const form = new FormData();
  form.append("file", file, file.name);
  return (await post(`${gamePath(game)}/pictures`, form, did)).picture;
}
