// Quiz cards of 63 × 88 mm, nine to an A4 sheet, with crop marks.
#let job = sys.inputs
#let (width, height, padding) = (63mm, 88mm, 4mm)
#let (edge-x, edge-y) = ((210mm - 3 * width) / 2, (297mm - 3 * height) / 2)
#let sizes = range(17).map(step => 14pt - step * 0.5pt)

#set page(paper: "a4", margin: (x: edge-x, y: edge-y), background: {
  set line(length: 5mm, stroke: 0.25pt)
  for cut in range(4) {
    for y in (edge-y - 6mm, 298mm - edge-y) {
      place(top + left, line(start: (edge-x + cut * width, y), angle: 90deg))
    }
    for x in (edge-x - 6mm, 211mm - edge-x) {
      place(top + left, line(start: (x, edge-y + cut * height)))
    }
  }
})

#let wording(row, size) = block(width: width - 2 * padding, {
  set text(size, font: job.fonts.split(","), lang: job.language, top-edge: 1.1em, bottom-edge: -0.4em)
  set par(leading: 0pt, spacing: 0.4em)
  par(strong(row.question))
  for letter in ("a", "b", "c") { par(upper(letter) + ". " + row.at(letter)) }
})

// Most cards fit at full size, so that is tried first. The rest are found by halving.
#let largest-size(row) = {
  let fits(at) = measure(wording(row, sizes.at(at))).height <= height - 4 * padding
  if fits(0) { return sizes.first() }
  let (too-large, enough) = (0, sizes.len() - 1)
  while enough - too-large > 1 {
    let between = calc.quo(too-large + enough, 2)
    if fits(between) { enough = between } else { too-large = between }
  }
  sizes.at(enough)
}

#let card(row) = block(width: width, height: height, inset: padding, {
  if job.fit == "yes" { context wording(row, largest-size(row)) } else { wording(row, 9pt) }
  place(bottom, text(8pt, font: "Noto Sans", row.id + " · " + row.answer))
})

#for sheet in csv(bytes(job.questions), row-type: dictionary).chunks(9) {
  page(for (at, row) in sheet.enumerate() {
    place(dx: calc.rem(at, 3) * width, dy: calc.quo(at, 3) * height, card(row))
  })
}
