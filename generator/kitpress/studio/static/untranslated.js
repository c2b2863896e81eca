// Says when a game is refused because the user's own questions are not translated, and offers both ways out.

import { pathOf, post } from "./api.js";
import { fill, h } from "./dom.js";
import { problems } from "./problems.js";
import { languageName, t } from "./words.js";

// `area` shows the refusal. `order` is what was asked for.
export async function explainUntranslated(area, diagnostics, kit, order, onUnticked) {
  const refusal = area.querySelector("[role=alert]"), name = pathOf(kit);
  if (!diagnostics.some(({ code }) => /^(missing|stale)-translation$/.test(code))) return;
  const choice = { language: order.language, variant: order.variant, topics: order.topics, pictures_only: order.pictures_only };
  const { questions = [] } = await post(`/api/kits/${name}/untranslated`, choice).catch(() => ({}));
  if (!questions.length || !refusal.isConnected) return;
  const [{ language, text }] = questions, ids = questions.map(({ id }) => id), trouble = h("div");
  const untick = () => post(`/api/banks/kits/${name}/pick`, { ids, picked: false }, t("Untick the questions that are not translated"))
    .then(onUnticked, (failure) => fill(trouble, problems(failure.diagnostics)));
  const isTold = ({ code, subject }) => code.endsWith("-translation") && ids.includes(subject?.id?.split(".")[1]);
  fill(refusal,
    h("div", { class: "deck-doubt" },
      h("p", {}, t("You added questions that are not translated into {language} yet. The game cannot be printed in {language} until you translate them or leave them out.", { language: languageName(language) })),
      h("ul", {}, questions.map(({ words }) => h("li", {}, h("bdi", {}, words.replace(/\{\/?[a-z]+\}/g, "").replace(/\{.*?\}/g, "…"))))),
      h("p", { class: "row" },
        h("a", { class: "button primary", href: `#translate/${name}/${language}/text/${encodeURIComponent(text)}` }, t("Translate them")),
        h("button", { type: "button", onclick: untick }, t("Untick them"))),
      h("small", {}, t("A question that is not ticked is left out in every language. You can tick it again in “Make a deck”.")), trouble),
    problems(diagnostics.filter((found) => !isTold(found))));
}
