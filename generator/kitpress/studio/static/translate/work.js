// One language of one kit, as the server has it and as it is being changed.
// It fires "change" for any change, "read" when the files were read, and "saved" with a text's id.

import { action, connection, get, pathOf, post } from "../api.js";
import { inShort, saveInTime } from "../history.js";
import { Drafts } from "../kept.js";
import { inSavingTurn } from "../turns.js";
import { t } from "../words.js";

export class Work extends EventTarget {
  units = new Map();
  faults = new Map();
  notes = {};
  isLost = false;
  trouble = []; // why the last thing that was tried failed
  // A draft has its `text`, the `source` and translation that it is `based_on`, and, once it is
  // finished and only waits for the server, the `state` to save it in.
  drafts;
  #typing = new Map(); // by id: the action that lasts until the text is saved

  constructor(kit, language, signal) {
    super();
    this.kit = kit;
    this.address = `/api/kits/${pathOf(kit)}/translations/${pathOf(language)}`;
    this.signal = signal;
  }

  async open() {
    await inSavingTurn(() => this.#read());
    this.drafts = new Drafts(`translate/${this.kit}/${this.target.tag}`);
    const on = (name, act) => connection.addEventListener(name, act, { signal: this.signal });
    on("changed", ({ detail }) => detail.includes(this.kit) && this.refresh());
    on("seen", () => this.drafts.dropSettled() && this.refresh());
    saveInTime(() => this.#saveFinished(), () => this.drafts.size > 0, this.signal);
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
    return !!draft && (unit?.source !== draft.source || ![draft.based_on, draft.text, ...draft.sent ?? []].includes(unit.text));
  }

  type(id, text, state = null) {
    const unit = this.units.get(id), draft = this.drafts.get(id);
    const did = this.#actionOn(id, text === unit.text && state);
    // A save that is under way will change the text, so going back to the old one is a change too.
    if (text === unit.text && !state && !draft?.sent?.length) this.drafts.delete(id, did);
    else this.drafts.set(id, { based_on: unit.text, source: unit.source, ...draft, text, state, did }, did);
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
    this.drafts.set(id, { ...this.drafts.get(id), based_on: text, source }, this.#actionOn(id));
    return this.finish(id, "draft");
  }

  giveUp(id) {
    this.drafts.delete(id, action(t("Discard what I typed")));
    this.#typing.delete(id);
    this.changed();
  }

  #actionOn(id, isOnlyMarked = false) {
    const words = inShort(this.units.get(id).source);
    const name = isOnlyMarked ? t("Change the mark on “{words}”", { words }) : t("Translate “{words}”", { words });
    if (!this.#typing.has(id)) this.#typing.set(id, action(name));
    return this.#typing.get(id);
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  #saveFinished() {
    return this.#inTurn(async () => {
      for (const id of [...this.drafts.keys()]) {
        const draft = this.drafts.get(id);
        if (!draft?.state || this.hasConflict(id)) continue;
        const { source, state, sent = [], did = this.#actionOn(id) } = draft;
        this.drafts.set(id, Object.assign(draft, { sent: [...new Set([...sent, draft.text])] }), did);
        try {
          await this.#save([{ id, source, state, text: draft.text, based_on: this.units.get(id).text }], did);
        } catch (refusal) {
          if (refusal.status !== 409) throw refusal;
          await this.#read(); // and now the conflict shows
          continue;
        }
        const newer = this.drafts.get(id), { text } = this.units.get(id);
        if (newer === draft) this.drafts.delete(id, did);
        else if (newer) this.drafts.set(id, { ...newer, based_on: text, sent: [] }, did);
        if (!this.drafts.has(id)) this.#typing.delete(id);
        this.dispatchEvent(new CustomEvent("saved", { detail: id }));
      }
    });
  }

  async #save(edits, did) {
    const { units, faults } = await post(`${this.address}/save`, { edits, reviewer: this.reviewer }, did);
    this.trouble = [];
    for (const saved of units) {
      const old = this.units.get(saved.id);
      const isRetyped = this.drafts.has(saved.id) && this.textOf(saved.id) !== saved.text;
      if (!isRetyped) this.faults.set(saved.id, faults);
      this.units.set(saved.id, { ...old, ...saved });
    }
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
    return inSavingTurn(() => task().catch(failed).finally(() => this.changed()));
  }
}
