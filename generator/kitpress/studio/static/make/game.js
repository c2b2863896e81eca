// The game that is being edited. Each change is saved after a pause, and kept as a draft until then.

import { action, connection, get, post } from "../api.js";
import { saveInTime } from "../history.js";
import { Drafts } from "../kept.js";
import { inSavingTurn } from "../turns.js";
import { gamePath } from "./kinds.js";

const PAUSE = 400; // ms

export const isFilled = (message) => Object.values(message).some((text) => text.trim());

// It says "edited", "saved" (once everything is), "refused" (see `refusal`) and, when its files were changed elsewhere, "replaced".
export class Game extends EventTarget {
  #drafts = new Drafts("game-drafts");
  #waiting = null; // the action whose changes are not saved yet
  #last = {};
  #timer;
  #sent = null; // the content of a save whose answer has not come

  static async open(name, leaving) {
    const game = Object.assign(new Game(), { name, path: gamePath(name) });
    await inSavingTurn(() => game.#load());
    const draft = game.#drafts.get(name);
    if (draft && JSON.stringify(draft.content) === JSON.stringify(game.content)) game.#drafts.delete(name);
    else if (draft) Object.assign(game, { content: draft.content, revision: draft.revision }).#waiting = action(draft.step);
    game.#sent = draft?.sent ?? null;
    saveInTime(() => game.save(), () => Boolean(game.#waiting), leaving);
    connection.addEventListener("changed", ({ detail }) => detail.includes(name) && game.#look(), { signal: leaving });
    connection.addEventListener("seen", () => game.refusal?.status === 0 && game.save(), { signal: leaving });
    return game;
  }

  async #load() {
    Object.assign(this, await get(this.path));
  }

  #look() {
    inSavingTurn(async () => {
      if (this.#waiting || (await get(`${this.path}/revision`)).revision === this.revision) return;
      const now = await get(this.path);
      if (this.#waiting) return;
      Object.assign(this, now).dispatchEvent(new Event("replaced"));
    }).catch(() => {});
  }

  // `change` is given the content. `did` is an action, or a name for one.
  // Changes with the same `run`, such as the keys typed in one box, are one step to undo.
  edit(did, change, run = null) {
    if (!run || run !== this.#last.run) {
      if (this.#timer) this.save();
      this.#last = { run, did: typeof did === "string" ? action(did) : did };
    }
    change(this.content);
    this.#waiting = this.#last.did;
    this.#keepDraft();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), run ? PAUSE : 0);
    this.dispatchEvent(new Event("edited"));
  }

  #keepDraft() {
    this.#drafts.set(this.name, { revision: this.revision, content: this.#filled(), step: this.#waiting.name, sent: this.#sent });
  }

  // After a reload in the middle of a save, the files have changed, but only by that save.
  async #send(content, did) {
    if (this.#sent) {
      const now = await get(this.path);
      if (JSON.stringify(now.content) === JSON.stringify(this.#sent)) this.revision = now.revision;
    }
    this.#sent = content;
    if (this.#waiting) this.#keepDraft();
    const answer = await post(this.path, { revision: this.revision, content }, did);
    this.#sent = null;
    return answer;
  }

  #filled() {
    return structuredClone({ ...this.content, messages: this.content.messages?.filter(isFilled) ?? null });
  }

  // Resolves to whether everything is saved.
  save() {
    const did = this.#waiting, content = did && this.#filled();
    clearTimeout(this.#timer);
    this.#timer = null;
    return inSavingTurn(async () => {
      if (!did || !this.#waiting) return !this.refusal;
      try {
        Object.assign(this, await this.#send(content, did), { refusal: null });
      } catch (refusal) {
        if (!refusal.diagnostics) throw refusal;
        Object.assign(this, { refusal }).dispatchEvent(new Event("refused"));
        return false;
      }
      if (JSON.stringify(content) === JSON.stringify(this.#filled())) {
        this.#waiting = null;
        this.#drafts.delete(this.name);
        this.dispatchEvent(new Event("saved"));
      } else {
        this.#keepDraft();
      }
      return true;
    });
  }

  async keepMine() {
    this.revision = (await get(this.path)).revision;
    await this.save();
  }

  async dropMine() {
    this.#waiting = this.refusal = null;
    this.#drafts.delete(this.name);
    await inSavingTurn(() => this.#load());
    this.dispatchEvent(new Event("replaced"));
  }

  picture(name) {
    return `${this.path}/picture?name=${encodeURIComponent(name)}`;
  }
}
