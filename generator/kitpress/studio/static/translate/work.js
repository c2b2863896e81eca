// One language of one kit, as the server has it and as it is being changed.
// It fires "change" for any change, "read" when the files were read, and "saved" with a text's id.

import { connection, get, pathOf, post } from "../api.js";
import { Drafts } from "../kept.js";
import { inTurns } from "../turns.js";

export class Work extends EventTarget {
  units = new Map();
  faults = new Map();
  notes = {};
  isLost = false;
  trouble = []; // why the last thing that was tried failed
  history = { undo: [], redo: [] }; // a step is a list of { old, new } units, or a draft that was given up
  // A draft has its `text`, the `source` and translation that it is `based_on`, and, once it is
  // finished and only waits for the server, the `state` to save it in.
  drafts;
  #queue = inTurns();

  constructor(kit, language, signal) {
    super();
    this.kit = kit;
    this.address = `/api/kits/${pathOf(kit)}/translations/${pathOf(language)}`;
    this.signal = signal;
  }

  async open() {
    await this.#read();
    this.drafts = new Drafts(`translate/${this.kit}/${this.target.tag}`);
    const on = (name, act) => connection.addEventListener(name, act, { signal: this.signal });
    on("changed", ({ detail }) => detail.includes(this.kit) && this.refresh());
    on("lost", () => (this.isLost = true));
    on("back", () => {
      if (!this.isLost) return;
      Object.assign(this, { isLost: false, revision: null }); // anything may have changed meanwhile
      this.refresh();
    });
    this.#saveFinished();
  }

  refresh() {
    this.#inTurn(() => this.#read());
    return this.#saveFinished();
  }

  textOf(id) {
    return (this.drafts.get(id) ?? this.units.get(id)).text;
  }

  hasConflict(id) {
    const draft = this.drafts.get(id), unit = this.units.get(id);
    return !!draft && (unit?.source !== draft.source || ![draft.based_on, draft.text].includes(unit.text));
  }

  type(id, text, state = null) {
    const unit = this.units.get(id);
    if (text === unit.text && !state) this.drafts.delete(id);
    else this.drafts.set(id, { based_on: unit.text, source: unit.source, ...this.drafts.get(id), text, state });
    this.changed();
  }

  // Half a sentence must not be printed, so a text is saved only when the translator has finished it.
  finish(id, state = null) {
    const draft = this.drafts.get(id);
    if (!this.units.has(id) || !(state ? this.textOf(id) || draft : draft)) return;
    this.type(id, this.textOf(id), state ?? draft.state ?? "draft");
    return this.#saveFinished();
  }

  keepMine(id) {
    const { text, source } = this.units.get(id);
    this.drafts.set(id, { ...this.drafts.get(id), based_on: text, source });
    return this.finish(id, "draft");
  }

  giveUp(id) {
    this.remember({ id, draft: this.drafts.get(id) });
    this.drafts.delete(id);
    this.changed();
  }

  remember(step) {
    this.history = { undo: [...this.history.undo, step], redo: [] };
  }

  // `way` is "undo" or "redo". Gives the id of a text that it changed.
  retrace(way) {
    return this.#inTurn(async () => {
      const step = this.history[way].pop();
      if (!step) return null;
      if (step.draft) {
        this.drafts.set(step.id, step.draft);
        return step.id;
      }
      const edits = step.map(({ old: { id, source, text, state, previous, comment, review, receipts }, new: now }) =>
        ({ id, source, text, state, previous, comment, review, receipts, based_on: now.text }));
      const undone = await this.#save(edits, true).catch((refusal) => {
        if (refusal.status !== 409) this.history[way].push(step);
        throw refusal;
      });
      this.history[way === "undo" ? "redo" : "undo"].push(undone);
      this.dispatchEvent(new Event("read"));
      return step[0].old.id;
    });
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  #saveFinished() {
    return this.#inTurn(async () => {
      for (const [id, draft] of [...this.drafts]) {
        if (!draft.state || this.hasConflict(id)) continue;
        try {
          const step = await this.#save([{ id, ...draft }]);
          if (JSON.stringify(step[0].old) !== JSON.stringify(step[0].new)) this.remember(step);
        } catch (refusal) {
          if (refusal.status !== 409) throw refusal;
          await this.#read(); // and now the conflict shows
          continue;
        }
        const newer = this.drafts.get(id), { text } = this.units.get(id);
        if (newer === draft) this.drafts.delete(id);
        else if (newer) this.drafts.set(id, { ...newer, based_on: text });
        this.dispatchEvent(new CustomEvent("saved", { detail: id }));
      }
    });
  }

  async #save(edits, undoing = false) {
    const { units, faults } = await post(`${this.address}/save`, { edits, undoing, reviewer: this.reviewer });
    this.trouble = [];
    return units.map((saved) => {
      const old = this.units.get(saved.id);
      const isRetyped = this.drafts.has(saved.id) && this.textOf(saved.id) !== saved.text;
      if (!isRetyped) this.faults.set(saved.id, faults);
      return { old, new: this.units.set(saved.id, { ...old, ...saved }).get(saved.id) };
    });
  }

  async #read() {
    const { units, ...about } = await get(this.address);
    const isSame = about.revision === this.revision
      && JSON.stringify(units) === JSON.stringify([...this.units.values()]);
    Object.assign(this, about, { units: new Map(units.map((unit) => [unit.id, unit])), trouble: [] });
    if (!isSame) this.dispatchEvent(new Event("read"));
  }

  #inTurn(task) {
    const failed = (refusal) => {
      if (!refusal.diagnostics) reportError(refusal);
      else if (refusal.status) this.trouble = refusal.diagnostics; // the app's frame reports a stopped server
    };
    return this.#queue(() => task().catch(failed).finally(() => this.changed()));
  }
}
