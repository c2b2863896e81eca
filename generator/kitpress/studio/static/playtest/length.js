// Asking for a game of some length, and letting the bots find the numbers for it.

import { action, get } from "../api.js";
import { fill, h } from "../dom.js";
import { kept } from "../kept.js";
import { field, runJob } from "../widgets.js";
import { kitWord, t } from "../words.js";

const NEAR = 0.1; // of the length that was asked for

// `page` gives the `drafts` and the kit's `path`, and can `openVersion`. `onFound` gets the wish, once their numbers are typed in.
export function lengthAsker(page, onFound) {
  const area = h("div"), offer = h("div", { role: "status" });
  const minutes = h("input", { type: "number", name: "minutes", min: 1, max: 240, required: true,
    value: kept.get("playtest-minutes", 25), onchange: () => kept.set("playtest-minutes", +minutes.value || 25) });
  const form = h("form", { class: "row length", onsubmit: find },
    field(t("Minutes for a game"), minutes), h("button", {}, t("Find the numbers")));
  const cannot = h("p", { class: "quiet" },
    t("No number sets this game’s length. To change it, add or remove cards."));

  async function find(event) {
    event.preventDefault();
    const { drafts, path } = page, asked = { ...drafts.request(), minutes: +minutes.value };
    const search = runJob(area, t("The bots are trying other numbers…"), `${path}/length`, asked, { cancellable: true });
    const isStillShown = () => drafts.key === page.drafts.key;
    // The bots take a while, and an edition that fits is known at once.
    const query = new URLSearchParams({ variant: drafts.variant ?? "" });
    const { edition } = await get(`${path}/edition/${asked.minutes}?${query}`).catch(() => ({}));
    if (isStillShown()) fill(offer, edition && h("p", { class: "stale" }, editionOffer(edition, page.openVersion)));
    const found = await search;
    if (!found || !isStillShown()) return;
    const did = action(t("Make it {minutes} minutes", asked));
    for (const [at, value] of Object.entries(found.values)) page.drafts.propose(at, value, did);
    fill(offer);
    onFound({ minutes: asked.minutes, edition, values: found.values });
  }

  function show(sheet) {
    [form.hidden, cannot.hidden] = [!sheet.sets_length, sheet.sets_length];
    fill(area);
    fill(offer);
  }

  return { element: h("section", { class: "panel" }, h("h2", {}, t("How long should it take?")), form, cannot, offer, area), show };
}

function editionOffer(edition, open) {
  const words = { ...edition, title: kitWord(edition.title) };
  return [t("“{title}” is made for {low} to {high} minutes.", words), " ",
    h("button", { type: "button", onclick: () => open(edition.variant) }, t("Open “{title}”", words))];
}

// Says so if the games that were then played are not near the length that was asked for.
// Opening the edition instead puts back the numbers that the bots proposed.
export function lengthMissed(page, { measures }, { minutes, edition, values = {} }) {
  const got = measures.find(({ name }) => name === "minutes").values.at(-1);
  function open(variant) {
    const did = action(t("Change the numbers"));
    for (const [at, value] of Object.entries(values)) if (page.drafts.typed[at]?.value === value) page.drafts.drop(at, did);
    page.openVersion(variant);
  }
  return Math.abs(got - minutes) > NEAR * minutes && h("p", { class: "stale" },
    t("The bots could not make this version take {minutes} minutes. The nearest is about {got}.", { minutes, got: Math.round(got) }),
    edition && [" ", editionOffer(edition, open)]);
}
