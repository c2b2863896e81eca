// Translate. The address is #translate, then #translate/<kit>/<language>, and after that
// the name of an open panel, or text/<id>.

import { fill, h } from "../dom.js";
import { madeGames } from "../places.js";
import { linkProblems } from "../problems.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";
import { showDesk } from "./desk.js";
import { showStart } from "./start.js";
import { Work } from "./work.js";

export async function show(page, leaving) {
  const [, kit, language] = location.hash.split("/").map(decodeURIComponent);
  page.className = "translate";
  if (!language) return showStart(page, leaving);

  const opening = t("Laying the game out…");
  const title = h("h1", {}, t("Translate"));
  const bar = h("progress", { "aria-label": opening });
  fill(page, title, h("p", { class: "row", role: "status" }, opening, bar));
  const work = new Work(kit, language, leaving);
  try {
    await work.open();
  } catch (refusal) {
    if (!refusal.diagnostics) throw refusal;
    const editorOf = await madeGames();
    linkProblems(() => editorOf(kit), leaving);
    const back = h("a", { href: "#translate" }, t("Other games and languages"));
    return fill(page, title, h("div", { role: "alert" }, problems(refusal.diagnostics)), back);
  }
  if (leaving.aborted) return;
  const showStep = showDesk(page, work);
  function turn() {
    const [, nowKit, nowLanguage, ...step] = location.hash.split("/").map(decodeURIComponent);
    if (nowKit !== kit || nowLanguage !== language) return false;
    showStep(...step);
    return true;
  }
  turn();
  return turn;
}
