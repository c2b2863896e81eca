// What differs between the kinds of game.

import { t } from "../words.js";

const players = () => ({ label: t("Players or teams"), least: 1, most: 6 });

// `boxes` are for pasting, and `numbers` are those of the kit that the page offers.
export function kindOf(kind) {
  return {
    race: {
      title: t("Snakes and ladders"), picture: "snake", about: t("Good habits take you up. Bad habits bring you down."),
      advice: t("Write a few words for each habit. 4 to 8 good ones, and as many bad ones, make a good game."),
      boxes: [{ label: t("Good habits"), kind: "good" }, { label: t("Bad habits"), kind: "bad" }],
      headings: "Message, Good or bad, Picture, Why",
      numbers: { minutes: { label: t("Minutes for a game"), least: 1, most: 180 }, players: players() },
    },
    bingo: {
      title: t("Bingo"), picture: "megaphone", about: t("For a whole class. Every player gets a different board."),
      advice: t("Write a few words for each message. For 30 boards, you need 11 messages or more."),
      boxes: [{ label: t("Messages") }], headings: "Message, Picture, Why",
      numbers: {
        boards: { label: t("How many boards?"), least: 1, most: 1000 },
        size: { label: t("Squares"), options: [["auto", t("To suit the messages")], ...["2", "3", "4", "5"].map((n) => [n, `${n} × ${n}`])] },
        win: { label: t("To win, cover"), options: [["line", t("One line")], ["full", t("The whole board")]] },
      },
    },
    memory: {
      title: t("Memory"), picture: "question", about: t("Turn over two cards, and find the pairs."),
      advice: t("Each message makes a pair. You need 3 to 60, and 8 to 15 make a good game."),
      boxes: [{ label: t("Messages") }], headings: "Message, Picture, Why",
      numbers: {
        players: players(),
        pairs: { label: t("A pair is"), options: [["same", t("Two of the same")], ["words", t("A picture and its words")]] },
      },
    },
    sorting: {
      title: t("Sorting"), picture: "shield", about: t("Talk about each card, and put it on the right pile."),
      advice: t("Name each pile, and write the messages that belong on it. You can add more piles later."),
      boxes: [{ label: t("Messages for the first pile"), pile: t("Safe"), pileLabel: t("First pile") },
        { label: t("Messages for the second pile"), pile: t("Unsafe"), pileLabel: t("Second pile") }],
      headings: "Message, Pile, Picture, Why", numbers: {},
    },
    village: { picture: "map", about: t("Put your own buildings and river on your own map."), numbers: {} },
  }[kind] ?? { picture: "star", boxes: [{ label: t("Messages") }], headings: "Message, Picture, Why", numbers: {} };
}

export const gamePath = (name) => `/api/make/games/${encodeURIComponent(name)}`;
export const gameAddress = (name, step = "edit") => `#make/game/${encodeURIComponent(name)}/${step}`;
export const libraryPicture = (name) => `/api/make/library/${name.replace("library/", "")}`;
