// What the pages keep in the studio's folder: choices, and what is typed but not saved yet.
// The browser holds a change only until the server has it, so that a stopped server loses nothing.

import { connection, get, post, wellFormed } from "./api.js";
import { inTurns } from "./turns.js";

const PAUSE = 250; // ms
const inTurn = inTurns();
let scope, values = {}, stamp, timer;

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
// Half of an emoji would make the server refuse this change, and all that wait behind it.
const whole = (_, part) => (typeof part === "string" ? wellFormed(part) : part);
const isObject = (value) => value?.constructor === Object;

function read(storage, key) {
  try {
    return JSON.parse(storage.getItem(key));
  } catch {
    return null;
  }
}

// Changes that wait for the server, oldest first. Any tab may send them.
function unsent() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`unsent:${scope}`));
  return keys.map((key) => [key, read(localStorage, key)]).filter(([, change]) => change).sort(([, a], [, b]) => a.at - b.at);
}

function apply({ name, id, value }) {
  values[name] = id == null ? value : { ...values[name], [id]: value };
  if (id != null && value == null) delete values[name][id];
}

let latest = 0;
function change(name, id, value, action) {
  const text = JSON.stringify({ name, id, value, action, at: (latest = Math.max(latest + 1, Date.now())) }, whole);
  apply(JSON.parse(text));
  localStorage.setItem(`unsent:${scope}${JSON.stringify([name, id, action?.id])}`, text);
  clearTimeout(timer);
  timer = setTimeout(kept.send, PAUSE);
}

export const kept = {
  get: (name, otherwise = null) => structuredClone(values[name]) ?? otherwise,
  // With an `action` (see api.js), Undo can take the change back.
  set: (name, value, action) => change(name, null, value, action),
  // Changes one entry, and leaves those that another tab may have changed.
  put: (name, id, value, action) => change(name, id, value, action),

  send: () => inTurn(() => navigator.locks.request(scope, async () => {
    const waiting = unsent();
    if (!waiting.length) return;
    await post("/api/kept", { values: waiting.map(([, change]) => change) });
    for (const [key, sent] of waiting) if (same(read(localStorage, key), sent)) localStorage.removeItem(key);
  })).catch(() => {}), // they are sent again when the server is next seen

  load: () => inTurn(() => navigator.locks.request(scope, async () => {
    values = await get("/api/kept");
    for (const [, change] of unsent()) apply(change);
    dropTakenBack();
  })),
};

export async function keepFor(folder) {
  scope = `${folder}:`;
  await kept.load();
  takeOver();
  await kept.send();
  connection.addEventListener("seen", async ({ detail }) => {
    await kept.send();
    if (detail.kept !== stamp) await kept.load().then(() => (stamp = detail.kept), () => {});
  });
  addEventListener("storage", ({ key, newValue }) =>
    key?.startsWith(`unsent:${scope}`) && newValue && apply(JSON.parse(newValue)));
}

// The first release kept everything in the browser. An entry that the folder has too waits there for its turn.
function takeOver() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(scope))) {
    const name = key.slice(scope.length), old = read(localStorage, key), waiting = {};
    if (!isObject(old)) kept.set(name, kept.get(name, old));
    for (const [id, entry] of Object.entries(isObject(old) ? old : {})) {
      if (values[name]?.[id] === undefined) kept.put(name, id, entry);
      else if (isObject(entry) && !same(values[name][id], entry)) waiting[id] = entry;
    }
    if (Object.keys(waiting).length) localStorage.setItem(key, JSON.stringify(waiting));
    else localStorage.removeItem(key);
  }
}

// This tab's own drafts, so that two tabs' drafts of one text do not replace each other.
const ownDrafts = (name) => read(sessionStorage, scope + name) ?? {};
const opened = new Set();

export function setOwnDraft(name, id, draft) {
  sessionStorage.setItem(scope + name, JSON.stringify(id == null ? {} : { ...ownDrafts(name), [id]: draft }));
}

// Undo, here or in another tab, takes back this tab's copy too.
function dropTakenBack() {
  const gone = (values["taken-back"] ?? []).filter(([name, id, draft]) =>
    draft && same(ownDrafts(name)[id], draft) && !same(values[name]?.[id], draft));
  for (const [name, id] of gone) setOwnDraft(name, id, undefined);
  if (gone.length) connection.dispatchEvent(new Event("taken-back"));
}

// What is typed and not yet saved, by id. A save can outlive its page, so a draft that is ready also holds its `did`,
// which keeps it one step to undo, and what was `sent` with no answer, which is then not taken for someone else's change.
export class Drafts extends Map {
  // `lasting` gives the part of a draft that is worth keeping.
  constructor(name, lasting = (draft) => draft) {
    super();
    Object.assign(this, { name, lasting });
    opened.add(name);
    this.restore();
  }

  restore() {
    const stored = { ...kept.get(this.name), ...ownDrafts(this.name) };
    for (const [id, draft] of Object.entries(stored)) if (!this.has(id)) super.set(id, draft);
  }

  // Forgets the drafts that another tab typed, and has since saved or given up. Returns whether there were any.
  dropSettled() {
    const own = ownDrafts(this.name);
    return [...this.keys()].filter((id) => !own[id] && !values[this.name]?.[id] && super.delete(id)).length > 0;
  }

  set(id, draft, action) {
    kept.put(this.name, id, this.lasting(draft), action);
    setOwnDraft(this.name, id, this.lasting(draft));
    return super.set(id, draft);
  }

  delete(id, action) {
    if (!this.has(id)) return false;
    if (same(values[this.name]?.[id], this.lasting(this.get(id)))) kept.put(this.name, id, null, action);
    setOwnDraft(this.name, id, undefined);
    return super.delete(id);
  }
}

// A tab that closes hands over those of its drafts that another tab had replaced and has since saved.
addEventListener("pagehide", () => {
  for (const name of opened) {
    for (const [id, draft] of Object.entries(ownDrafts(name))) if (!values[name]?.[id]) kept.put(name, id, draft);
  }
});
