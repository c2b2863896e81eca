colours:
  main: "#0b6e75"
  main-tint: "#ddf0f1"
