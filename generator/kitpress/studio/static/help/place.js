// Which part of which guide is about a page. The first address that matches counts.

const PARTS = [
  [/^#print/, "teachers/choose-an-edition-and-print"],
  [/^#deck/, "teachers/add-local-facts-and-questions"],
  [/^#review/, "teachers/get-the-questions-approved"],
  [/^#results/, "teachers/report-the-results"],
  [/^#translate\/[^/]+\/[^/]+\/(export|import)/, "translators/send-a-file-out-and-take-it-back"],
  [/^#translate\/[^/]+\/[^/]+\/(proof|reviewer)/, "translators/get-it-approved"],
  [/^#translate\/[^/]+\/./, "translators/type-beside-the-card"],
  [/^#translate/, "translators/start-a-language"],
  [/^#make\/game\/[^/]+\/(cover|print)/, "designers/print-your-game"],
  [/^#make/, "designers/make-a-game-from-your-messages"],
  [/^#playtest/, "designers/set-the-length-and-test-the-game"],
];

export function helpAddress() {
  // A village has the same address as any other game that is being made.
  const part = document.querySelector("main .village") ? "designers/put-runami-in-your-own-village"
    : PARTS.find(([address]) => address.test(location.hash))?.[1];
  return part ? `#help/${part}` : "#help";
}
