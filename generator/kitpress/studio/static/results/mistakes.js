// Says what is wrong with a file of answers, and in which cell.

import { withPlace } from "../cells.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";

// These codes mean something else in a file of questions, or when a kit is printed.
const here = () => ({
  "unknown-question": t("The tests have no question with this number. Check that you chose the right tests."),
  "repeated-file": t("This file is here twice. Remove one."),
  "repeated-column": t("Two columns have headings that mean the same. Rename or delete one."),
  "bad-manifest": t("This is not the “manifest.json” of a game or deck with tests."),
  "no-results": t("This file has no table of answers. It needs the headings pupil, test, q1, q2 and so on."),
});

export function mistakes(diagnostics, files) {
  return problems(diagnostics.map((found) => {
    const placed = withPlace(found, files.some(({ name }) => name === found.file) ? found.file : null), message = here()[found.code];
    return message ? { ...placed, code: null, hint: "", message } : placed;
  }), 100);
}
