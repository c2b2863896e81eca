// What has been changed, whether the kit allows it, and keeping it or taking it back.

import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";
import { reversed } from "./drafts.js";

export function describe({ name, was, value }) {
  const word = (own) => ({ yes: t("yes"), no: t("no"), "": "?" })[own] ?? own;
  return h("span", {}, h("bdi", {}, name), ": ", h("b", {}, `${word(was)} → ${word(value)}`));
}

// `page` gives the `drafts` and the kit's `path`, and is told to `reload` them or that they are `edited`.
export function changeList(page) {
  const list = h("div"), faults = h("div", { role: "alert" });
  const news = h("p", { role: "status", tabindex: -1 });
  const button = (label, onclick, more) => h("button", { type: "button", onclick, ...more }, label);
  const keepButton = button(t("Keep in the kit"), keep), undoButton = button(t("Undo"), undo);
  let saving = false;

  function entry([path, change]) {
    const { drafts } = page, theirs = drafts.inKit(path);
    const settle = (act) => () => {
      act();
      page.edited();
      fill(news).focus(); // the button is gone
    };
    const drop = settle(() => drafts.drop(path));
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
    const { entries, conflicts, undos } = page.drafts;
    fill(list, entries.length
      ? h("ul", { class: "changes" }, entries.map(entry))
      : h("p", { class: "quiet" }, t("Nothing is changed yet. Type a new number, or play the game as it is.")));
    keepButton.hidden = !entries.length;
    keepButton.disabled = saving || conflicts.length > 0;
    undoButton.hidden = !undos.length;
    undoButton.disabled = saving;
  }

  function explain(diagnostics) {
    const lead = diagnostics.some(isAboutTheKit) && t("The game does not work with these numbers.");
    const named = diagnostics.map((one) => {
      const name = page.drafts.numbers.get(pathIn(one))?.name;
      return name ? { ...one, message: `${name}: ${one.message.replace(`${pathIn(one)} `, "")}` } : one;
    });
    fill(faults, lead && h("p", {}, h("b", {}, lead)), problems(named, 4));
    return diagnostics.map(pathIn);
  }

  async function save(changes, onSaved) {
    const { drafts, path } = page;
    saving = true;
    show();
    fill(news, t("Checking that the kit still prints…")).focus();
    try {
      const saved = await post(`${path}/numbers`, drafts.request(changes));
      await page.reload();
      fill(news, onSaved(drafts, saved));
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal;
      fill(news, t("Nothing was changed in the kit."));
      if (refusal.status === 409) return page.reload().then(() => refusal);
      page.refused(refusal.diagnostics);
    } finally {
      saving = false;
      show();
    }
  }

  function keep() {
    const changes = structuredClone(page.drafts.typed);
    return save(changes, (drafts, saved) => {
      drafts.undos = [...drafts.undos, reversed(changes)];
      return t("Kept in {folder}. The cards and the rulebook now print these numbers.", saved);
    });
  }

  async function undo() {
    const { undos, key } = page.drafts, changes = undos.pop();
    const conflict = await save(changes, (drafts) => {
      drafts.undos = undos;
      return [t("Undone:"), Object.values(changes).map((change) => [" ", describe(change), "."])];
    });
    if (!conflict || page.drafts.key !== key) return;
    page.drafts.undos = undos; // it becomes a change like any other, for the user to settle
    page.drafts.add({ ...changes, ...page.drafts.typed });
    page.edited();
  }

  const quiet = () => saving || fill(news);
  return { list, faults, news, buttons: [keepButton, undoButton], show, explain, quiet };
}

// Rather than about the server or the disk.
export function isAboutTheKit({ code, file }) {
  return Boolean(code) && code !== "cannot-write" && file !== "the studio";
}

// The number that a diagnostic is about, if it is a typed one.
function pathIn(diagnostic) {
  return diagnostic.option?.name === "settings" ? diagnostic.option.value.split("=")[0] : undefined;
}
