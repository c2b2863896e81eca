// Make a game. Its addresses are #make, #make/new/<start> and #make/game/<name>/<step>.

import { showEditor } from "./editor.js";
import { showChoice, showStart } from "./start.js";

export function show(page, leaving) {
  const [, where, name, step] = location.hash.split("/").map(decodeURIComponent);
  page.className = "make";
  if (where === "game" && name) return showEditor(page, name, step, leaving);
  return where === "new" && name ? showStart(page, name, leaving) : showChoice(page);
}
