import js from "@eslint/js";
import globals from "globals";

const STATIC = "generator/kitpress/studio/static";
// These were written before the linter was added. Do not add to the list.
const OLDER = [
  "{api,dom,kept,kits,main,printer,remedies,sheets,turns,widgets,words}.js",
  "deck/{bank,card,doubts,download,drafts,editor,facts,import,list,page,question,saving}.js",
  "playtest/{changes,drafts,figures,numbers,page,results,story}.js",
  "print/page.js",
  "translate/{braces,desk,files,labels,languages,list,page,preview,row,start,status,work}.js",
];

export default [
  { ignores: [".*/", "dist/", "output/", ...OLDER.map((names) => `${STATIC}/${names}`)] },
  js.configs.recommended,
  { files: [`${STATIC}/**`], languageOptions: { globals: globals.browser } },
];
