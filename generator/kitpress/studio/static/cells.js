// Names a place in a spreadsheet, as its owner would look for it.

import { t } from "./words.js";

// Gives the diagnostic with its cell in words. `file` is the name of a file that the user chose.
export function withPlace(found, file = null) {
  const [, sheet, column, row] = found.cell?.match(/^(?:(.*)!)?([A-Z]+)(\d+)$/s) ?? [];
  const place = [file, sheet && t("sheet “{sheet}”", { sheet }), row && t("row {row}, column {column}", { row, column })];
  const words = found.subject?.words && `“${found.subject.words}”`;
  const about = [place.filter(Boolean).join(", "), words].filter(Boolean).join(": ");
  return row || file ? { ...found, about, cell: null, line: null } : found;
}
