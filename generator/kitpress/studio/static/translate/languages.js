// Languages by the names that people call them. The names are the browser's own.

import { searchable } from "../words.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const LONGER_TAGS = "ceb ckb haw hmn kok mai yue pt-BR pt-PT es-MX fr-CA zh-Hans zh-Hant sr-Latn".split(" ");
// Browsers lack some of these, or know them by another name.
const OTHER_NAMES = {
  tet: ["Tetum", "Tetun"], tpi: ["Tok Pisin"], bi: ["Bislama"], fj: ["Fijian"], ace: ["Acehnese", "Aceh"],
  min: ["Minangkabau", "Minang"], ban: ["Balinese", "Bali"], fil: ["Filipino", "Tagalog"], bn: ["Bengali"], fa: ["Farsi"],
  id: ["Indonesian", "Bahasa Indonesia"], ms: ["Malay", "Bahasa Melayu"], my: ["Burmese", "Myanmar"],
  dv: ["Dhivehi", "Maldivian"], dz: ["Dzongkha"], bug: ["Buginese", "Bugis"], mad: ["Madurese", "Madura"],
  nia: ["Nias"], ilo: ["Ilocano"], hil: ["Hiligaynon"], war: ["Waray"], pis: ["Pijin"], gil: ["Kiribati"],
  mh: ["Marshallese"], tvl: ["Tuvaluan"], ty: ["Tahitian"], rhg: ["Rohingya"], bal: ["Balochi"],
  si: ["Sinhala", "Sinhalese"], jv: ["Javanese", "Jawa"], su: ["Sundanese", "Sunda"], km: ["Khmer", "Cambodian"], bo: ["Tibetan"],
};
let known;

// "Bahasa Jawa" and "Basa Sunda" begin with the word for "language".
const plain = (name) => searchable(name).trim().replace(/^(bahasa|basa|boso)\s+/, "");
const namer = (language) => new Intl.DisplayNames([language], { type: "language", fallback: "none" });

export function ownName(tag) {
  try {
    return namer(tag).of(tag) ?? OTHER_NAMES[tag]?.[0] ?? tag;
  } catch {
    return tag;
  }
}

export function knownLanguages() {
  if (known) return known;
  const english = namer("en"), local = namer(document.documentElement.lang), indonesian = namer("id");
  const named = [...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)), ...LONGER_TAGS]
    .filter((tag) => english.of(tag) && Intl.getCanonicalLocales(tag)[0] === tag);
  known = [...new Set([...named, ...Object.keys(OTHER_NAMES)])].map((tag) => {
    const own = ownName(tag);
    const names = [local.of(tag), english.of(tag), ...(OTHER_NAMES[tag] ?? []), own, indonesian.of(tag)].filter(Boolean);
    return { tag, own, name: names[0], names: names.map(plain) };
  });
  return known;
}

// Null if it is neither a name nor a tag. `begun` are the tags that the kit has.
export function tagOf(typed, begun) {
  const named = knownLanguages().find(({ names }) => names.includes(plain(typed)));
  if (named) return named.tag;
  const tag = plain(typed).split(".")[0].replaceAll("_", "-");
  if (!/^[a-z]{2,3}(-[a-z0-9]{1,8})*$/.test(tag)) return null;
  try {
    return begun.find((own) => own.toLowerCase() === tag) ?? Intl.getCanonicalLocales(tag)[0];
  } catch {
    return null;
  }
}
