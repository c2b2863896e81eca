# Each good habit becomes a ladder, and each bad one a snake. The board takes the first ones of each hazard.
# They are model-written and need review, like the questions. A note names sources in questions.yaml.

- id: uphill
  topic: floods
  kind: good
  picture: library/go-uphill
  title: You go uphill early
  text: Water can cut the road before it reaches your home.
  note: nema-floods, nws-floods
- id: play-in-flood
  topic: floods
  kind: bad
  picture: library/play-in-flood
  title: You play in floodwater
  text: It hides holes and drains, and carries germs.
  note: nws-floods, nema-floods
- id: boil
  topic: floods
  kind: good
  picture: library/boil-water
  title: You boil drinking water
  text: A full boil kills germs.
  note: cdc-water
- id: drive
  topic: floods
  kind: bad
  picture: library/drive-in-flood
  title: You drive into a flood
  text: Water can carry a car away.
  note: pender-county
- id: clear-drain
  topic: floods
  kind: good
  picture: library/clear-drain
  title: You keep drains clear
  text: Do it before the rain, so that water can run away.
  note: noaa-floods
- id: wade
  topic: floods
  kind: bad
  picture: library/walk-in-flood
  title: You step into fast water
  text: Even shallow water can knock you over.
  note: pender-county
- id: soap
  topic: floods
  kind: good
  picture: library/wash-hands
  title: You wash with soap
  text: Soap takes away the germs that floodwater leaves.
  note: facts-hygiene
- id: block-drain
  topic: floods
  kind: bad
  picture: library/blocked-drain
  title: You throw rubbish in a drain
  text: Blocked drains flood streets and homes.
  note: noaa-floods

- id: leave-early
  topic: cyclones
  kind: good
  picture: library/shelter
  title: You reach the shelter early
  text: Later, wind and water will block the way.
  note: jamaica-odpem
- id: eye
  topic: cyclones
  kind: bad
  picture: library/cyclone
  title: You go out in the storm’s eye
  text: After the calm, violent wind comes back.
  note: cuttack
- id: radio
  topic: cyclones
  kind: good
  picture: library/radio
  title: You follow the warnings
  text: A cyclone can change its path within hours.
  note: cuttack
- id: window
  topic: cyclones
  kind: bad
  picture: library/near-window
  title: You watch a cyclone at a window
  text: Wind can break the glass and throw things in.
  note: belize-nemo
- id: roof
  topic: cyclones
  kind: good
  picture: library/tie-roof
  title: Your roof is tied down
  text: Adults secure it before the cyclone season.
  note: vanuatu
- id: boat
  topic: cyclones
  kind: bad
  picture: library/boat
  title: You sail despite a warning
  text: The sea can turn rough before you get home.
  note: bicol-standard
- id: neighbours
  topic: cyclones
  kind: good
  picture: library/warn-others
  title: You warn the neighbours
  text: Some have not heard, and some need help.
  note: vanuatu
- id: wire
  topic: cyclones
  kind: bad
  picture: library/fallen-cable
  title: You go near a fallen wire
  text: It can kill, even with no sparks.
  note: cuttack

- id: practise
  topic: earthquakes
  kind: good
  picture: library/under-table
  title: You practise for earthquakes
  text: In a well-built building, drop, cover and hold on.
  note: usgs-during, phivolcs
- id: go-back
  topic: earthquakes
  kind: bad
  picture: library/cracked-house
  title: You enter a cracked house
  text: An aftershock can bring it down.
  note: tennessee
- id: plan
  topic: earthquakes
  kind: good
  picture: library/family-plan
  title: Your family makes a plan
  text: You know where to meet, even if phones do not work.
  note: phivolcs
- id: lift
  topic: earthquakes
  kind: bad
  picture: library/lift
  title: You take the lift in a quake
  text: It can stop, and trap you.
  note: cdc-earthquakes
- id: bag
  topic: earthquakes
  kind: good
  picture: library/emergency-bag
  title: Your emergency bag is packed
  text: An earthquake leaves no time to pack.
  note: phivolcs
- id: match
  topic: earthquakes
  kind: bad
  picture: library/matches
  title: You light a match near gas
  text: After an earthquake, leaking gas can explode.
  note: ifrc-40
- id: open-ground
  topic: earthquakes
  kind: good
  picture: library/meeting-point
  title: Outside in a quake, you avoid walls
  text: Outdoors, stay away from buildings and wires.
  note: usgs-during
- id: rumour
  topic: earthquakes
  kind: bad
  picture: library/phone
  title: You pass on a quake rumour
  text: Nobody can predict the day of an earthquake.
  note: inquirer
