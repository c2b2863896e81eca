# The words round the edge of a printed sheet. Each is set on one line, so keep them short.
sheet:
  ruler: "{length} mm · print at 100% on {paper}"
  caption: "{kit} · {contents} · sheet {number} of {total}"
  separator: ", "
  mixed: "Pieces"
  folds: "Fold on the dashed lines."
  fold_over: "Two-sided strips: fold on the dashes, glue, then cut."
  back_to_back: "Glue each back behind its front."
  part: "Part {part} of {parts}"
  trim: "Cut out each part along the solid line. Keep the grey flaps."
  join: "Glue the parts in order, so that the halves of each diamond meet."
  flap: "Glue part {part} here"
  part_in_brief: "Part {part} of {parts}: cut out, glue, match the diamonds."
