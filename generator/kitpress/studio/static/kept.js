// What stays in the browser, through a reload or a stopped server.

class Store {
  static scope = ""; // the studio's folder

  constructor(storage) {
    this.storage = storage;
  }

  get(name, otherwise = null) {
    try {
      return JSON.parse(this.storage.getItem(Store.scope + name)) ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  set(name, value) {
    if (value == null) this.storage.removeItem(Store.scope + name);
    else this.storage.setItem(Store.scope + name, JSON.stringify(value));
  }

  put(name, id, value) {
    this.set(name, { ...this.get(name), [id]: value });
  }
}

export const kept = new Store(localStorage);
const keptHere = new Store(sessionStorage); // by this tab alone
const opened = new Set();

export function keepFor(folder) {
  Store.scope = `${folder}:`;
}

// What is typed and not yet saved, by id. All tabs share one store, so that a draft outlives its tab;
// each also keeps its own, so that two drafts of one text do not replace each other.
export class Drafts extends Map {
  // `lasting` gives the part of a draft that is worth keeping.
  constructor(name, lasting = (draft) => draft) {
    super();
    Object.assign(this, { name, lasting });
    opened.add(name);
    this.restore();
  }

  restore() {
    for (const [id, draft] of Object.entries(stored(this.name))) if (!this.has(id)) super.set(id, draft);
  }

  set(id, draft) {
    for (const store of [kept, keptHere]) store.put(this.name, id, this.lasting(draft));
    return super.set(id, draft);
  }

  delete(id) {
    if (!this.has(id)) return false;
    const isMine = JSON.stringify(kept.get(this.name, {})[id]) === JSON.stringify(this.lasting(this.get(id)));
    if (isMine) kept.put(this.name, id, undefined);
    keptHere.put(this.name, id, undefined);
    return super.delete(id);
  }
}

function stored(name) {
  return { ...kept.get(name), ...keptHere.get(name) };
}

// A tab that closes hands over those of its drafts that another tab had replaced and has since saved.
addEventListener("pagehide", () => opened.forEach((name) => kept.set(name, { ...keptHere.get(name), ...kept.get(name) })));
