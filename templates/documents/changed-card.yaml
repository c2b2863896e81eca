# One card on the first page of an update, with a box to tick.
- {shape: rect, stroke: ink, thickness: 0.2mm, box: {start: 0mm, top: 0.5mm, width: 4mm, height: 4mm}}
- {text: "{{ words.key.question }}", style: table, box: {start: 7mm, top: 0mm}}
