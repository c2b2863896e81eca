// A place to drop files, or to choose them.

import { h } from "./dom.js";
import { t } from "./words.js";

// `take` gets a list of files.
export function dropZone(title, note, take, { multiple = false } = {}) {
  const picker = h("input", { type: "file", multiple, class: "unseen", "aria-label": title });
  picker.addEventListener("change", () => {
    const files = [...picker.files];
    picker.value = ""; // so that the same file can be chosen again, once it is fixed
    if (files.length) take(files);
  });
  const over = (isOver) => (event) => {
    event.preventDefault();
    zone.classList.toggle("over", isOver);
    if (event.type === "drop" && event.dataTransfer.files.length) take([...event.dataTransfer.files]);
  };
  const zone = h("label", { class: "drop", ondragover: over(true), ondragleave: over(false), ondrop: over(false) },
    picker, h("b", {}, title), h("span", { class: "button" }, multiple ? t("Choose files") : t("Choose a file")), h("small", {}, note));
  return zone;
}

export function formOf(files, choices) {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  if (choices) form.append("choices", JSON.stringify(choices));
  return form;
}
