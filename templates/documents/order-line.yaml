# One line of the order sheet.
- {shape: line, stroke: rule, box: {bottom: -1.3mm, height: 0mm}}
- gap: 2mm
  row:
    - {text: "{{ card.file }}", size: 10pt}
    - {text: "{{ card.title }}", size: 10pt}
    - {text: "{{ card.size }}{{ ' *' if card.shaped }}", size: 10pt}
    - {text: "{{ card.sides }}", size: 10pt, align: centre, box: {width: 14mm}}
    - {text: "{{ card.pieces }}", size: 10pt, align: centre, box: {width: 18mm}}
