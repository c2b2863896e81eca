// What the bots found: in a sentence, as bars, and against the kit's targets.

import { h } from "../dom.js";
import { downloadLink, problems } from "../widgets.js";
import { kitWord, t } from "../words.js";
import { describe } from "./changes.js";
import { figure, headlines, measureName, wanted } from "./figures.js";

const badge = (kind, label) => h("span", { class: `verdict ${kind}` }, label);

export function results(found, changes, onWatch) {
  const compared = found.endings.length > 1;
  const main = found.measures.filter((one) => !one.name.includes("."));
  const pieces = found.measures.filter((one) => one.piece && one.real);
  const games = found.games.toLocaleString(document.documentElement.lang);
  const [wins, length] = headlines(found);
  return [
    h("div", { class: "headline" },
      h("p", {}, wins), h("p", {}, length),
      changes.length > 0 && h("ul", {}, changes.map((change) => h("li", {}, describe(change))))),
    h("p", { class: "quiet" },
      compared
        ? t("Bots played {games} games before the change and {games} after it, with the same luck.", { games })
        : t("Bots played {games} games.", { games }),
      " ", t("These are bots’ results, not people’s: try the game at a table too.")),
    h("p", { class: "row" },
      h("button", { type: "button", onclick: onWatch }, t("Watch a game")),
      found.report && downloadLink(found.report, t("Download the report (PDF)"), "button")),
    chart(main, found, compared),
    pieces.length > 0 && h("details", {},
      h("summary", {}, t("Real differences for single pieces ({count})", { count: pieces.length })),
      chart(pieces, found, compared)),
    found.targets.length > 0 && targets(found, compared),
    problems(found.diagnostics),
  ];
}

function chart(measures, { cooperative }, compared) {
  const sides = compared ? [["before", t("Before")], ["after", t("After")]] : [["after", ""]];
  const rows = measures.map((measure) => {
    const full = measure.share ? 1 : Math.max(...measure.values) || 1;
    const bars = measure.values.map((value, at) => {
      const [kind, label] = sides[at], bar = h("i", { class: kind });
      bar.style.width = `${(100 * Math.max(value, 0)) / full}%`;
      // A lone amount has nothing to be measured against.
      const track = compared || measure.share ? h("span", { class: "track" }, bar) : h("span");
      const shown = h("b", {}, figure(value, measure.share));
      return h("div", { class: "bar" }, h("small", {}, label), track, shown);
    });
    const same = measure.values[0] === measure.values[1];
    const verdict = measure.real
      ? badge("real", t("Real difference"))
      : badge("luck", same ? t("No difference") : t("Could be luck"));
    return h("tr", {},
      h("th", { scope: "row" }, measureName(measure, cooperative)),
      h("td", {}, bars), compared && h("td", {}, verdict));
  });
  return h("table", { class: compared ? "measures compared" : "measures" }, h("tbody", {}, rows));
}

function targets(found, compared) {
  const states = { met: `✓ ${t("Met")}`, missed: `✕ ${t("Missed")}`, unclear: t("Too close to call") };
  const rows = found.targets.map((target) => {
    const last = target.results.at(-1);
    const notes = [
      `${measureName(last, found.cooperative)}: ${wanted(target, last.share)}`,
      target.bots && t("Played by these bots: {bots}", target),
      target.own_settings && t("Played with this target’s own settings"),
    ];
    const cell = (one) => h("td", {},
      h("b", {}, figure(one.value, one.share)), badge(one.state, states[one.state]),
      one.name !== last.name && h("small", {}, one.piece));
    return h("tr", {},
      h("th", { scope: "row" }, h("b", {}, kitWord(target.title)), notes.map((note) => note && h("small", {}, note))),
      target.results.map(cell));
  });
  const heads = [t("Target"), ...(compared ? [t("Before"), t("After")] : [t("Result")])];
  const unclear = found.targets.some((target) => target.results.some((one) => one.state === "unclear"));
  return [
    h("h3", {}, t("Is it still the game that its author wanted?")),
    h("table", { class: "targets" },
      h("thead", {}, h("tr", {}, heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, rows)),
    unclear && h("p", { class: "quiet" }, t("To settle what is too close to call, play more games.")),
  ];
}
