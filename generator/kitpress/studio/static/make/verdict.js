// What follows every save: the drawn pieces, the checks in plain words, and the length of a game.

import { follow, get, post } from "../api.js";
import { fill, h, svgSource } from "../dom.js";
import { inShort } from "../history.js";
import { latestOnly } from "../turns.js";
import { problems } from "../widgets.js";
import { t } from "../words.js";
import { isFilled } from "./game.js";
import { gameAddress, kindOf } from "./kinds.js";
import { fileName } from "./pictures.js";

const ON_THE_COVER = ["title", "tagline", "language", "disclaimer", "logo", "cover_minutes"];

// `chosen` gives the number of the message whose cards are shown.
export function livePieces(game, chosen, leaving) {
  const element = h("div", { class: "pieces" }), note = h("p", { class: "quiet" });
  const drawer = latestOnly(async ([, message]) => {
    const { drawings } = await get(`${game.path}/drawings/${message}`).catch(() => ({ drawings: [] }));
    fill(note, !drawings.length && t("The picture is drawn again when the mistakes are fixed."));
    element.classList.toggle("old", !drawings.length);
    if (drawings.length) fill(element, drawings.map(({ title, svg }) => h("img", { src: svgSource(svg), alt: title })));
  });
  const draw = () => drawer.ask([game.revision, chosen()]);
  game.addEventListener("saved", draw, { signal: leaving });
  draw();
  return { element: h("div", {}, note, element), draw };
}

export function liveVerdict(game, leaving) {
  const headline = h("p", { class: "count", role: "status" }), list = h("div", { class: "found" });
  let version = 0;
  const checker = latestOnly(async (asked) => {
    const isWanted = () => asked === version && !leaving.aborted;
    if (!isWanted()) return;
    let stopping;
    const stop = (job) => (stopping ??= post(`/api/jobs/${job}/cancel`).catch(() => {}));
    const found = await post(`${game.path}/check`)
      .then(({ job, diagnostics }) => {
        if (isWanted()) show(diagnostics);
        return follow(job, () => isWanted() || stop(job));
      })
      .catch(({ diagnostics }) => ({ diagnostics }));
    if (!isWanted()) return;
    const isSound = !found.diagnostics.some(({ severity }) => severity === "error");
    const minutes = Math.max(Math.round(found.minutes), 1);
    fill(headline, !isSound ? t("Not ready to print yet.") : [t("Ready to print."), found.minutes != null && [" ",
      minutes > 1 ? t("A game takes about {minutes} minutes.", { minutes }) : t("A game takes about a minute."),
      h("small", {}, t("This is an estimate, from games that the computer played."))]]);
    show(found.diagnostics);
  });
  function show(diagnostics) {
    fill(list, problems(diagnostics.map((one) => inPlainWords(game, one))));
    list.classList.remove("old");
  }
  function forget() {
    version += 1;
    fill(headline, t("Checking…"));
    list.classList.add("old");
  }
  function check() {
    forget();
    checker.ask(version);
  }
  game.addEventListener("edited", forget, { signal: leaving });
  game.addEventListener("saved", check, { signal: leaving });
  check();
  return h("div", { class: "readiness" }, headline, list);
}

// On this page, some codes have a more exact cause and an easier way out.
function causeHere(game, { code, place = {}, remedies = [] }) {
  const limit = remedies.find(({ kind }) => kind === "UseNumber");
  return {
    "too-few-pictures": game.kind === "bingo" ? t("There are too few messages for so many different boards. Add messages, or choose fewer boards or squares.")
      : t("There are too few messages. Add some."),
    "too-large": place.heading === "" && t("There are too many messages. Delete some."),
    "missing-file": "message" in place &&
      t("The picture “{name}” was not found. Choose another.", { name: fileName(messageAt(game, place)?.picture ?? "") }),
    "no-rows": t("There are no messages yet. Add some."),
    "repeated-message": t("This message is there twice. Change or delete one."),
    "minutes-out-of-reach": limit?.at_most
      ? t("The longest game with these habits takes about {at_most} minutes. Ask for {at_most}, or add bad habits.", limit)
      : limit && t("The shortest game with these habits takes about {at_least} minutes. Ask for {at_least}, or add good habits.", limit),
    "low-resolution": isMap(game, place) && t("Your map will look blurred on the board. Use a larger picture, if you have one."),
    "board-too-small": game.kind === "race" ? t("There is no room on the board for so many habits. Delete some.")
      : t("The buildings that have no square may not all find room. Give them squares, or make the board larger."),
    "missing-key": place.control === "title" ? t("Give your game a name.")
      : "building" in place ? t("Give this building a name.")
      : "message" in place && !messageAt(game, place)?.title?.trim() ? t("This message has no words. Type them, or delete it.")
      : { race: t("Choose good or bad for every message."), sorting: t("Name a pile for every message.") }[game.kind],
    "bad-value": game.kind === "race" && "message" in place ? t("Choose good or bad for every message.")
      : game.kind === "sorting" && place.heading === "" && t("Sorting needs 2 to 8 piles. Spell the name of each pile in the same way every time."),
    "unknown-key": place.heading && t("This game does not use this column of your sheet."),
    "wrong-playing-time": t("The cover gives another playing time than this game takes."),
    "no-captions": t("One message is too long to go under its picture, so the boards show pictures alone."),
    "no-way-across": t("Nobody can get from the coast to the safe zone. Leave a gap in the river, to make a bridge."),
    "unreachable-building": place.river ? t("The river cuts off some land where a building could be dropped. Add a bridge, or give every building a square.")
      : t("The river cuts off this building. Move it, or add a bridge."),
    "unfair-village": place.river ? t("Everyone must pass the same square, so one player can shut the other out. Add a second bridge.")
      : t("One player can rescue too many people at once. Move this building away from the coast, and from other buildings."),
    "plain-picture": t("This building has no picture, so it is printed as a house."),
    "no-example": t("The village has no room for one of the rulebook's examples, so that picture is left out."),
  }[code];
}

const isMap = (game, { file }) => Boolean(file) && file === fileName(game.content.village?.map ?? "");

function messageAt(game, place) {
  const messages = game.content.messages?.filter(isFilled);
  return messages?.[place.message] ?? (place.file && messages?.find(({ picture = "" }) => fileName(picture) === place.file));
}

export function inPlainWords(game, found) {
  const { place = {} } = found, cause = causeHere(game, found);
  const isLogo = game.content.logos.some((logo) => fileName(logo) === place.file);
  const words = messageAt(game, place)?.title ?? game.content.village?.buildings[place.building]?.name ?? (place.heading || (isLogo && place.file));
  return { ...found, cell: null, line: null, cause, about: words ? `“${inShort(words)}”` : undefined };
}

// Gives what `linkProblems` needs: a way to the control, or the address of the step that has it.
export function placeToFix(game, { code, place }) {
  if (!place) return null;
  const message = game.content.messages?.filter(isFilled).indexOf(messageAt(game, place)) ?? -1;
  const isOnCover = ON_THE_COVER.includes(place.control) || game.content.logos.some((logo) => fileName(logo) === place.file);
  const isNumber = place.control in kindOf(game.kind).numbers;
  if (!(message >= 0 || "building" in place || isOnCover || isNumber)) return null;
  const part = code === "missing-file" || place.file ? "button.picture" : "[data-first]";
  const control = () => (message >= 0 ? document.querySelectorAll(`[data-message] ${part}`)[message]
    : "building" in place ? document.querySelectorAll("[data-building] [data-first]")[place.building]
    : document.querySelector(`.make [name="${place.control ?? "logo"}"]`));
  return control() ? () => control()?.focus() : gameAddress(game.name, isOnCover ? "cover" : "edit");
}
