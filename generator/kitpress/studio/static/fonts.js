// Takes a font where one is missing, and shows scripts for which this computer has no font.

import { action, connection, post } from "./api.js";
import { fill, h } from "./dom.js";
import { fileButton, formOf, takeDrops } from "./drop.js";
import { worded } from "./remedies.js";
import { t } from "./words.js";

const MOST_BYTES = 50e6;
const SITE = "https://fonts.google.com/noto";
const RARER_LETTERS = /(?![ -\u052f\u1e00-\u2bff])\p{L}/gu; // the page's own font has the others
const NO_LETTER = "\u0530"; // no font has it, so it shows how wide an empty box is
const EAST_ASIAN = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}]/u; // one large font has them all

// The kit or deck that is open, as the server names it.
function owner() {
  const [job, first, second] = location.hash.slice(1).split("/");
  if (!second) return null;
  return { translate: `kits/${first}`, deck: `${first}/${second}`, make: first === "game" && `kits/${second}` }[job];
}

// The steps to get a font, and a place to drop it. `remedy` is a GetFont.
export function fontDrop({ family, letters }) {
  const to = owner(), said = h("div", { role: "alert" });
  if (!to) return h("small", {}, t("To add a font, open this game in “Translate”."));
  async function take(files) {
    const did = action(t("Add the font “{name}”", files[0])), reasons = [];
    let isAdded = false;
    fill(said, t("Checking…"));
    for (const file of files) {
      const form = formOf([file]);
      form.append("letters", letters);
      await post(`/api/fonts/${to}`, form, did, MOST_BYTES).then(() => (isAdded = true), (refusal) => {
        if (!refusal.diagnostics) throw refusal;
        const { cause, about } = worded(refusal.diagnostics[0]);
        const advice = refusal.status === 413 && t("If it is a zip file, unzip it, and drop only the .ttf file.");
        reasons.push(h("p", {}, h("b", {}, h("bdi", {}, file.name), ": "), cause, " ", advice, h("bdi", {}, about)));
      });
    }
    fill(said, !isAdded && reasons);
    if (isAdded) connection.dispatchEvent(new Event("font-added"));
  }
  const address = family ? `${SITE}/specimen/${family.replaceAll(" ", "+")}` : SITE;
  return takeDrops(h("div", { class: "font-drop" },
    h("ol", {},
      h("li", {}, t("On any computer with internet, find this font on Google Fonts:"), " ",
        h("a", { href: address, target: "_blank", rel: "noreferrer" }, family || t("a font for your script"))),
      h("li", {}, t("Choose “Get font”, and then “Download all”.")),
      h("li", {}, t("Drop the zip file or the font file here."))),
    fileButton(t("Choose a font file"), { accept: ".ttf,.otf,.ttc,.otc,.zip", multiple: true }, take), said), take);
}

// Finds letters that the page shows as empty boxes, and borrows the font that prints them.
export function lendFonts(page) {
  const pen = document.createElement("canvas").getContext("2d"), seen = new Set();
  let isBusy = false, seenIn;
  function isBox(letter) {
    pen.font = "100px Text, sans-serif";
    return pen.measureText(letter).width === pen.measureText(NO_LETTER).width;
  }
  async function borrow(letter) {
    const box = [...page.querySelectorAll("textarea[lang]")].find(({ value }) => value.includes(letter));
    const path = ["/api/fonts", owner(), "letter", letter.codePointAt(0)].filter(Boolean).join("/");
    const answer = await fetch(`${path}?language=${encodeURIComponent(box?.lang ?? "")}`);
    if (answer.status !== 200) return;
    const range = { weight: "100 900", unicodeRange: "U+530-1DFF, U+2C00-10FFFF" };
    document.fonts.add(await new FontFace("Text", await answer.arrayBuffer(), range).load());
  }
  async function look() {
    if (isBusy) return;
    isBusy = true;
    if (seenIn !== (seenIn = owner())) seen.clear();
    const typed = [...page.querySelectorAll("textarea, input")].map(({ value }) => value);
    for (const letter of new Set([...typed, page.textContent].join("").match(RARER_LETTERS))) {
      // One letter stands for its part of Unicode, so that a script is asked for only once.
      const part = EAST_ASIAN.test(letter) ? "East Asian" : letter.codePointAt(0) >> 6;
      if (seen.has(part)) continue;
      seen.add(part);
      if (isBox(letter)) await borrow(letter).catch(() => {}); // the page works without it
    }
    isBusy = false;
  }
  connection.addEventListener("font-added", () => seen.clear());
  connection.addEventListener("seen", look);
  page.addEventListener("input", look);
}
