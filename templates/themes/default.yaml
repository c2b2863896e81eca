# Every kit starts from this theme. A kit's own theme file changes or adds to it.
colours:
  ink: "#1f2a44"
  paper: "#ffffff"
  main: "#14679a"
  main-tint: "#dcedf7"
  accent: "#c8431d"
  accent-tint: "#fdf0d2"
  good: "#237548"
  good-tint: "#ddf0e0"
  quiet: "#556078"
  rule: "#c3c9d6"
  # For a row's `colour`
  red: "#c2362f"
  orange: "#f08a2c"
  yellow: "#f9c846"
  green: "#2b7d4b"
  blue: "#1c6fb0"
  purple: "#74479e"
  brown: "#86562f"
  grey: "#5f6879"
stroke: 0.35mm
radius: 2mm
styles:
  # On pieces
  body: {font: Noto Sans, size: 9pt, leading: 1.27}
  strong: {font: Noto Sans, size: 10.5pt, weight: 700, leading: 1.24}
  heading: {font: Baloo 2, size: 12pt, weight: 700, leading: 1.05}
  numeral: {font: Baloo 2, size: 14pt, weight: 800, leading: 1}
  small: {font: Noto Sans, size: 8pt, leading: 1.2, colour: quiet}
  display: {font: Baloo 2, size: 30pt, weight: 800, leading: 1}
  # In documents
  text: {font: Noto Sans, size: 11pt, leading: 1.38}
  table: {font: Noto Sans, size: 11pt, leading: 1.3}
  table-head: {font: Noto Sans, size: 11pt, weight: 700, leading: 1.3}
  caption: {font: Noto Sans, size: 10pt, leading: 1.3, colour: quiet}
  h1: {font: Baloo 2, size: 28pt, weight: 800, leading: 1.1, colour: main}
  h2: {font: Baloo 2, size: 18pt, weight: 700, leading: 1.1, colour: main}
  h3: {font: Baloo 2, size: 13.5pt, weight: 700, leading: 1.1}
