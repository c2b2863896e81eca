// The numbers that have been typed but not yet kept in the kit.

import { action } from "../api.js";
import { Drafts } from "../kept.js";
import { kitWord, t } from "../words.js";

export class TypedNumbers {
  // `sheet` is the server's list of one version's numbers. What was typed into `earlier` stays.
  constructor(kit, sheet, earlier) {
    this.key = `playtest:${kit}:${sheet.variant}`;
    this.variant = sheet.variant || null;
    // By path: its `name`, what it `was`, and its `value`.
    this.drafts = earlier?.key === this.key ? earlier.drafts : new Drafts(this.key);
    this.numbers = new Map();
    const places = new Map();
    for (const group of sheet.groups) {
      group.about = kitWord(group.about);
      for (const line of group.lines) {
        [line.title, line.about] = [kitWord(line.title), kitWord(line.about)];
        for (const number of line.numbers) {
          number.label = number.path.endsWith(".copies") ? t("Copies") : kitWord(number.label);
          number.name = [group.title, line.title, number.label].filter(Boolean).join(": ");
          // Where the kit writes one value for several pieces, it is one number here too.
          const first = places.get(number.place);
          if (first) [number.path, number.twin, first.twin] = [first.path, first.group, group.title];
          else this.numbers.set(number.path, Object.assign(number, { group: group.title }));
          if (number.place && !first) places.set(number.place, number);
        }
      }
    }
    for (const [path, { value }] of this.entries) if (value === this.inKit(path)) this.drop(path);
  }

  get typed() {
    return Object.fromEntries(this.drafts);
  }

  get entries() {
    return [...this.drafts];
  }

  // Those that were changed somewhere else after they were typed here.
  get conflicts() {
    return this.entries.filter(([path, { was }]) => was !== this.inKit(path)).map(([path]) => path);
  }

  // The same for the same numbers, whether they are typed or kept.
  get signature() {
    return JSON.stringify([this.key, [...this.numbers.keys()].map((path) => this.valueOf(path))]);
  }

  inKit(path) {
    return this.numbers.get(path)?.value;
  }

  valueOf(path) {
    return this.drafts.get(path)?.value ?? this.inKit(path);
  }

  set(path, value, was = this.drafts.get(path)?.was ?? this.inKit(path)) {
    const { name } = this.numbers.get(path);
    if (this.typing?.path !== path) this.typing = { path, did: action(t("Change “{words}”", { words: name })) };
    this.propose(path, value, this.typing.did, was);
  }

  propose(path, value, did, was = this.inKit(path)) {
    if (value === this.inKit(path)) return this.drop(path, did);
    this.add({ [path]: { name: this.numbers.get(path).name, was, value } }, did);
  }

  add(changes, did = action(t("Change the numbers"))) {
    for (const [path, change] of Object.entries(changes)) this.drafts.set(path, change, did);
  }

  drop(path, did) {
    this.drafts.delete(path, did);
  }

  request(changes = this.typed) {
    const sent = Object.entries(changes).map(([path, { was, value }]) => [path, { was, value }]);
    return { variant: this.variant, changes: Object.fromEntries(sent) };
  }
}
