// The studio's own words. Each is written in English, and looked up in locales/<language>/*.po.

let translations = {}, kitWords = new Map();

export function useWords(language, words, ofKits) {
  translations = words;
  kitWords = new Map(Object.entries(ofKits).map(([english, own]) => [english.toLowerCase(), own]));
  document.documentElement.lang = language;
}

export function t(english, values = {}) {
  return (translations[english] ?? english).replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);
}

// The name of a kit's number or measure, such as "Reward 2: tiles". A part that is not known stays as it is.
export function kitWord(english) {
  const own = (words) => kitWords.get(words.toLowerCase());
  return own(english) ?? english.split(": ").map((part) => part.replace(/^(.+?)( \d+)?$/,
    (_, words, number = "") => (own(words) ?? words) + number)).join(": ");
}

// In the language itself, so that its readers can find it.
export function languageName(tag) {
  try {
    return new Intl.DisplayNames([tag], { type: "language" }).of(tag);
  } catch {
    return tag;
  }
}

// For searching: without case, accents, Arabic vowel marks, hamza and tatweel.
export function searchable(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]|[\u064b-\u065f]|\u0670|\u0621|\u0640/g, "")
    .replaceAll("\u0671", "\u0627").replaceAll("\u0649", "\u064a").toLowerCase();
}
