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
