colours:
  ink: "#2b2118"
  main: "#0f6b66"
  main-tint: "#d9f0ec"
  accent: "#bf3a1f"
  accent-tint: "#fdeccf"
  quiet: "#63564a"
  rule: "#d5cabb"
  sand: "#f8e4b4"
  # Decks
  land: "#d6ebbd"
  road: "#f1ddb8"
  kindness: "#ffe7a0"
  will: "#e2d9f2"
  wrath: "#f6c4b6"
  danger-tint: "#fbe0d8"
  # Resources
  potato: "#f6e3bb"
  raw_fish: "#d5eef2"
  cooked_fish: "#fbd9c4"
  wood: "#eadbc8"
  rock: "#e6e8ec"
  vine: "#ddefcf"
  # Markers
  cook: "#f6b9a8"
  craftsman: "#a9dfe0"
  carpenter: "#fcd98a"
  date: "#ffffff"
  deadline: "#d8dbe2"
  god: "#e2d9f2"
  # Rings on the map
  centre: "#f8e4b4"
  inner: "#fffdf5"
  middle: "#d6ebbd"
  outer: "#bfe3e2"
styles:
  story: {font: Noto Sans, size: 9pt, italic: yes, leading: 1.2, colour: quiet}
