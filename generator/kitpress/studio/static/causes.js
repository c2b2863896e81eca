// What each diagnostic means, by its code, in words for someone who never sees the files.

import { t } from "./words.js";

const table = () => ({
  // A deck or game as one file
  "bad-shared-file":
    t("This file is damaged, or it was not made with “Save as a file”. Ask your colleague to save it again."),
  "bad-shared-name":
    t("This holds a link to another place, or a file with a name that is not safe. Nothing was changed."),
  "large-shared-file":
    t("This is too large for one file. The most is 50 MB, 100 MB when unpacked, and 5,000 files. Use fewer or smaller photos."),
  "newer-shared-file":
    t("This file is from a newer kitpress. Install the newer one to open it."),
  // Fonts
  "no-font":
    t("kitpress has no font for some letters in this text."),
  "not-nastaliq":
    t("Urdu is not printed in the Nastaliq style that readers expect, because that font is missing."),
  "not-a-font":
    t("This is not a font. Use a .ttf, .otf or .ttc file, or a zip file that holds one."),
  "damaged-font bad-font-zip":
    t("This file is damaged. Download the font again."),
  "picture-font":
    t("The letters of this font are in colour, or are pictures, so they cannot be printed. Use another font."),
  "restricted-font":
    t("The licence of this font does not allow it in a PDF. Use another font."),
  "font-lacks-letters":
    t("This font does not have these letters:"),
  // Printing
  "text-overflow overflow":
    t("This text is too long for its place."),
  "missing-glyph":
    t("A letter in this text cannot be printed. Type it again, or use another."),
  "empty-text empty-document":
    t("A text that must be printed is empty."),
  "small-box":
    t("The box is too small for the pieces."),
  "small-text":
    t("Some text will be printed very small."),
  "safe-zone":
    t("Something is so near the edge that it may be cut off."),
  "low-contrast covered-text":
    t("Some text may be hard to read. Look at the sheets."),
  "hairline":
    t("A line may be too thin to print."),
  "piece-too-big":
    t("A piece is too big for this paper."),
  "large-page":
    t("One page is larger than your paper."),
  "card-size":
    t("The cards have another size, so that every question fits."),
  "fixed-card-size":
    t("This game's cards have only one size."),
  "backs-apart":
    t("Each back is on a sheet of its own. Glue it behind its front."),
  "back-offset-widens-margin":
    t("The backs are moved so far that the margins are wider. This may take more sheets."),
  "back-past-margin":
    t("The backs are moved so far that their edges may be white."),
  "one-language":
    t("Some texts have room for only one language."),
  "long-test":
    t("The tests are long. Pupils will need more time."),
  "no-pack":
    t("The deck is so large that it gets no answer key and no tests."),
  "pack-needed":
    t("The answers are only in the answer key, so print that too."),
  "changed-cards all-cards-changed":
    t("Some cards differ from those that you printed before. Replace the old ones."),
  "tests-changed different-tests":
    t("These tests differ from the others, so their scores cannot be compared."),
  "tests-kept":
    t("The tests are the same as before."),
  "old-key outdated-kit":
    t("An earlier printing is out of date. Do not use it with these sheets."),
  "no-manifest old-manifest bad-manifest other-edition":
    t("The record of the earlier printing does not match. Print everything again."),
  "unknown-printer":
    t("This printer is not saved here. Choose another."),
  "missing-font unusable-font":
    t("A font that this game needs is missing or damaged."),
  "edition-not-listed":
    t("One version of the game has a mistake, so the cover does not list it."),
  "no-example example-not-found":
    t("The rulebook is printed without its example."),
  // Pictures
  "no-captions":
    t("The pictures are printed without their words, because there is no room."),
  "plain-picture":
    t("A building has no picture of its own, so a plain one is used."),
  "bad-picture bad-svg unsupported-svg":
    t("A picture or logo cannot be read. Save it as PNG or JPEG, and add it again."),
  "doubtful-picture svg-as-pixels":
    t("A picture may look different in print. Look at the sheets."),
  "low-resolution":
    t("A picture will look blurred. Use a larger one."),
  "no-logo":
    t("The logo is left out. Add it again."),
  "missing-picture no-picture option-without-picture needs-picture":
    t("A picture is missing here. Add one."),
  "unread-drawing unplaced-pictures":
    t("The pictures inside this file were not read. Add them as separate files."),
  "pictures-apart":
    t("The pictures are not inside this file. Send them with it."),
  "repeated-picture":
    t("Two cards have the same picture. Give each its own."),
  "too-few-pictures":
    t("This game needs more pictures."),
  // Questions
  "too-few-questions":
    t("There are not enough questions. Add some."),
  "small-deck":
    t("The deck is small, so players will get the same questions again."),
  "no-questions":
    t("There are no questions to use."),
  "no-quiz":
    t("This game has no question cards."),
  "picked not-picked":
    t("There are more questions than cards, so some are not printed."),
  "own-language":
    t("Some questions are printed only in the language that they are written in."),
  "other-language":
    t("Some questions are in another language. They are printed only in that language."),
  "left-out":
    t("Some questions, or parts of a file, are left out."),
  "skipped-question unreadable-question":
    t("This is left out."),
  "not-for-a-card":
    t("A card cannot ask this. It holds one short question with a right answer, and at most six options and one picture."),
  "missing-question blank-question":
    t("A question has no text. Type it."),
  "missing-answer blank-key":
    t("This question has no right answer. Mark one."),
  "no-keys":
    t("No right answers were found. Say how they are marked."),
  "unclear-answer ambiguous-key bad-key answer-not-an-option":
    t("It is not clear which answer is right. Mark it."),
  "conflicting-answers key-overridden other-option-marked key-is-an-option":
    t("The right answer can be read in two ways. Check it."),
  "partial-credit":
    t("An answer that earned part of the marks counts as wrong on the card."),
  "true-or-false":
    t("Rows with no options are read as true or false questions."),
  "key-convention":
    t("Check that the right answers were read correctly."),
  "key-remark":
    t("A remark beside the answer is not printed. Move it to the explanation."),
  "too-few-options empty-option":
    t("This question needs another option, or has an empty one."),
  "no-options open-question":
    t("This is read as a question without options. Check that this is right."),
  "repeated-option same-options":
    t("Two answers read the same. Change one."),
  "split-option option-order":
    t("The options may have been read wrongly. Check them."),
  "duplicate-question near-duplicate repeated-message":
    t("This is there twice, or nearly so. Remove one, unless you want both."),
  "longest-is-right":
    t("The right answer is often the longest, so players can guess it."),
  "last-option-moves other-letters":
    t("An option speaks of other options, which may be printed in another order."),
  "last-option-stays":
    t("An option such as “All of these” stays last."),
  "needs-question needs-text":
    t("This question needs something that is not on its card. Put that into the question."),
  "local-facts-needed no-local-facts":
    t("Some questions need local facts, and are not printed without them."),
  "local-facts":
    t("Your local facts are used."),
  "unclear-local-facts":
    t("There are two sets of local facts. Keep one."),
  "aim-not-covered aim-not-tested empty-topic empty-level":
    t("A topic, level or learning aim has no question."),
  "other-subject":
    t("These questions seem to be on another subject than the game's rulebook and guide."),
  "unknown-aim no-aim unknown-topic":
    t("Some questions are not among this game's topics or aims."),
  "not-in-tests":
    t("Some questions cannot be used in the tests."),
  "language-guessed":
    t("The language was guessed from the questions. Check it."),
  "unknown-source":
    t("This question names a source that is not in the list of sources."),
  "changed-id":
    t("This question has a new short name, because its own could not be used."),
  "bad-group":
    t("A group's name cannot be used. Change it."),
  "cannot-export kept-placeholder number-range":
    t("This cannot be written exactly in this kind of file."),
  // Reading files
  "unused-file unread-file unused-option":
    t("A file or a choice is not used."),
  "cannot-merge shared-value read-only-kit":
    t("The studio cannot change this file safely. It must be changed by hand."),
  "unclear-columns bad-columns guessed-columns no-header no-heading second-header":
    t("The columns have no clear headings. Check what each one holds."),
  "unused-column unread-column unknown-column":
    t("A column is not used."),
  "missing-column":
    t("A column is missing. Put it back, with its heading."),
  "repeated-column repeated-key repeated-id repeated-site":
    t("The same name is used twice. Change or remove one."),
  "extra-cells shifted-cells":
    t("Some cells are in the wrong row or column. Move them back."),
  "unclear-sheet unknown-sheet":
    t("It is not clear which sheet to read."),
  "sheet-read sheet-not-read unread-sheet":
    t("Not every sheet of this file was read."),
  "no-rows no-papers no-results no-habits":
    t("This file has no rows that can be used."),
  "passed-over unused-line skipped-row title-row not-a-paper":
    t("This part of the file is not used. Check that you do not need it."),
  "unclear-line joined-line":
    t("It is not clear where this text belongs. Check it."),
  "hidden-rows":
    t("Hidden rows were read too. Check that you want them."),
  "struck-out struck-text":
    t("Some text is crossed out. Delete it, or remove the line through it."),
  "labels-removed removed-labels filler-removed":
    t("Numbers, letters or fillers around the options were removed."),
  "label-kept filler-kept":
    t("An option may hold a letter or a filler that should not be printed."),
  "format-removed dropped-emphasis read-as-html read-as-text stray-mark partly-coloured":
    t("Some formatting is not printed as it was typed. Look at the cards."),
  "formula":
    t("This question has a LaTeX formula, which is printed as it is typed."),
  "date-cell unknown-number-format unknown-symbol":
    t("A date, number or symbol may have been read wrongly. Check it."),
  "error-cell uncalculated-cell":
    t("A formula has no result. Type the value, and save the file again."),
  "cell-comment unread-remark marked-cell":
    t("A comment or a colour in the file was not read. Look at it yourself."),
  "several-languages":
    t("The questions are in several languages. Remove those that you do not want."),
  "guessed-encoding bad-encoding unknown-encoding lost-letters":
    t("Some letters may be damaged. Save the original file as XLSX, and choose it again."),
  "not-text not-a-workbook unknown-format newer-format not-a-bank":
    t("The studio cannot read this kind of file."),
  "bad-workbook bad-document unreadable-file unclosed-quote yaml-syntax json-syntax xml-syntax po-syntax gift-syntax bad-words segment-order cannot-import":
    t("A file is damaged, or has a typing mistake. Use an earlier copy, or save it again."),
  "missing-file bad-path outside-kit":
    t("A picture or another file cannot be found. Add it again."),
  "too-large":
    t("This is too large. Do a smaller part at a time."),
  "cannot-write cannot-save":
    t("This could not be saved. Check that the disk is not full, and that the file is not open elsewhere."),
  "file-exists would-overwrite same-file repeated-file":
    t("There is already a file with this name. Choose another name."),
  "changed-meanwhile":
    t("This was changed somewhere else meanwhile. Try again."),
  "unknown-kit unknown-variant unknown-piece not-found":
    t("This is no longer here. Go back, and choose again."),
  "bad-value":
    t("A value cannot be used. Change it."),
  "missing-key":
    t("Something that is needed is not filled in."),
  "unknown-key unknown-name":
    t("A name or a heading is not known. Check its spelling."),
  // Translations
  "missing-translation":
    t("Some texts are not translated yet."),
  "older-translation":
    t("This was changed here after the file was exported, so your wording stays."),
  "stale-translation":
    t("The original has changed since this was translated."),
  "fallback untranslated-name untranslated-example":
    t("Some texts are printed in the original language."),
  "unknown-language":
    t("This language is not available here."),
  "wrong-language":
    t("This file is for another language."),
  "wrong-kit other-kit mixed-file":
    t("This file is for another game."),
  "no-translations":
    t("This file has no translations."),
  "no-sources":
    t("This file does not show what was translated. Read the proof to check it."),
  "unknown-text unknown-id unknown-question":
    t("This is in the file, but not in the game."),
  "already-imported":
    t("This was imported before, so your later wording stays."),
  "translation-conflict glossary-conflict decided-meanwhile":
    t("This was changed both here and in the file."),
  "lost-placeholder":
    t("Something in braces is missing."),
  "invented-placeholder unknown-placeholder":
    t("Something in braces is not in the source."),
  "bad-placeholder":
    t("The braces are not complete."),
  "plural-forms empty-plural":
    t("Check the plural forms."),
  "lost-emphasis":
    t("Underlined, raised or lowered text is missing."),
  "changed-number":
    t("The numbers differ from the source."),
  "lost-negation":
    t("The source has a word such as “not”. Check that this does not say the opposite."),
  "untranslated-text":
    t("Some words are not translated."),
  "glossary-term":
    t("The glossary has another word."),
  "unknown-state":
    t("A text's state cannot be read. Choose one from the list in the file."),
  // Reviews and results
  "rejected":
    t("A reviewer rejected this, so it is not printed."),
  "rejected-before":
    t("These same words were rejected before. With this approval, they can be printed again."),
  "objected-elsewhere":
    t("A reviewer has objected to this in another language. It must be approved there too."),
  "change-requested":
    t("A reviewer asked for a change here."),
  "not-approved":
    t("No reviewer is named in print, because some questions or local facts are not approved yet."),
  "not-reviewed":
    t("Not everything has been approved by a reviewer."),
  "review-lapsed changed-since-export":
    t("This has changed since it was reviewed. It needs a new review."),
  "no-decision unclear-review deleted-row":
    t("The reviewer's decision is missing or not clear."),
  "approved-with-comment":
    t("This was approved with a comment. Read it."),
  "no-reviewer":
    t("The reviewer's name is missing."),
  "no-date":
    t("The file has no date, so today's is used."),
  "not-a-review":
    t("This is not a reviewer's file."),
  "no-tests no-key":
    t("There are no tests to mark."),
  "other-test":
    t("These papers are from another test."),
  "bad-test":
    t("Say for each paper whether it is from before or after the game."),
  "choose-tests":
    t("These files have no test code. Choose the tests that they are from."),
  "unknown-tests":
    t("The studio has no tests with this code. Check the code, or drop the manifest file that came with the tests."),
  "several-tests":
    t("Several printings have this test code. Choose the one that the pupils used."),
  "missing-pupil":
    t("This paper has no pupil code. Type it, or give the paper a code that no pupil has."),
  "repeated-pupil":
    t("This pupil's test is entered twice. Delete one row, or fix its code."),
  "code-spelling":
    t("Some pupils' codes are spelled in two ways, such as 007 and 7. They count as the same pupil."),
  "bad-answer":
    t("This question has no such option. Type the letter that the pupil circled."),
  "unread-tick":
    t("Some answers to open questions count as blank. Type 1 for a tick, and 0 for no tick."),
  "too-many-mistakes":
    t("This file has so many mistakes that the rest is not read. Check that you chose the right tests."),
  "blank-answers":
    t("Some answers are blank, and count as not known. This is the first."),
  "empty-paper":
    t("Some papers have no answers, and score 0. Delete the row of a pupil who was absent."),
  "rejected-paper":
    t("Some papers are marked as not approved, and are left out."),
  "no-pairs":
    t("No pupil has both tests, so there are no scores. A pupil's two papers need the same code and school."),
  "no-partner":
    t("Some papers have no partner, and are left out. A pupil's two papers need the same code and school."),
  "lone-site":
    t("No pupil of this school has both tests. Check that its name is spelt in the same way in every row."),
  "no-ticks":
    t("The questions that the teacher ticks have no columns. The scores are the same without them."),
  "few-pairs":
    t("Fewer than five pupils took both tests. To protect them, no scores are shown. Add another class."),
  "missing-site":
    t("Some papers have no school, so they cannot be matched with papers that have one. Type it in every row."),
  "unknown-group":
    t("This is not one of the usual values, so it is a group of its own. Fix it, if it is a mistake."),
  "unclear-sex guessed-sex":
    t("This letter can mean female or male. Type the whole word."),
  "new-site":
    t("This school is new, so it gets a whole kit."),
  "more-copies":
    t("A school now needs more copies than before. Print the extra ones as whole kits."),
  "missing-fact":
    t("This cell is empty, so this school's kit leaves that fact out."),
  "usual-copies":
    t("Check the number of copies for each school."),
  "shared-place":
    t("Each school's own name is printed as its place. To print another name, type it in the column “Place”."),
  "repeated-place":
    t("Two schools have the same place, but different facts. Give each school its own name in the column “Place”."),
  "bad-site-name":
    t("This school's name cannot be used. Add a word to it."),
  // Games
  "bare-number":
    t("This text has a number that will not change when the rules do."),
  "unused-number unused-piece unplayed-component no-effect useless-card useless-bonus useless-rewards useless-openings weak-reward no-rewards free-piece":
    t("A number or a piece does nothing useful in the game."),
  "misplaced-effect mixed-effects":
    t("A card has an effect that cannot work on it."),
  "wrong-count wrong-ring-count":
    t("The number of pieces does not match what the game needs."),
  "too-few-figures too-few-markers too-few-chips too-many-players missing-component empty-deck":
    t("There are not enough pieces or cards for these players."),
  "unpayable unobtainable missing-resource":
    t("Something costs more than players can ever get."),
  "outside-calendar":
    t("An event falls on a day that is not in the calendar."),
  "start-too-large":
    t("Players start with more than they can hold, or than the game has."),
  "too-few-tokens wrong-tokens":
    t("The game does not print the tokens that these numbers need."),
  "no-way-across board-too-long":
    t("Players cannot get across the village with the tiles that they have."),
  "unreachable-building":
    t("A building cannot be reached. Move it, or add a bridge."),
  "bad-setup":
    t("The game cannot be set up with these numbers."),
  "no-openings":
    t("Hazards and signs can never be removed from the board."),
  "no-food":
    t("The players cannot get enough food."),
  "cannot-end endless-loop dead-end no-steps too-few-rounds unfinished-game":
    t("The players cannot finish this game."),
  "board-too-small":
    t("The board is too small for everything on it."),
  "off-board bad-square unreachable-square no-clear-way":
    t("A square is off the board, is taken, or cannot be reached."),
  "unequal-sides":
    t("The two sides do not have equally good tiles."),
  "bad-starts":
    t("The board needs two or more starts, each with its own mark."),
  "unfair-village unfair-board":
    t("Some players have a much easier way than others. Move a building or a bridge."),
  "minutes-out-of-reach wrong-playing-time":
    t("The game does not take the number of minutes that was asked for."),
  "habits-left-out":
    t("There is no room on the board for every message."),
  "rare-message":
    t("Players will seldom land on this message."),
  "shows-answer":
    t("This card gives away its own answer. Use other words, or another picture."),
  "small-pile":
    t("One pile has very few cards."),
  "target-missed":
    t("The game misses one of its targets."),
  "target-unclear":
    t("More games must be played to know if a target is met."),
  "no-rules unknown-rules no-targets":
    t("Bots cannot test this game."),
  "wrong-die":
    t("The die does not match the numbers that the game is played with."),
  "no-topics":
    t("The messages have no topics to choose from."),
  "unknown-building unknown-board unknown-resource unknown-part":
    t("The game names a building, board or piece that it does not have."),
  "village-not-printed":
    t("Your own village is not printed in this version of the game."),
});

// For a diagnostic that says how many questions it is about.
const counted = (count) => ({
  "left-out":
    t("Questions that are not ticked, and are left out: {count}.", { count }),
  "picked not-picked":
    t("There are more questions than cards. Questions that are not printed: {count}.", { count }),
  "not-in-tests":
    t("Questions that are meant for the tests, but are not asked there: {count}.", { count }),
  "own-language":
    t("Questions that are printed only in the language that they are written in: {count}.", { count }),
  "other-language":
    t("Questions that are left out, because they are in another language: {count}.", { count }),
  "no-local-facts":
    t("Questions that are left out, because they need local facts: {count}.", { count }),
});

export function causeOf(code, count = null) {
  const entries = [...Object.entries(count === null ? {} : counted(count)), ...Object.entries(table())];
  return entries.find(([codes]) => codes.split(" ").includes(code))?.[1];
}
