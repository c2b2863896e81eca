// An open deck: what its files say, and what is typed but not yet in them.
// Its events are "state" (the files), "draft", "chosen" (the open question), "look",
// "game" (the files of the kit that the cards are for) and "trouble".

import { action, connection, get, pathOf, post, session } from "../api.js";
import { saveInTime } from "../history.js";
import { kept } from "../kept.js";
import { inSavingTurn } from "../turns.js";
import { draftsOf, FACTS, lack } from "./drafts.js";
import { changeName, typingName } from "./step-names.js";

const PAUSE = 600, WATCH = 1500; // ms

export class Bank extends EventTarget {
  drafts; // each has `value` and `base`, and perhaps `sent`, `did` and the server's `refusal`
  chosen = null;
  trouble = [];
  #timer;
  #typing = new Map(); // by id: the action that lasts until the next pause

  constructor(address, games, leaving) {
    super();
    const [kind, name] = address.split("/");
    Object.assign(this, { address, name, games, leaving, path: `/api/banks/${pathOf(address)}` });
    this.kit = kind === "kits" ? games.find((kit) => kit.name === name) : null;
  }

  on(names, listener) {
    for (const name of names.split(" ")) this.addEventListener(name, ({ detail }) => listener(detail));
  }

  emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  async open() {
    this.#take(await inSavingTurn(() => get(this.path)));
    this.drafts = draftsOf(this.address);
    this.save(); // what a reload has interrupted, even if the user has already gone on to another page
    if (this.leaving.aborted) return;
    const usual = { game: this.kit?.name ?? null, language: null, card: session.usual_card, answers: "face" };
    this.look = { ...usual, ...kept.get(`look:${this.address}`) };
    if (!this.games.some((kit) => kit.name === this.look.game)) this.look.game = usual.game;
    saveInTime(() => this.save(), () => [...this.drafts.keys()].some((id) => this.#isReady(id)), this.leaving);
    const watch = setInterval(() => this.#catchUp(), WATCH);
    this.leaving.addEventListener("abort", () => clearInterval(watch));
    const onChanged = ({ detail }) => detail.includes(this.look.game) && this.emit("game");
    connection.addEventListener("changed", onChanged, { signal: this.leaving });
  }

  saved(id) {
    return id === FACTS ? this.state.facts : this.questions.get(id) ?? null;
  }

  shown(id) {
    return this.drafts.get(id)?.value ?? this.saved(id);
  }

  ids() {
    return [...new Set([...this.questions.keys(), ...this.drafts.keys()])].filter((id) => id !== FACTS);
  }

  choose(id, { focus = false } = {}) {
    this.chosen = id;
    this.emit("chosen", { focus });
  }

  setLook(name, value) {
    this.look[name] = value;
    kept.set(`look:${this.address}`, this.look);
    this.emit("look");
  }

  type(id, value, did) {
    const draft = this.drafts.get(id), base = draft ? draft.base : this.saved(id);
    const refusal = draft?.refusal?.status === 409 ? draft.refusal : null; // until the user settles it
    this.setDraft(id, { value: structuredClone(value), base, refusal, sent: draft?.sent }, did);
  }

  // Without `did`, this is more typing, or else the user gives up the draft.
  setDraft(id, draft, did = draft ? this.#typing.get(id) : null) {
    did ??= action(typingName(id, this.shown(id), draft?.value));
    if (draft) this.drafts.set(id, Object.assign(draft, { did }), did);
    else this.drafts.delete(id, did);
    if (draft) this.#typing.set(id, did);
    else this.#typing.delete(id);
    clearTimeout(this.#timer);
    if (!this.leaving.aborted) this.#timer = setTimeout(() => this.save(), PAUSE);
    this.emit("draft", id);
  }

  save() {
    clearTimeout(this.#timer);
    return inSavingTurn(async () => {
      for (const id of [...this.drafts.keys()]) {
        if (this.#isReady(id)) await this.#send(id, this.drafts.get(id));
        else this.#typing.delete(id);
      }
    });
  }

  #isReady(id) {
    const draft = this.drafts.get(id);
    return Boolean(draft) && !draft.refusal?.status && (id === FACTS || !lack(draft.value));
  }

  async #send(id, draft) {
    const { value, base, sent = [] } = draft, did = draft.did ?? action(typingName(id, base, value));
    const isNew = JSON.stringify(sent.at(-1)) !== JSON.stringify(value);
    this.drafts.set(id, Object.assign(draft, { did, sent: isNew ? [...sent, value] : sent }), did);
    this.#typing.set(id, did);
    try {
      const [what, change] = id === FACTS ? ["facts", { value, base, sent }] : ["question", { id, value, base, sent }];
      this.#take(await post(`${this.path}/${what}`, change, did));
      const now = this.drafts.get(id); // more may have been typed meanwhile
      this.setDraft(id, now && now !== draft ? { ...now, base: this.saved(id), sent: [] } : null, now?.did ?? did);
      this.emit("state", { saved: id });
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal;
      draft.refusal = refusal;
      if (refusal.status && this.drafts.get(id) === draft) this.#typing.delete(id); // settling it is a new step
      this.emit("draft", id);
    }
  }

  // Returns whether the server accepted the change.
  async change(what, body, did = action(changeName(what, body, this))) {
    await this.save();
    await kept.send();
    return inSavingTurn(async () => {
      const refusal = await post(`${this.path}/${what}`, body, did).then((state) => this.#take(state), (no) => no);
      this.trouble = refusal?.diagnostics ?? [];
      this.emit("state", {});
      return !refusal;
    });
  }

  reload() {
    return inSavingTurn(async () => {
      this.#take(await get(this.path));
      // What was refused because of the old files may now be fine.
      for (const draft of this.drafts.values()) draft.refusal = null;
      this.emit("state", {});
    }).then(() => this.save());
  }

  async #catchUp() {
    try {
      const isOld = await inSavingTurn(async () => (await get(`${this.path}/stamp`)).stamp !== this.state.stamp);
      if (this.leaving.aborted) return;
      if (this.drafts.dropSettled() || isOld) await this.reload();
      else if ([...this.drafts.values()].some((draft) => !draft.refusal?.status)) await this.save();
    } catch (refusal) {
      if (!refusal.diagnostics) throw refusal;
      if (!refusal.status) return; // the main page already says that the studio has stopped
      this.trouble = refusal.diagnostics;
      this.emit("trouble");
    }
  }

  #take(state) {
    this.state = state;
    this.trouble = [];
    this.questions = new Map(state.questions.map((question) => [question.id, question]));
  }
}
