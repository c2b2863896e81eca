// Make a deck: the start page, and the three steps of an open deck.
// The address is #deck/<kind>/<name>, and then a step and, for the first step, a question.

import { get, pathOf, post } from "../api.js";
import { fill, h } from "../dom.js";
import { placeInDeck } from "../places.js";
import { linkProblems } from "../problems.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";
import { Bank } from "./bank.js";
import { liveCard } from "./card.js";
import { downloadStep } from "./download.js";
import { editor } from "./editor.js";
import { factsStep } from "./facts.js";
import { importer } from "./import.js";
import { questionList } from "./list.js";

const linkTo = (address) => `#deck/${pathOf(address)}`;
const open = (address) => (location.hash = linkTo(address));

function inAddress() {
  const [, kind, name, step, question] = location.hash.split("/").map(decodeURIComponent);
  return { address: name && `${kind}/${name}`, step, question };
}

export async function show(page, leaving) {
  const { address } = inAddress();
  const games = (await get("/api/kits")).kits.filter((kit) => kit.has_quiz);
  if (!address) return showStart(page, games, (await get("/api/decks")).decks);
  const bank = new Bank(address, games, leaving);
  await bank.open();
  if (leaving.aborted) return;
  const isQuestion = (id) => bank.ids().includes(id);
  linkProblems((found) => placeInDeck(found, address, isQuestion, bank.state.facts?.logo?.split("\n")), leaving);
  return showDeck(page, bank);
}

function showStart(page, games, decks) {
  const name = h("input", { dir: "auto", required: true }), trouble = h("div");
  async function create(event) {
    event.preventDefault();
    await post("/api/decks", { title: name.value }, t("Start “{name}”", { name: name.value })).then(
      ({ address }) => open(address),
      (refusal) => fill(trouble, problems(refusal.diagnostics)),
    );
  }
  const link = (address, label) => h("li", {}, h("a", { href: linkTo(address), dir: "auto" }, label));
  const others = h("section", { class: "panel deck-others" },
    decks.length > 0 && [
      h("h2", {}, t("Go on with a deck")),
      h("ul", {}, decks.map((one) => link(`decks/${one}`, one))),
    ],
    h("h2", {}, t("Change a game's own questions")),
    h("ul", {}, games.map((kit) => link(`kits/${kit.name}`, kit.title))),
    h("h2", {}, t("Or start with nothing")),
    h("form", { onsubmit: create },
      h("label", { class: "field" }, h("span", {}, t("Name of the deck")), name),
      h("button", {}, t("Start an empty deck")), trouble));
  // Once the questions are added, their check is no step to go back to.
  const importing = importer(null, (address) => location.replace(linkTo(address)), others);
  fill(page, h("h1", {}, t("Make a deck")), importing.element);
  return () => {
    importing.turn();
    return !inAddress().address;
  };
}

function showDeck(page, bank) {
  const trouble = h("div", { role: "alert" });
  const card = liveCard(bank);
  async function added() {
    bank.drafts.restore();
    await bank.reload();
    history.replaceState(null, "", `${linkTo(bank.address)}/questions`);
    showStep("questions");
  }
  const importing = importer(bank.address, added, null, bank.kit);
  const steps = {
    questions: h("div", { class: "deck-bench" },
      questionList(bank, () => turnTo("import")), editor(bank), card),
    facts: factsStep(bank),
    download: downloadStep(bank),
    import: importing.element,
  };
  const labels = { questions: t("Questions"), facts: t("Local facts"), download: t("Download") };
  const tabs = Object.entries(labels).map(([name, label], at) =>
    h("button", { type: "button", "data-step": name, onclick: () => turnTo(name) },
      h("b", { "aria-hidden": "true" }, at + 1), label));

  function turnTo(name) {
    location.hash = `${linkTo(bank.address)}/${name}`;
    showStep(name);
  }
  function turn() {
    const { address, step, question } = inAddress();
    if (address !== bank.address) return false;
    showStep(Object.hasOwn(steps, step) ? step : "questions");
    if (step !== "import" && bank.ids().includes(question)) bank.choose(question);
    return true;
  }
  function showStep(name) {
    for (const [own, step] of Object.entries(steps)) step.hidden = own !== name;
    importing.turn();
    for (const tab of tabs) tab.ariaCurrent = tab.dataset.step === name ? "step" : null;
    if (document.activeElement.closest("[hidden]")) {
      (name === "import" ? steps.import.querySelector(":is(input, h2):not([hidden] *)") : tabs[0]).focus();
    }
  }
  bank.on("state trouble", () => {
    fill(trouble, problems([...bank.trouble, ...bank.state.diagnostics]));
  });
  fill(page,
    h("div", { class: "deck-head" },
      h("h1", {}, h("bdi", {}, bank.kit?.title ?? bank.name)),
      h("div", { class: "deck-steps", role: "group", "aria-label": t("Steps") }, tabs)),
    trouble, Object.values(steps));
  bank.emit("state");
  bank.choose(bank.ids()[0] ?? null);
  turn();
  // The open question is in the address, so that Undo and a reload stay on it.
  bank.on("chosen", () => {
    if (steps.questions.hidden || !bank.chosen || bank.leaving.aborted) return;
    history.replaceState(null, "", `${linkTo(bank.address)}/questions/${encodeURIComponent(bank.chosen)}`);
  });
  return turn;
}
