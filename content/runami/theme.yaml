colours:
  main: "#14679a"
  sea: "#1b7fb5"
  sand: "#f7e3b0"
  sun: "#f9b233"
  town: "#eef3dc"
  town-alternate: "#e5edcd"
  town-line: "#6f8652"
  dirt: "#e3c08c"
  asphalt: "#c5c9d3"
  dirt-tint: "#f9edd2"
  asphalt-tint: "#eceef2"
  empty: "#e9ebf0"
  actions-tint: "#fbe0d8"
  road: "#555d6b"  # as the art has it
  dirt-road: "#c9965d"  # also as the art has it
patterns:
  stripes: [road]
  dots: [empty, dirt-road]
