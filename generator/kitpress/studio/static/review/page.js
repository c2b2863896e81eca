// Review: #review, then #review/<kind>/<name>/<part>, then that with /<returned workbook>.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { sheetOf } from "../schools.js";
import { t } from "../words.js";
import { showReturned } from "./returned.js";
import { showStanding } from "./standing.js";

export async function show(page, leaving) {
  const [kind, name, part = "original", returned] = location.hash.split("/").slice(1).map(decodeURIComponent);
  const [{ kits }, { decks }] = await Promise.all([get("/api/kits"), get("/api/decks")]);
  const banks = [
    ...kits.filter((kit) => kit.has_quiz).map((kit) => bankOf("kits", kit.name, kit.title, kit.languages)),
    ...decks.map((deck) => bankOf("decks", deck, deck, [])),
  ];
  const bank = banks.find((one) => one.kind === kind && one.name === name);
  if (!bank) return showBanks(page, banks);
  const content = h("div", {}, h("p", { role: "status" }, t("Reading the questions…")));
  fill(page, h("p", {}, h("a", { href: "#review" }, t("Choose other questions"))),
    h("h1", { class: "review-title" }, t("Review"), ": ", h("bdi", {}, bank.title)), content);
  await (returned ? showReturned(content, bank, part, returned) : showStanding(content, bank, part, leaving));
}

function bankOf(kind, name, title, languages) {
  const path = `${kind}/${encodeURIComponent(name)}`;
  // Each request names the game's sheet of schools, since any returned workbook may be about it.
  const api = (route) => `/api/review/${path}/${route}?${new URLSearchParams({ sites: (kind === "kits" && sheetOf(name)) || "" })}`;
  return { kind, name, title, languages, api, address: (part) => `#review/${path}/${part}` };
}

function showBanks(page, banks) {
  const list = (kind, title) => banks.some((bank) => bank.kind === kind) && h("section", { class: "panel" }, h("h2", {}, title),
    h("div", { class: "row" }, banks.filter((bank) => bank.kind === kind).map((bank) =>
      h("a", { class: "button review-title", href: bank.address("original") }, h("bdi", {}, bank.title)))));
  fill(page, h("h1", {}, t("Review")),
    h("p", {}, t("An expert approves, changes or rejects each question in a workbook. Whose questions shall they read?")),
    list("kits", t("Games with questions")), list("decks", t("Your own decks")),
    !banks.length && h("p", {}, t("There are no questions to use.")));
}
