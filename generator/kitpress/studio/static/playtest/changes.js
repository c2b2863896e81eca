// What has been changed, whether the kit allows it, and keeping it.

import { action, post } from "../api.js";
import { fill, h } from "../dom.js";
import { kept } from "../kept.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";

export function describe({ name, was, value }) {
  const word = (own) => ({ yes: t("yes"), no: t("no"), "": "?" })[own] ?? own;
  return h("span", {}, h("bdi", {}, name), ": ", h("b", {}, `${word(was)} → ${word(value)}`));
}

// `page` gives the `drafts` and the kit's `path`, and is told to `reload` them or that they are `edited`.
export function changeList(page) {
  const list = h("div"), faults = h("div", { role: "alert" });
  const news = h("p", { role: "status", tabindex: -1 });
  const button = (label, onclick, more) => h("button", { type: "button", onclick, ...more }, label);
  const keepButton = button(t("Keep in the kit"), keep), earlierButton = button(t("Try the earlier numbers"), tryEarlier);
  let saving = false;

  function entry([path, change]) {
    const { drafts } = page, theirs = drafts.inKit(path);
    const settle = (act) => () => {
      act();
      page.edited();
      fill(news).focus(); // the button is gone
    };
    const drop = settle(() => drafts.drop(path, action(t("Put back {name}", change))));
    if (theirs === change.was) {
      const label = t("Put back {name}", change);
      return h("li", {}, describe(change), button(t("Put back"), drop, { "aria-label": label }));
    }
    const mine = settle(() => drafts.set(path, change.value, theirs));
    return h("li", { class: "conflict" }, describe(change),
      theirs === undefined
        ? [h("p", {}, t("This number is no longer in the kit.")), button(t("Put back"), drop)]
        : [h("p", { role: "alert" }, t("Meanwhile, this was changed to {theirs} somewhere else.", { theirs })),
          button(t("Use mine: {value}", change), mine),
          button(t("Use theirs: {theirs}", { theirs }), drop)]);
  }

  function show() {
    const { entries, conflicts, key } = page.drafts;
    fill(list, entries.length
      ? h("ul", { class: "changes" }, entries.map(entry))
      : h("p", { class: "quiet" }, t("Nothing is changed yet. Type a new number, or play the game as it is.")));
    keepButton.hidden = !entries.length;
    keepButton.disabled = saving || conflicts.length > 0;
    earlierButton.hidden = !kept.get(`${key}:undo`, []).length;
  }

  function explain(diagnostics) {
    const lead = diagnostics.some(isAboutTheKit) && t("The game does not work with these numbers.");
    const nameOf = (path) => page.drafts.numbers.get(path)?.name;
    const named = diagnostics.map((one) =>
      ({ ...one, about: nameOf(pathIn(one)), remedies: one.remedies?.map((own) => ({ ...own, name: own.name ?? nameOf(own.path) })) }));
    fill(faults, lead && h("p", {}, h("b", {}, lead)), problems(named, 4));
    return diagnostics.map(pathIn);
  }

  async function keep() {
    const { drafts, path } = page, changes = structuredClone(drafts.typed);
    const did = action(t("Keep in the kit: {names}", { names: Object.values(changes).map(({ name }) => name).join(", ") }));
    saving = true;
    show();
    fill(news, t("Checking that the kit still prints…")).focus();
    try {
      await kept.send();
      const saved = await post(`${path}/numbers`, drafts.request(changes), did);
      for (const [at, { value }] of Object.entries(changes)) if (drafts.valueOf(at) === value) drafts.drop(at, did);
      await page.reload();
      fill(news, t("Kept in {folder}. The cards and the rulebook now print these numbers.", saved));
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal;
      fill(news, t("Nothing was changed in the kit."));
      if (refusal.status === 409) return page.reload();
      page.refused(refusal.diagnostics);
    } finally {
      saving = false;
      show();
    }
  }

  // The first release kept, for each change of numbers, the change that would put the old ones back.
  function tryEarlier() {
    const name = `${page.drafts.key}:undo`, earlier = kept.get(name), did = action(t("Try the earlier numbers"));
    page.drafts.add({ ...earlier.pop(), ...page.drafts.typed }, did);
    kept.set(name, earlier, did);
    page.reload();
  }

  const quiet = () => saving || fill(news);
  return { list, faults, news, buttons: [keepButton, earlierButton], show, explain, quiet };
}

// Rather than about the server or the disk.
export function isAboutTheKit({ code, file }) {
  return Boolean(code) && code !== "cannot-write" && file !== "the studio";
}

// The number that a diagnostic is about, if it is a typed one.
function pathIn(diagnostic) {
  return diagnostic.option?.name === "settings" ? diagnostic.option.value.split("=")[0] : undefined;
}
