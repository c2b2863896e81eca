// Asking for a game of some length, and letting the bots find the numbers for it.

import { action } from "../api.js";
import { h } from "../dom.js";
import { kept } from "../kept.js";
import { field, runJob } from "../widgets.js";
import { t } from "../words.js";

const NEAR = 0.1; // of the length that was asked for

// `page` gives the `drafts` and the kit's `path`. `onFound` gets the wish, once their numbers are typed in.
export function lengthAsker(page, onFound) {
  const area = h("div");
  const minutes = h("input", { type: "number", name: "minutes", min: 1, max: 240, required: true,
    value: kept.get("playtest-minutes", 25), onchange: () => kept.set("playtest-minutes", +minutes.value || 25) });
  const form = h("form", { class: "row length", onsubmit: find },
    field(t("Minutes for a game"), minutes), h("button", {}, t("Find the numbers")));
  const cannot = h("p", { class: "quiet" },
    t("No number sets this game’s length. To change it, add or remove cards."));

  async function find(event) {
    event.preventDefault();
    const { drafts, path } = page, asked = { ...drafts.request(), minutes: +minutes.value };
    const found = await runJob(area, t("The bots are trying other numbers…"), `${path}/length`, asked, { cancellable: true });
    if (!found || drafts.key !== page.drafts.key) return;
    const did = action(t("Make it {minutes} minutes", asked));
    for (const [at, value] of Object.entries(found.values)) page.drafts.propose(at, value, did);
    onFound({ minutes: asked.minutes, edition: found.edition });
  }

  function show(sheet) {
    [form.hidden, cannot.hidden] = [!sheet.sets_length, sheet.sets_length];
    area.replaceChildren();
  }

  return { element: h("section", { class: "panel" }, h("h2", {}, t("How long should it take?")), form, cannot, area), show };
}

// Says so if the games that were then played are not near the length that was asked for.
export function lengthMissed({ measures }, { minutes, edition }, onVersion) {
  const got = measures.find(({ name }) => name === "minutes").values.at(-1);
  return Math.abs(got - minutes) > NEAR * minutes && h("p", { class: "stale" },
    t("You asked for {minutes} minutes. The nearest that the bots found is about {got}.", { minutes, got: Math.round(got) }),
    edition && [" ", t("“{title}” is made for {low} to {high} minutes.", edition), " ",
      h("button", { type: "button", onclick: () => onVersion(edition.variant) }, t("Open that version"))]);
}
