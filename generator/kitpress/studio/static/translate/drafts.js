// What is typed and not yet saved, by the text's id. It outlasts a reload and a stopped server.
// A draft has its `text`, the `source` and translation that it is `based_on`, and, once it is
// finished and only waits for the server, the `state` to save it in.

import { kept } from "../dom.js";

export class Drafts extends Map {
  constructor(name) {
    super();
    this.name = name;
    for (const [id, draft] of Object.entries(kept.get(name, {}))) super.set(id, draft);
  }

  // Other tabs keep theirs in the same place, so only one text is ever touched.
  set(id, draft) {
    kept.set(this.name, { ...kept.get(this.name), [id]: draft });
    return super.set(id, draft);
  }

  delete(id) {
    const { [id]: stored, ...others } = kept.get(this.name, {});
    if (stored?.text === this.get(id)?.text) kept.set(this.name, others);
    return super.delete(id);
  }
}
