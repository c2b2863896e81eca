// A question's topic, level or aim, in the words that its game prints. Any other stays as it is typed.

const named = (bank, kind) => Object.entries(bank.kit?.labels?.[kind] ?? {});

export const labelName = (bank, kind, id) => named(bank, kind).find(([own]) => own === id)?.[1] ?? id;
export const labelId = (bank, kind, name) => named(bank, kind).find(([, own]) => own === name.trim())?.[0] ?? name;
