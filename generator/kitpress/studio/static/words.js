// The studio's own words. Each is written in English, and looked up in locales/<language>/*.po.

let translations = {};

export function useWords(language, words) {
  translations = words;
  document.documentElement.lang = language;
}

export function t(english, values = {}) {
  return (translations[english] ?? english).replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);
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
