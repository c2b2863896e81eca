// Choosing files, and dropping files or whole folders. `take` gets a list of files, never an empty one.

import { h } from "./dom.js";
import { t } from "./words.js";

const LEFT_BY_PROGRAMS = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

function handOver(files, take) {
  const own = files.filter((file) => !LEFT_BY_PROGRAMS.test(file.name));
  if (own.length) take(own);
}

// `how` holds the input's own attributes, such as `accept`.
function picker(how, take) {
  function onchange({ target }) {
    const files = [...target.files];
    target.value = ""; // so that the same file can be chosen again, once it is fixed
    handOver(files, take);
  }
  return h("input", { type: "file", class: "unseen", ...how, onchange });
}

export function fileButton(label, how, take) {
  return h("label", { class: "button file" }, label, picker(how, take));
}

export function takeDrops(element, take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element.classList.add("over");
  });
  element.addEventListener("dragleave", () => element.classList.remove("over"));
  element.addEventListener("drop", async (event) => {
    element.classList.remove("over");
    if (!hasFiles(event) || event.defaultPrevented) return; // a place inside this one has taken them
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => (item.webkitGetAsEntry() ? filesIn(item.webkitGetAsEntry()) : item.getAsFile()));
    handOver((await Promise.all(found)).flat(), take);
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

export function dropZone(title, note, take, { multiple = false, icon, label } = {}) {
  label ??= multiple ? t("Choose files") : t("Choose a file");
  return takeDrops(h("label", { class: "drop" },
    picker({ multiple, "aria-label": title }, take), icon && h("img", { src: icon, alt: "", width: 84, height: 84 }),
    h("b", {}, title), h("span", { class: icon ? "button primary" : "button" }, label), h("small", {}, note)), take);
}

export function formOf(files, choices) {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  if (choices) form.append("choices", JSON.stringify(choices));
  return form;
}
