// One of the games that the bots played, a turn at a time, on the real board.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { kept } from "../kept.js";
import { field, problems, select } from "../widgets.js";
import { kitWord, t } from "../words.js";
import { figure } from "./figures.js";

const svgAddress = (text) => URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));

// The game and turn that are shown are kept under the name `keptAs`.
export function sampleGame(found, keptAs) {
  const cards = h("div", { class: "drawn" }), key = h("p", { class: "quiet", hidden: true },
    t("Arrows show moves. An outline shows a place that this turn names."));
  const place = kept.get(keptAs), isSame = place?.run === found.run;
  const picture = h("img", { alt: "" }), sketch = h("pre", { hidden: true });
  const title = h("h3"), told = h("div"), faults = h("div", { role: "alert" });
  const slider = h("input", { type: "range", min: 0, max: 0, value: 0, "aria-label": t("Turn"),
    oninput: () => go(+slider.value) });
  let game = isSame ? place.game : `${found.endings.length - 1}/${found.endings.at(-1)[0].game}`;
  let step = isSame ? place.step : 0, last = step, busy = false;

  // While one picture is on its way, further presses only move the goal.
  async function go(wanted) {
    slider.value = step = Math.min(Math.max(wanted, 0), last);
    if (busy) return;
    busy = true;
    try {
      for (let shown; shown !== `${game}/${step}`; ) {
        shown = `${game}/${step}`;
        const turn = await get(`/api/playtests/${found.run}/${shown}`);
        if (shown.startsWith(`${game}/`)) draw(turn);
      }
      fill(faults);
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal;
      fill(faults, problems(refusal.diagnostics));
    } finally {
      busy = false;
    }
  }

  function draw(turn) {
    slider.max = last = turn.last;
    slider.value = step;
    kept.set(keptAs, { run: found.run, game, step });
    fill(title, turn.turn ? t("Turn {turn} of {turns}", turn) : t("Set-up"));
    slider.setAttribute("aria-valuetext", title.textContent);
    told.lang = turn.language;
    fill(told,
      turn.passages.length
        ? turn.passages.map(({ text, is_effect }) => h("p", { class: is_effect ? "narration effect" : "narration" }, text))
        : h("p", { class: "narration", lang: document.documentElement.lang }, t("The board is laid out.")),
      turn.ending && h("p", { class: "headline" }, turn.ending),
      h("ul", { class: "quiet" }, turn.notes.map((note) => h("li", {}, note))));
    for (const old of [picture, ...cards.children]) URL.revokeObjectURL(old.src);
    if (turn.picture) picture.src = svgAddress(turn.picture);
    fill(cards, turn.cards.map((card) => h("img", { src: svgAddress(card), alt: t("A card from this turn") })));
    (turn.picture ? told : sheet).insertBefore(cards, turn.picture ? told.lastChild : sheet.firstChild);
    key.hidden = !turn.picture;
    picture.alt = t("The board: {turn}", { turn: title.textContent });
    picture.hidden = !turn.picture;
    fill(sketch, turn.sketch).hidden = !turn.sketch;
  }

  function onKey(event) {
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.target.matches("select, input")) return;
    event.preventDefault();
    go(to);
  }

  const games = found.endings.flatMap((endings, version) => endings.map((ending) => {
    const words = { ending: kitWord(ending.name), share: figure(ending.share, true) };
    const when = found.endings.length > 1 ? `${version ? t("After") : t("Before")}: ` : "";
    return [`${version}/${ending.game}`, when + t("“{ending}” ({share} of games)", words)];
  }));
  function choose(chosen) {
    [game, last] = [chosen, 0];
    go(0);
  }
  const turn = (by, label, kind) =>
    h("button", { type: "button", class: kind, "data-repeats": true, onclick: () => go(step + by) }, label);
  const sheet = h("div", { class: "sheet" }, picture, sketch, key);
  go(step);
  return h("section", { class: "panel sample", tabindex: -1, onkeydown: onKey },
    sheet,
    h("div", {},
      h("h2", {}, t("Watch a game")),
      field(t("A game with this ending"), select(games, game, choose)),
      h("div", { class: "row" }, turn(-1, t("Previous")), slider, turn(1, t("Next"), "primary")),
      h("p", { class: "quiet" }, t("The left and right arrow keys work too.")),
      faults,
      h("div", { "aria-live": "polite" }, title, told)));
}
