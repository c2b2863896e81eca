// The real card or paragraph, drawn again as fast as the server can answer.

import { post } from "../api.js";
import { fill, h, svgSource } from "../dom.js";
import { worded } from "../remedies.js";
import { latestOnly, pause } from "../turns.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";
import { part } from "./row.js";

const NO_SPACE = "{nospace}";
const PAUSE = 150; // ms without a key, before the other cards that have this text are checked

export function livePreview(work, onShape) {
  const picture = h("img", { alt: t("The text as it will be printed"), hidden: true });
  const verdict = h("p", { class: "fit" }), elsewhere = h("div"), advice = h("div", { class: "advice" });
  const element = h("aside", { class: "preview", "aria-label": t("As it will be printed") },
    h("div", { class: "stage" }, picture, verdict), elsewhere, advice);
  const showAdvice = part(advice, (lines) => lines.filter(Boolean).map((line) => h("p", {}, line)));
  const card = latestOnly(draw);
  let current;

  function show(id, ids) {
    const typed = Object.fromEntries(ids.map((own) => [own, work.textOf(own)]));
    current = id;
    const { room, terms = {}, cautions = [] } = work.notes[id] ?? {}, { comment } = work.units.get(id);
    showAdvice([
      room && t("There is room for about {room} characters.", { room }),
      ...cautions.map((kind) => ({
        joins: t("This joins other words, and the spaces around it are added for you. Type {mark} at an end that must have none.", { mark: NO_SPACE }),
        letter: t("This letter marks an option on the cards. Leave it empty to keep it."),
        "one-line": t("It is set on one line, so keep it short."),
      })[kind]),
      ...Object.entries(terms).map(([term, word]) => t("Glossary: {term} = {word}", { term, word })),
      comment && t("Translator's comment: {comment}", { comment }),
    ]);
    card.ask({ id, typed });
  }

  async function draw(asked, isLatest) {
    try {
      const first = await post(`${work.address}/preview`, asked);
      paint(asked, first, !first.unchecked);
      if (!first.unchecked) return;
      await pause(PAUSE);
      if (isLatest()) paint(asked, await post(`${work.address}/preview`, { ...asked, everywhere: true }), true);
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal;
      picture.hidden = true; // an old picture would show words that are no longer there
      fill(verdict, worded(refusal.diagnostics[0]).cause).className = "fit";
    }
  }

  function paint({ id, typed }, { kind, svg, faults }, isThorough) {
    if (id !== current) return;
    picture.hidden = !svg;
    if (svg) picture.src = svgSource(svg);
    const isTooLong = faults.some(({ code }) => code === "text-overflow");
    const isFaulty = faults.some(({ severity }) => severity === "error");
    const [look, words] =
      isTooLong ? ["bad", t("It does not fit.")]
      : isFaulty ? ["bad", t("It cannot be printed like this.")]
      : !typed[id].trim() ? ["", t("Type, and see it here.")]
      : kind === "alone" ? ["", t("Shown by itself. Its place depends on what is printed.")]
      : ["good", isThorough || !verdict.classList.contains("bad") ? t("It fits.") : null];
    if (words) fill(verdict, words).className = `fit ${look}`;
    const others = faults.filter((one) => !(one.id in typed) && (one.severity === "error" || one.code === "not-nastaliq"));
    fill(elsewhere, problems(others));
    for (const own of Object.keys(typed)) work.faults.set(own, faults.filter((one) => one.id === own));
    onShape(["passage", "alone"].includes(kind));
    work.changed();
  }

  return { element, show, forget: card.forget };
}
