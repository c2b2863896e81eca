print_sides:
  one: Print on {bold}{print.paper}{/bold} paper, on {bold}one side{/bold} only.
  long: Print on {bold}{print.paper}{/bold} paper, on {bold}both sides{/bold}, flipping on the {bold}long edge{/bold}.
  short: Print on {bold}{print.paper}{/bold} paper, on {bold}both sides{/bold}, flipping on the {bold}short edge{/bold}.
packing:
  making: "Pieces to cut: {bold}{print.making.all_pieces}{/bold} ({print.making.pieces} in each kit). Minutes of work: {bold}about {print.making.all_minutes}{/bold} ({print.making.minutes} for each kit)."
  cost: At {print.price} a sheet it costs {bold}{print.cost}{/bold}, which is {print.cost_each} a kit.
  box: Kit {box} of {print.copies}
sites:
  title: "{kit.title}: what to print for each site"
  site: Site
  file: File to print
  copies: Kits
  sheets: Sheets of paper
  cost: Cost
  total: "{bold}Total{/bold}"
  outdated: "These sites are no longer in the list, so their folders were not updated: {sites}"
order:
  head:
    file: "{bold}File{/bold}"
    title: "{bold}Part{/bold}"
    size: "{bold}Size in mm{/bold}"
    sides: "{bold}Sides{/bold}"
    pieces: "{bold}In a set{/bold}"
  rgb: Colours are RGB.
  cmyk: Colours are CMYK, with dark text in black ink only.
  shaped: "* Not a rectangle: its shape is cut from inside the trim box."
  png: The folder “png” has each face as an RGB picture at {print.dpi} dpi, with its bleed.
