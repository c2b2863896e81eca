// Help. The address is #help, then #help/<reader>, and after that the name of a part.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../words.js";

const guides = () => ({
  teachers: [t("For teachers"), "print", t("Print kits, add local questions, get them approved, and report the results.")],
  translators: [t("For translators"), "translate", t("Put a game into your language, and see each card as you type.")],
  designers: [t("For designers"), "make", t("Turn your own messages and photos into a game, or draw your own village.")],
});

const inAddress = () => location.hash.split("/").slice(1);
const built = (element) => (typeof element === "string" ? element : h(element[0], element[1], element.slice(2).map(built)));
const languageNote = () => document.documentElement.lang !== "en"
  && h("p", { class: "in-english" }, t("Help is in English, and names the buttons in English. To see the same names, choose English at the top of the page."));

export async function show(page, leaving) {
  const [reader] = inAddress();
  page.className = "help";
  if (!Object.hasOwn(guides(), reader)) return showGuides(page);
  const { elements } = await get(`/api/help/${reader}`);
  if (leaving.aborted) return;
  const text = h("article", { class: "panel", lang: "en" }, elements.map(built));
  const parts = [...text.querySelectorAll("h2")];
  const link = (address, label) => h("li", {}, h("a", { href: address, onclick: () => address === location.hash && turn() }, label));
  fill(page,
    h("nav", { class: "panel", "aria-label": t("Contents") },
      h("ol", { lang: "en" }, parts.map((part) => link(`#help/${reader}/${part.dataset.part}`, part.textContent))),
      h("a", { href: "#help" }, t("All guides"))),
    h("div", {}, languageNote(), text,
      h("p", { class: "quiet" }, t("Titles in italics are pages of the full manual. It is in the folder “docs” of the kitpress project."))));

  function turn() {
    const [now, name] = inAddress();
    if (now !== reader) return false;
    const part = parts.find((one) => one.dataset.part === name), heading = part ?? text.querySelector("h1");
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    if (part) part.scrollIntoView();
    else scrollTo(0, 0);
    return true;
  }
  await document.fonts.ready; // or the text moves afterwards
  if (!leaving.aborted) turn();
  return turn;
}

function showGuides(page) {
  const cards = Object.entries(guides()).map(([reader, [title, icon, about]]) =>
    h("a", { href: `#help/${reader}` }, h("img", { src: `/static/icons/${icon}.svg`, alt: "", width: 84, height: 84 }), h("h2", {}, title), about));
  fill(page, h("h1", {}, t("Help")), languageNote(), h("div", { class: "jobs" }, cards));
  scrollTo(0, 0);
}
