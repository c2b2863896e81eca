// Undo and Redo, above every page. Each says which step it would take.

import { connection, get, isOwn, post } from "./api.js";
import { fill, h } from "./dom.js";
import { kept } from "./kept.js";
import { inTurns } from "./turns.js";
import { problems } from "./widgets.js";
import { t } from "./words.js";

const savers = new Set(), leftAt = new Map();

// A page that saves after a pause gives its way to save at once: before Undo, and when it is left.
// While `isSaving`, the browser asks before it closes the tab.
export function saveInTime(save, isSaving, leaving) {
  if (leaving.aborted) return;
  savers.add(save);
  leaving.addEventListener("abort", () => savers.delete(save) && save());
  addEventListener("beforeunload", (event) => isSaving() && save() && event.preventDefault(), { signal: leaving });
}

// A few words of a text, for the name of a step.
export function inShort(text) {
  return text.trim().replace(/^(.{40}).+/su, "$1…");
}

// `showAgain` draws the page from the files.
export function showHistory(bar, showAgain) {
  const button = (way) => h("button", { type: "button", onclick: () => retrace(way) });
  const buttons = { undo: button("undo"), redo: button("redo") }, said = h("p", { role: "status" });
  const inTurn = inTurns(), nameOf = (step) => step.name || t("the last change");
  let steps = {}, drawn, isBusy = false;

  function showButtons() {
    for (const [way, own] of Object.entries(buttons)) own.ariaDisabled = isBusy || !steps[way];
  }

  const look = () => inTurn(async () => {
    const before = steps;
    steps = await get("/api/history");
    if (!isBusy && steps.undo?.id !== before.undo?.id) fill(said);
    const labels = { undo: t("Undo"), redo: t("Redo") };
    if (drawn === (drawn = JSON.stringify([steps, labels]))) return;
    for (const [way, label] of Object.entries(labels)) {
      fill(buttons[way], label, steps[way] && h("span", {}, ": ", h("bdi", {}, nameOf(steps[way]))));
    }
    showButtons();
    bar.ariaLabel = t("Undo and redo");
    bar.hidden = false;
  }).catch(() => {});

  async function retrace(way) {
    if (isBusy) return void fill(said, t("Still working. Press it again when this is done."));
    isBusy = true;
    showButtons();
    fill(said, t("One moment…"));
    try {
      const offered = steps[way];
      await Promise.all([...savers].map((save) => save()));
      await kept.send();
      await look();
      // This tab's newest step may not be on the button yet. Another tab's must be seen there first.
      const step = steps[way] && isOwn(steps[way]) ? steps[way] : offered;
      if (!step || !steps[way]) return void fill(said);
      const { outcome, has_moved } = await post("/api/history", { way, id: step.id });
      await Promise.all([kept.load(), look()]);
      if (has_moved) followFolder(way, step);
      if (outcome === "done") await keepingPlace(showAgain);
      const isElsewhere = outcome === "done" && step.place && step.place !== location.hash;
      fill(said, words(outcome, way, nameOf(step)), " ", isElsewhere && h("a", { href: step.place }, t("Go to that page")));
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal;
      fill(said, problems(refusal.diagnostics));
    } finally {
      isBusy = false;
      showButtons();
    }
  }

  for (const name of ["taken-back", "font-added"]) connection.addEventListener(name, () => isBusy || keepingPlace(showAgain));
  fill(bar, Object.values(buttons), said);
  for (const name of ["seen", "posted"]) connection.addEventListener(name, look);
}

// Undo may remove the deck or game that is open. Then the page that made it is shown, and Redo comes back.
function followFolder(way, { id, place }) {
  if (way === "undo" && place && location.hash.startsWith(`${place.split("/")[0]}/`)) {
    leftAt.set(id, location.hash);
    history.replaceState(null, "", place);
  } else if (way === "redo" && leftAt.has(id) && location.hash === place) {
    history.replaceState(null, "", leftAt.get(id));
  }
}

function words(outcome, way, name) {
  if (outcome === "overtaken") return t("Something else was done in another tab. Look at the button, and press it again.");
  if (outcome === "outdated") return t("This was changed outside the studio since, so it stays as it is: {name}", { name });
  return way === "undo" ? t("Undone: {name}", { name }) : t("Done again: {name}", { name });
}

// The page is empty for a moment, which would scroll it to the top.
async function keepingPlace(showAgain) {
  document.body.style.minHeight = `${document.body.offsetHeight}px`;
  await showAgain();
  document.body.style.minHeight = "";
}
