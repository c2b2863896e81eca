// Playtest: change a number, let bots play, and keep the change or not.

import { get, pathOf, post } from "../api.js";
import { fill, h } from "../dom.js";
import { kept } from "../kept.js";
import { kitPicker } from "../kits.js";
import { field, problems, runJob, select } from "../widgets.js";
import { kitWord, t } from "../words.js";
import { changeList, isAboutTheKit } from "./changes.js";
import { TypedNumbers } from "./drafts.js";
import { lengthAsker, lengthMissed } from "./length.js";
import { numberList } from "./numbers.js";
import { results } from "./results.js";
import { sampleGame } from "./story.js";

const TYPING_PAUSE = 400; // ms
const WATCHING = "#playtest/watch";

export async function show(page, leaving) {
  const [version, broken, outcome, sample] = [1, 2, 3, 4].map(() => h("div"));
  const heading = h("h2", { tabindex: -1 }, t("What the bots found"));
  const stale = h("p", { class: "stale", hidden: true }, t("These results are for other numbers. Play again."));
  const playButton = h("button", { class: "primary", form: "numbers" }, t("Let the bots play"));
  const say = (text) => fill(outcome, h("p", { class: "quiet" }, text));
  const state = { reload, edited, refused, openVersion };
  const changes = changeList(state);
  const numbers = numberList((path, value) => {
    state.drafts.set(path, value);
    changes.quiet();
    edited();
  });
  const length = lengthAsker(state, (wish) => {
    changes.quiet();
    edited();
    play(wish);
  });
  let name, listed, played, shownFor, checking, loads = 0;

  function choose(kit, variant) {
    name = kit;
    if (variant !== undefined) kept.set(`playtest:${name}`, variant);
    shownFor = null;
    playButton.disabled = length.element.inert = true; // or the game that was shown before would be played
    changes.quiet();
    return reload();
  }

  async function openVersion(variant) {
    await choose(name, variant);
    version.querySelector("select")?.focus();
  }

  // The latest results of each version are kept in the folder, with the place in the watched game.
  function showResults() {
    const { key } = state.drafts, last = kept.get(`${key}:results`);
    [shownFor, played] = [key, last?.signature];
    fill(sample, last && sampleGame(last.found, `${key}:watched`));
    if (!last) return say(t("Bots play the game with your numbers, and the results appear here."));
    const missed = last.wish && lengthMissed(state, last.found, last.wish);
    fill(outcome, missed, results(last.found, last.tried, watch));
  }

  function watch() {
    location.hash = WATCHING;
    sample.firstChild?.focus();
  }

  function followAddress() {
    (location.hash === WATCHING ? sample.firstChild : heading)?.focus();
    if (location.hash === WATCHING) sample.scrollIntoView(); // on a phone, the focus alone leaves the board half out of view
    return true;
  }

  async function reload() {
    const load = ++loads, path = `/api/kits/${pathOf(name)}`;
    const asked = { variant: kept.get(`playtest:${name}`, ""), language: document.documentElement.lang };
    const sheet = await get(`${path}/numbers?${new URLSearchParams(asked)}`).catch((refusal) => refusal);
    if (load !== loads || (sheet.status === 0 && path === state.path)) return;
    fill(broken, sheet.diagnostics && h("div", { role: "alert" }, problems(sheet.diagnostics)));
    work.hidden = version.hidden = sample.hidden = Boolean(sheet.diagnostics);
    if (sheet.diagnostics) return;
    if (listed !== (listed = JSON.stringify([name, sheet]))) {
      Object.assign(state, { path, drafts: new TypedNumbers(name, sheet, state.drafts) });
      numbers.show(sheet, state.drafts);
      showVersions(sheet);
      length.show(sheet);
    }
    length.element.inert = false;
    if (shownFor !== state.drafts.key) showResults();
    edited();
  }

  function showVersions({ versions, variant }) {
    const options = versions.map(([own, title]) => [own, kitWord(title) || t("The usual game")]);
    const menu = select(options, variant, (own) => choose(name, own));
    const focused = version.contains(document.activeElement);
    fill(version, options.length > 1 && field(t("Version"), menu));
    if (focused) menu.focus();
  }

  function edited() {
    const { drafts, path } = state;
    changes.show();
    refused([]);
    playButton.disabled = drafts.conflicts.length > 0;
    stale.hidden = !played || played === drafts.signature;
    checking = clearTimeout(checking);
    if (!drafts.entries.length || playButton.disabled) return;
    const mine = (checking = setTimeout(async () => {
      const answer = await post(`${path}/numbers/check`, drafts.request()).catch((refusal) => refusal);
      if (mine === checking && answer.status === 422) refused(answer.diagnostics);
    }, TYPING_PAUSE));
  }

  function refused(diagnostics) {
    numbers.mark(changes.explain(diagnostics.filter((one) => one.severity === "error")));
  }

  async function play(wish) {
    const { drafts, path } = state, { signature } = drafts;
    const tried = Object.values(drafts.typed), request = { ...drafts.request(), games: +amount.value };
    [played, stale.hidden] = [null, true];
    fill(sample);
    heading.focus();
    const label = t("The bots are playing…");
    const found = await runJob(outcome, label, `${path}/playtest`, request, { cancellable: true });
    if (!found) return;
    kept.set(`${drafts.key}:results`, { found, tried, signature, wish });
    showResults();
    stale.hidden = played === state.drafts.signature;
  }

  // A number that the checks refuse is explained in one place, beside the changes.
  outcome.addEventListener("refused", ({ detail }) => {
    if (!state.drafts.entries.length || !detail.every(isAboutTheKit)) return;
    refused(detail);
    say(t("The bots cannot play until the numbers are fixed."));
  });

  const amounts = [[100, t("100 games: a quick look")], [400, t("400 games")], [2000, t("2,000 games: surer")]];
  const amount = select(amounts, 400, () => {});
  amount.setAttribute("aria-label", t("How many games?"));
  function onsubmit(event) {
    event.preventDefault();
    play();
  }
  const work = h("div", { class: "columns playtest" },
    h("form", { id: "numbers", class: "panel", novalidate: true, onsubmit }, numbers.elements),
    h("div", {},
      length.element,
      h("section", { class: "panel" }, h("h2", {}, t("Your changes")), changes.list, changes.faults,
        h("div", { class: "row actions" }, playButton, amount, changes.buttons), changes.news),
      h("section", { class: "panel" }, heading, stale, outcome)));

  const onKit = (kit) => (kit.name === name ? reload() : choose(kit.name));
  const picker = await kitPicker(leaving, onKit, (kit) => kit.has_rules || kit.diagnostics.length);
  const top = h("div", { class: "playtest-top" }, h("h1", {}, t("Playtest")), picker, version);
  fill(page, top, broken, work, sample, h("p", { class: "quiet" }, t("Only games with rules that bots can play are listed here.")));
  if (location.hash === WATCHING) followAddress();
  return followAddress;
}
