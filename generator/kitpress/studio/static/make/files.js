// The files that a game takes.

import { post } from "../api.js";
import { gamePath } from "./kinds.js";

export const PICTURES = ".png,.jpg,.jpeg,.svg", SHEETS = ".xlsx,.xls,.ods,.csv,.tsv";

export function isOneOf(endings, file) {
  return endings.split(",").some((ending) => file.name.toLowerCase().endsWith(ending));
}

// Gives the picture's name in the game.
export async function upload(game, file, did) {
  const form = new FormData();
  form.append("file", file, file.name);
  return (await post(`${gamePath(game)}/pictures`, form, did)).picture;
}
