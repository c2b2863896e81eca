# The steps of documents/start.md that only some kits need.
assembly:
  strips: "{bold}Start with the parts that have two sides.{/bold} They are printed in a strip, with a dashed line down its middle. Cut out the whole strip, fold it with the pictures outside, and glue it. Only then cut its pieces apart."
  tiles: "{bold}A part that fills several sheets{/bold} has a small map on each sheet. Trim each sheet on its solid line, lay it over its neighbour’s glue strip so that the marks meet, and glue it down."
  folds: "{bold}Parts that stand up or hold things{/bold} have dashed lines. Cut around the outside only, fold on every dashed line, and glue the flaps where they will be hidden."
