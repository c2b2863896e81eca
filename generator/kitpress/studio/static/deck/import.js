// Takes a file or pasted rows, shows what was understood, and adds it to a deck.

import { action, get, pathOf, post, session } from "../api.js";
import { fill, h } from "../dom.js";
import { dropZone, takeDrops } from "../drop.js";
import { kept } from "../kept.js";
import { isCell, worded } from "../remedies.js";
import { field, problems } from "../widgets.js";
import { t } from "../words.js";
import { writtenInField } from "./card.js";
import { conflictList } from "./conflicts.js";
import { howKeysWereRead, settling } from "./doubts.js";
import { draftsOf, newQuestion } from "./drafts.js";
import { questionSummary } from "./question.js";

const AT_ONCE = 60, UNREAD = ["unknown-format", "not-a-workbook", "not-text"];

// With no `address`, a new deck is made. `beside` is shown until there is something to check.
// `kit` is the game whose own questions these join. Gives its `element`, and `turn` to call when the address changes.
export function importer(address, onAdded, beside = null, kit = null) {
  const review = h("div"), trouble = h("div", { role: "alert" }), goOn = h("p");
  const home = address ? `#deck/${pathOf(address)}/import` : "#deck", check = `${home}/check`;
  let files, chosen, latest, pasted, adding, lastAddress, cameFromHome = false;

  // The check has an address of its own, so that Back returns to the choice of a file.
  function turn() {
    const isWaiting = review.hasChildNodes();
    cameFromHome = location.hash === check && (cameFromHome || lastAddress === home);
    lastAddress = location.hash;
    start.hidden = isWaiting && location.hash === check;
    review.hidden = !start.hidden;
    fill(goOn, isWaiting && h("a", { href: check }, t("Go on with “{name}”", { name: files[0].name })));
    goOn.hidden = !isWaiting || start.hidden;
  }

  function form(more = {}) {
    const data = new FormData();
    for (const file of files) data.append("file", file);
    for (const [name, value] of Object.entries({ ...chosen, ...adding, ...more, pasted: pasted || null, bank: address })) {
      data.append(name, name === "choices" ? JSON.stringify(value) : value ?? "");
    }
    return data;
  }
  async function take(given, isPasted = false) {
    [files, chosen, adding, pasted] = [[...given], {}, { choices: {} }, isPasted];
    await read();
    if (review.hasChildNodes() && location.hash === home && review.isConnected) location.hash = check;
    turn();
    review.querySelector("h2")?.focus();
  }
  // The studio keeps what it was last asked to read, until that is added or given up.
  async function resume() {
    const left = await get(`/api/decks/unfinished?bank=${encodeURIComponent(address ?? "")}`).catch(() => ({}));
    if (files || !left.files) return;
    const { choices, language, pasted: isPasted, bank: _, ...reading } = left.choices;
    files = left.files.map(([name, data]) => new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name));
    [chosen, adding, pasted] = [reading, { choices: JSON.parse(choices), ...(language !== undefined && { language }) }, Boolean(isPasted)];
    await read();
  }
  async function giveUp() {
    const reading = latest;
    if (cameFromHome) history.back(); // or Back would show the choice of a file twice
    else history.replaceState(null, "", home);
    close();
    await reading.catch(() => {});
    if (!latest) await post("/api/decks/unfinished/forget", { bank: address ?? "" }).catch(() => {});
  }
  async function read(choices = {}) {
    Object.assign(chosen, choices);
    review.ariaBusy = true;
    const asked = (latest = post("/api/decks/read", form()));
    const found = await asked.catch((refusal) => refusal);
    if (asked !== latest) return;
    const focused = review.contains(document.activeElement) && document.activeElement.dataset.key;
    review.ariaBusy = false;
    fill(trouble, !found.questions && problems(found.diagnostics));
    if (found.is_key_refused) chosen.key = "";
    fill(review, found.questions && understood(found, askAbout(found), () => add(found), giveUp, files));
    turn();
    if (focused) (review.querySelector(`[data-key="${focused}"]`) ?? review.querySelector("h2"))?.focus();
  }
  function askAbout(found) {
    // Another reading gives other questions, so their conflicts must be chosen again.
    const readAgain = (choices) => read(choices, (adding.choices = {}));
    const addWith = (more) => read({}, Object.assign(adding, more));
    const language = kit && found.questions.length > 0
      && writtenInField(kit, t("These questions are written in"), found.language, (tag) => addWith({ language: tag }));
    if (language) language.querySelector("select").dataset.key = "language";
    return [
      howKeysWereRead(found), settling(found, chosen, readAgain), language,
      !found.doubt && conflictList(found.conflicts, (choices) => addWith({ choices: { ...adding.choices, ...choices } })),
    ];
  }
  async function add({ revision, left_out }) {
    if (review.ariaBusy === "true") return; // the page does not show the latest choices yet
    review.ariaBusy = true;
    try {
      const did = { ...action(t("Import “{name}”", { name: files[0].name })), place: home };
      const added = await post("/api/decks/add", form({ revision }), did);
      for (const { draft } of left_out.filter((row) => row.draft?.text)) {
        const value = newQuestion(draft);
        draftsOf(added.address).set(value.id, { value, base: null, did }, did);
      }
      if (pasted) kept.set("pasted", (rows.value = ""), did);
      close();
      onAdded(added.address);
    } catch (refusal) {
      await read();
      fill(trouble, problems(refusal.diagnostics));
    }
  }
  function close() {
    latest = null;
    fill(review);
    fill(trouble);
    turn();
    zone.querySelector("input").focus();
  }

  const rows = h("textarea", { rows: 4, dir: "auto", value: kept.get("pasted", ""),
    oninput: () => kept.set("pasted", rows.value) });
  const readRows = () => rows.value.trim() && take([new File([rows.value], `${t("pasted")}.txt`)], true);
  const kinds = t("Excel, Word, CSV, text, Markdown, JSON, YAML, Kahoot or Moodle, up to {size} MB. Pictures may come too.",
    { size: session.upload_limit / 1e6 });
  const zone = dropZone(t("Drop your file of questions here"), kinds, take,
    { multiple: true, icon: "/static/icons/deck.svg", label: t("Choose a file") });
  const start = takeDrops(h("div", { class: "deck-wide" },
    h("section", { class: "panel" }, zone,
      field(t("Or paste rows from a spreadsheet"), rows),
      h("button", { type: "button", onclick: readRows }, t("Read these rows"))),
    beside), take);
  turn();
  resume();
  return { element: h("div", {}, trouble, goOn, start, review), turn };
}

function understood(found, settling, onAdd, onClose, files) {
  const { questions, left_out, conflicts, doubt } = found;
  const notes = found.diagnostics.filter((note) => !(doubt && note.severity === "error"));
  const canAdd = questions.length > 0 && !found.diagnostics.some((note) => note.severity === "error")
    && conflicts.every(({ choice }) => choice);
  const title = doubt ? t("One thing is not clear")
    : t("Questions understood: {count}", { count: questions.length });
  const summaries = h("div", { class: "deck-found" });
  function showUpTo(most) {
    const more = h("button", { type: "button", onclick: () => showUpTo(most * 4) }, t("Show more"));
    fill(summaries, questions.slice(0, most).map((question) => questionSummary(question)), questions.length > most && more);
  }
  if (!doubt) showUpTo(AT_ONCE);
  const listed = (kind, heading, about, entries) => !doubt && entries.length > 0 && [
    h("h3", {}, heading), about && h("p", {}, about),
    h("ul", { class: "problems" }, entries.map((entry) => h("li", { class: kind }, entry))),
  ];
  // A spreadsheet shows its row numbers. In any other file, a question is found by its words.
  const leftOut = ({ sheet, line, cell, text, code }) =>
    [(isCell(cell) || !text) && h("b", {}, sheet && `${sheet}, `, t("Row {line}", { line }), ": "), h("bdi", {}, text),
      h("small", {}, code === "duplicate-question"
        ? t("The file has this question twice, so only the first is used.") : worded({ code, severity: "error" }).cause)];
  return h("section", { class: "panel" },
    h("div", { class: "row deck-verdict" }, h("h2", { tabindex: -1 }, title),
      canAdd && h("button", { type: "button", class: "primary", onclick: onAdd }, t("Use these questions")),
      h("button", { type: "button", onclick: onClose }, t("Choose another file"))),
    h("p", { class: "quiet deck-files" }, h("bdi", {}, files.map(({ name }) => name).slice(0, 5).join(", "), files.length > 5 && ", …")),
    !doubt && !questions.length && !left_out.length
      && h("p", {}, notes.some(({ code }) => UNREAD.includes(code))
        ? t("Open it in Word or LibreOffice, and save it as DOCX or XLSX, with no password. Or copy its text, and paste it here.")
        : t("Give each question a row, under headings such as: question, A, B, C, answer.")),
    settling,
    problems(notes.filter((note) => note.code !== "key-convention"), Infinity),
    listed("error", t("Rows left out: {count}", { count: left_out.length }),
      left_out.some((row) => row.draft?.text) && t("You can finish these by hand in the next step."),
      left_out.map(leftOut)),
    summaries);
}
