// The frame of the page: its menu, its language, and which job is shown.

import { connection, get, openSession, session, watchFiles } from "./api.js";
import { fill, h, keepFocusIn } from "./dom.js";
import { lendFonts } from "./fonts.js";
import { helpAddress } from "./help/place.js";
import { showHistory } from "./history.js";
import { keepFor, kept } from "./kept.js";
import { shelf } from "./shelf.js";
import { problems, select } from "./widgets.js";
import { languageName, t, useWords } from "./words.js";

const element = (id) => document.getElementById(id);
const icon = (name, size) => h("img", { src: `/static/icons/${name}.svg`, alt: "", width: size, height: size });
let visit = new AbortController(), shown = {};

// Each is a module with `show(page, leaving)`; `leaving` is a signal for its listeners. `show` may give
// a function, which is asked first when the address changes within that job: true means that it showed the step.
function jobs() {
  return {
    print: [t("Print a kit"), t("Choose a game, a language and your paper, and download it ready to print.")],
    deck: [t("Make a deck"), t("Turn your own questions into cards, with an answer key and tests.")],
    make: [t("Make a game"), t("Turn your own messages and photos into a game, or draw your own village.")],
    translate: [t("Translate"), t("Put a game into your language, and see each card as you type.")],
    playtest: [t("Playtest"), t("Change a number, and let bots show what it does to the game.")],
    review: [t("Review"), t("Send the questions to an expert, and put their decisions and their name into the game.")],
    results: [t("Results"), t("Score the before and after tests, and make a report of what the pupils learned.")],
  };
}

const pages = () => ({ ...jobs(), help: [t("Help")] });
// Help opens in another tab, because leaving a page stops its build and forgets the pupils' answers.
const pointHelp = () => Object.assign(element("to-help"), { href: helpAddress(), target: shown.name === "help" ? "" : "_blank" });

function showFrame(current) {
  const links = Object.entries(pages()).map(([name, [title]]) =>
    h("a", { id: `to-${name}`, href: `#${name}`, "aria-current": name === current && "page" }, icon(name, 26), title));
  const languages = select(session.languages.map((tag) => [tag, languageName(tag)]), document.documentElement.lang, speak);
  languages.setAttribute("aria-label", t("Language of the studio"));
  const hadFocus = document.activeElement.matches("#top select");
  fill(element("top"), h("a", { href: "#", class: "logo" }, icon("logo", 34), "kitpress"), h("nav", {}, links), languages);
  if (hadFocus) languages.focus();
  fill(element("foot"), t("Your work is kept in {folder}", { folder: `“${session.folder.split(/[\\/]/).pop()}”` }));
  fill(element("stopped"), t("The studio has stopped. What you typed is kept in this browser: start the studio again, and go on."));
}

function showHome(page, leaving) {
  const cards = Object.entries(jobs()).map(([name, [title, about]]) =>
    h("a", { href: `#${name}` }, icon(name, 84), h("h2", {}, title), about));
  fill(page, h("h1", {}, t("What would you like to do?")), h("div", { class: "jobs" }, cards), shelf(leaving));
}

const jobInAddress = () => location.hash.slice(1).split("/")[0];

async function route() {
  const name = jobInAddress(), own = (shown = { name });
  visit.abort();
  visit = new AbortController();
  const { signal } = visit; // a later visit may begin while this one's module loads
  showFrame(name);
  const page = h("div", { "data-loading": t("One moment…") });
  fill(element("page"), page);
  pointHelp();
  document.title = `${pages()[name]?.[0] ?? "kitpress"} · ${t("studio")}`;
  if (!Object.hasOwn(pages(), name)) return showHome(page, signal);
  try {
    own.turn = await (await import(`./${name}/page.js`)).show(page, signal);
    pointHelp();
  } catch (error) {
    fill(page, problems(error.diagnostics ?? [{ severity: "error", code: "bug", message: error.stack }]));
  }
}

// Some pages take the focus as they open. With the keyboard, it must stay on Undo, to be pressed again.
async function showAgain() {
  element("page").inert = Boolean(element("history").querySelector("button:focus-visible"));
  await route().finally(() => (element("page").inert = false));
}

async function speak(language) {
  useWords(language, ...(await Promise.all([get(`/api/words/${language}`), get(`/api/words/${language}/kits`)])));
  kept.set("language", language);
  await route();
}

connection.addEventListener("lost", () => (element("stopped").hidden = false));
connection.addEventListener("back", () => (element("stopped").hidden = true));

await openSession();
await keepFor(session.folder);
showHistory(element("history"), showAgain);
lendFonts(element("page"));
keepFocusIn(element("page"));
const wanted = kept.get("language", navigator.language.split("-")[0]);
await watchFiles();
addEventListener("hashchange", async () => {
  const { name, turn } = shown;
  if (name === jobInAddress() && typeof turn === "function" && turn() === true) return pointHelp();
  await route();
  if (!element("page").contains(document.activeElement)) element("page").focus({ preventScroll: true });
});
await speak(session.languages.includes(wanted) ? wanted : "en");
