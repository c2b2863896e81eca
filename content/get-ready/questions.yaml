# These questions are model-written from the sources listed below. Have the local disaster
# authority review them before they are used for teaching. Only the opening part of each source
# was read, in a stored copy and not on the live page; titles mark copies and second-hand reports.
#
# The deck takes the first question here for each aim at each level, so the most life-saving come first.
# Within a hazard the aims take turns, so that a short deck or test still has all of them.
#
# A wrong option is meant to be a mistake that people really make, such as waiting, wading in, or going
# back. The sources record some of these mistakes; the rest are the writer's judgement. A wrong option
# is never a safe action. No option is advice that differs from country to country, such as running
# out of a house, doorways, taping windows, or how long to boil water.

questions:
  - id: rising-water
    topic: floods
    level: child
    aim: go-high
    text: Water is rising around your home. You have heard no warning. What do you do?
    options:
      - Go to higher ground now
      - Wait for an official warning
      - Wait to see how high it gets
    answer: Go to higher ground now
    explanation: Rising water is a warning. Do not wait for another.
    source: [nema-floods]

  - id: flood-play
    topic: floods
    level: child
    aim: stay-out
    text: Your friends are swimming in the flooded street. They call you. What do you do?
    options:
      - Join them, but near the edge
      - Stay out, and tell an adult
      - Join them, if you swim well
    answer: Stay out, and tell an adult
    explanation: Floodwater hides holes and drains, and can pull you under.
    source: [nema-floods, nws-floods]

  - id: clear-water
    topic: floods
    level: child
    aim: stay-healthy
    text: After a flood, the water from the well looks clear. What do you know about it?
    options:
      - It may still have germs
      - It is safe, because it is clear
      - It is safe if it has no smell
    answer: It may still have germs
    explanation: You cannot see germs. Drink only water that has been made safe.
    source: [nws-floods, cdc-water]

  - id: told-to-leave
    topic: floods
    level: teen
    aim: go-high
    text: Officials tell you to leave because a flood is coming. Your street is still dry. When do you go?
    options:
      - When the neighbours go
      - Now, while the road is open
      - When water reaches the door
    answer: Now, while the road is open
    explanation: Water can cut the road before it reaches your home.
    source: [nws-floods]

  - id: friend-in-water
    topic: floods
    level: teen
    aim: stay-out
    text: A friend falls into a flooded river, close to the bank. What do you do?
    options:
      - Shout, and hold out a pole
      - Jump in and swim to them
      - Wade in, holding hands
    answer: Shout, and hold out a pole
    explanation: Stay on land. People who go in to help often drown too.
    source: [swedish-rescue, no-way-out]

  - id: cloudy-water
    topic: floods
    level: teen
    aim: stay-healthy
    text: After a flood, your only water is cloudy. How do you make it safe to drink?
    options:
      - Strain it through cloth twice
      - Let the mud sink, then drink
      - Strain it, then boil it
    answer: Strain it, then boil it
    explanation: Cloth takes out mud, but not germs. Bring the water to a full boil.
    source: [cdc-water]

  - id: last-flood
    topic: floods
    level: adult
    aim: go-high
    text: The last flood did not reach your home. What does that tell you about the next one?
    options:
      - It will stop at the same place
      - You can sleep through a warning
      - It may still reach you
    answer: It may still reach you
    explanation: Every flood is different. Make a plan, and act on each warning.
    source: [orange-county]

  - id: flooded-road
    topic: floods
    level: adult
    aim: stay-out
    text: You are driving, and floodwater covers the road ahead. What do you do?
    options:
      - Turn round and go back
      - Drive through it slowly
      - Follow a bigger vehicle
    answer: Turn round and go back
    explanation: Water can carry a car away, and the road under it may be gone.
    source: [nema-floods, nws-floods, river-users]

  - id: child-diarrhoea
    topic: floods
    level: adult
    aim: stay-healthy
    text: After a flood, a small child has diarrhoea. How much should the child drink?
    options:
      - Nothing until it stops
      - More than usual
      - Less than usual
    answer: More than usual
    explanation: Give breast milk, oral rehydration solution or safe water, and give it often.
    source: [facts-diarrhoea]

  - id: no-rain-here
    topic: floods
    level: child
    aim: go-high
    text: It is raining hard in the hills, but not where you are. Can the stream beside you flood?
    options:
      - Yes, and very suddenly
      - No, it must rain here first
      - Yes, but not until tomorrow
    answer: Yes, and very suddenly
    explanation: Rain from far away runs down to you. Move away from the stream.
    source: [noaa-floods, orange-county]

  - id: fast-water
    topic: floods
    level: child
    aim: stay-out
    text: Fast floodwater runs across your path home. It looks shallow. What do you do?
    options:
      - Take off your shoes and cross
      - Stay back, on high ground
      - Run across it quickly
    answer: Stay back, on high ground
    explanation: Fast water can knock you over, even when it looks shallow.
    source: [orange-county, pender-county]

  - id: muddy-hands
    topic: floods
    level: child
    aim: stay-healthy
    text: You have touched floodwater, and now it is time to eat. What do you do first?
    options:
      - Wash with soap and safe water
      - Rinse your hands in a bucket
      - Wipe your hands on a dry cloth
    answer: Wash with soap and safe water
    explanation: Floodwater carries germs from toilets. Rinsing is not enough.
    source: [nema-floods, facts-hygiene]

  - id: dry-stream
    topic: floods
    level: child
    aim: go-high
    text: You are playing in a dry stream bed. Heavy rain begins. What do you do?
    options:
      - Shelter under the bridge
      - Play until you see water
      - Climb out to high ground
    answer: Climb out to high ground
    explanation: A flash flood can come down a dry stream within minutes.
    source: [noaa-floods]

  - id: flooded-bridge
    topic: floods
    level: child
    aim: stay-out
    text: The river is rushing just under a bridge. People stand on it to watch. What do you do?
    options:
      - Watch from the middle
      - Hold the rail and watch
      - Keep well away from it
    answer: Keep well away from it
    explanation: Rushing water can break a bridge with no warning.
    source: [pender-county, flood-deaths]

  - id: wet-food
    topic: floods
    level: child
    aim: stay-healthy
    text: Floodwater has touched your family’s bread and fruit. What should you do with them?
    options:
      - Throw them away
      - Dry them in the sun
      - Eat the parts that look clean
    answer: Throw them away
    explanation: Fresh food that floodwater has touched can make you ill.
    source: [nws-floods]

  - id: blocked-drain
    topic: floods
    level: child
    aim: go-high
    text: The rainy season is near. Where should your family’s rubbish go?
    options:
      - In the drain, to wash away
      - On the bank of the river
      - In a bin, away from drains
    answer: In a bin, away from drains
    explanation: Rubbish blocks drains, and then streets and homes flood.
    source: [noaa-floods]

  - id: ball-in-drain
    topic: floods
    level: child
    aim: stay-out
    text: In heavy rain, your ball floats towards a big drain. What do you do?
    options:
      - Let the ball go
      - Catch it at the drain
      - Ask a taller friend to get it
    answer: Let the ball go
    explanation: Water can pull a child into a drain. Play far away from it.
    source: [nws-floods]

  - id: home-after-flood
    topic: floods
    level: child
    aim: stay-healthy
    text: You are at a shelter. The flood is going down. When can your family go home?
    options:
      - When you can see the road
      - When officials say so
      - When the rain has stopped
    answer: When officials say so
    explanation: Wires, roads and houses may still be dangerous.
    source: [flood-health, nws-floods]

  - id: trapped-indoors
    topic: floods
    level: teen
    aim: go-high
    text: Fast floodwater traps you in your house, and keeps rising inside. Where do you go?
    options:
      - Into the closed space under the roof
      - Out, to swim for help
      - Upstairs, or onto the roof
    answer: Upstairs, or onto the roof
    explanation: Go up, but never into a closed space, where water can trap you.
    source: [pender-county]

  - id: wire-in-water
    topic: floods
    level: teen
    aim: stay-out
    text: A fallen power line lies in floodwater. There are no sparks. What is dangerous?
    options:
      - Only the line itself
      - Nothing, until it sparks
      - The line and the water
    answer: The line and the water
    explanation: Electricity travels through water. Keep far away, and warn others.
    source: [kaufman-county]

  - id: fever-after-flood
    topic: floods
    level: teen
    aim: stay-healthy
    text: Last week you were in floodwater. You had no cuts. Now you have a fever. What do you do?
    options:
      - Rest, as it is only a cold
      - Wait a week to see if it passes
      - See a health worker today
    answer: See a health worker today
    explanation: Floodwater can carry a serious disease from rats, even if you have no cuts.
    source: [doh-leptospirosis, daily-tribune]

  - id: slope-rumbles
    topic: floods
    level: teen
    aim: go-high
    text: After days of rain, you hear rumbling and cracking trees on the slope above. What do you do?
    options:
      - Go up and look for the cause
      - Wait until the rain stops
      - Get away from the slope
    answer: Get away from the slope
    explanation: These sounds can mean a landslide. Get away if you safely can.
    source: [usgs-landslides]

  - id: on-the-roof
    topic: floods
    level: teen
    aim: stay-out
    text: You are on a strong roof, above a fast flood. You swim well. What do you do?
    options:
      - Swim to the nearest land
      - Float away on a plank
      - Stay, and call for help
    answer: Stay, and call for help
    explanation: Stay until you are rescued. A flood is stronger than any swimmer.
    source: [flood-health, nema-floods]

  - id: clean-up
    topic: floods
    level: teen
    aim: stay-healthy
    text: Adults are clearing the mud from a flooded house. What should they wear?
    options:
      - Boots and gloves
      - Sandals, which dry quickly
      - No shoes, so as not to slip
    answer: Boots and gloves
    explanation: Mud hides germs, sharp things and snakes. This is not work for children.
    source: [kaufman-county]

  - id: animals-early
    topic: floods
    level: adult
    aim: go-high
    text: A flood is expected. Your goats are in a low field. When do you move them?
    options:
      - Before the water comes
      - When the field is under water
      - When the neighbours move theirs
    answer: Before the water comes
    explanation: Move animals uphill early. Never risk your life for them.
    source: [nema-floods, flood-health]

  - id: wet-plug
    topic: floods
    level: adult
    aim: stay-out
    text: You are standing in floodwater at home. The fridge is still plugged in. What do you do?
    options:
      - Dry your hands, and pull the plug
      - Lift the fridge onto some bricks
      - Leave it, and get out of the water
    answer: Leave it, and get out of the water
    explanation: Never touch anything electrical while you stand in water.
    source: [kaufman-county]

  - id: fuel-in-water
    topic: floods
    level: adult
    aim: stay-healthy
    text: After a flood, the water in your well smells of fuel. What do you do?
    options:
      - Boil it before drinking
      - Add chlorine to it
      - Find other water
    answer: Find other water
    explanation: Boiling and chlorine kill germs. They do not remove fuel or poisons.
    source: [cdc-water]

  - id: hundred-year-flood
    topic: floods
    level: adult
    aim: go-high
    text: Last year your town had a “hundred-year flood”. When can the next one come?
    options:
      - In about a hundred years
      - Not in your lifetime
      - In any year, even this one
    answer: In any year, even this one
    explanation: The name only says that it is rare. One flood does not delay the next.
    source: [orange-county]

  - id: known-road
    topic: floods
    level: adult
    aim: stay-out
    text: At night, a road that you know well is flooded. Can you ride a motorbike through?
    options:
      - Yes, if you keep to the middle
      - Yes, if the light is bright
      - No, the road may be gone
    answer: No, the road may be gone
    explanation: Water hides holes and broken roads, above all at night.
    source: [flood-health, nws-floods]

  - id: breastfeeding
    topic: floods
    level: adult
    aim: stay-healthy
    text: A breastfeeding mother is in a flood shelter. What is safest for her young baby?
    options:
      - Donated powdered milk
      - Sweet water from a bottle
      - Her own breast milk
    answer: Her own breast milk
    explanation: Keep breastfeeding. Bottles and water may carry germs after a flood.
    source: [ifrc-48]

  - id: fine-weather
    topic: cyclones
    level: child
    aim: leave-early
    text: Officials say to leave because a cyclone is coming. The sky is blue. What should your family do?
    options:
      - Wait for dark clouds
      - Wait for strong wind
      - Leave for the shelter now
    answer: Leave for the shelter now
    explanation: The weather can be fine just before a cyclone. Go while it is easy.
    source: [st-elizabeth, saha-pittock]

  - id: loose-things
    topic: cyclones
    level: child
    aim: prepare-home
    text: A cyclone is coming tomorrow. What do you do with the buckets and chairs outside?
    options:
      - Stack them by the wall
      - Put them under a tree
      - Bring them indoors
    answer: Bring them indoors
    explanation: Wind throws loose things hard enough to hurt people.
    source: [vanuatu, nws-hurricanes]

  - id: sudden-calm
    topic: cyclones
    level: child
    aim: stay-inside
    text: In the middle of a cyclone, the wind suddenly stops. What do you do?
    options:
      - Go out to see the damage
      - Run home for your things
      - Stay in your shelter
    answer: Stay in your shelter
    explanation: This may be the eye of the storm. Violent wind will soon come back.
    source: [cuttack, burdekin, vero-news]

  - id: last-warning
    topic: cyclones
    level: teen
    aim: leave-early
    text: After the last cyclone warning, nothing happened. Now you are told to leave again. What do you do?
    options:
      - Stay, as it is a false alarm
      - Go only if the neighbours go
      - Go to the shelter again
    answer: Go to the shelter again
    explanation: Every storm is different. The last one tells you nothing about this one.
    source: [jamaica-odpem, saha-pittock]

  - id: changing-track
    topic: cyclones
    level: teen
    aim: prepare-home
    text: This morning’s news said that the cyclone will miss your town. What do you do?
    options:
      - Stop listening, as you are safe
      - Watch the sky instead
      - Keep following official news
    answer: Keep following official news
    explanation: A cyclone can change its path or its strength within hours.
    source: [cuttack, belize-nemo]

  - id: after-the-eye
    topic: cyclones
    level: teen
    aim: stay-inside
    text: The calm eye of a cyclone is over you. What comes next?
    options:
      - Violent wind from another side
      - Gentler wind from the same side
      - Some rain, but no more wind
    answer: Violent wind from another side
    explanation: The fiercest wind circles the eye. Stay inside.
    source: [ifrc-48, cuttack, burdekin]

  - id: guard-the-house
    topic: cyclones
    level: adult
    aim: leave-early
    text: Your family must leave its house by the sea before a cyclone. Who should stay to guard it?
    options:
      - Nobody at all
      - The strongest adult
      - Someone who swims well
    answer: Nobody at all
    explanation: People have died guarding their homes. Everyone goes to the shelter.
    source: [jamaica-odpem, saha-pittock, reuters-tacloban]

  - id: fix-the-roof
    topic: cyclones
    level: adult
    aim: prepare-home
    text: Some sheets on your roof are loose. When should you fix them?
    options:
      - When the wind starts to lift them
      - In the calm middle of the storm
      - Before the cyclone season
    answer: Before the cyclone season
    explanation: Secure the roof early. In a storm, nobody is safe on it.
    source: [vanuatu]

  - id: generator
    topic: cyclones
    level: adult
    aim: stay-inside
    text: A cyclone has cut the power. Where can you safely run a generator afterwards?
    options:
      - In a room with an open window
      - In the passage, by the door
      - Outside, far from the house
    answer: Outside, far from the house
    explanation: It gives off a deadly gas that has no smell. Never run it indoors.
    source: [north-carolina]

  - id: weak-house
    topic: cyclones
    level: child
    aim: leave-early
    text: A cyclone is coming. Your house is made of bamboo and thin sheets. Where do you wait for it?
    options:
      - At home, with the door tied
      - Under a big tree
      - In a safe shelter
    answer: In a safe shelter
    explanation: Wind can tear a light house apart. Go before it begins.
    source: [jamaica-odpem]

  - id: store-water
    topic: cyclones
    level: child
    aim: prepare-home
    text: A cyclone is coming. Your tap works well. When do you store drinking water?
    options:
      - When the tap runs dry
      - After the storm has passed
      - Now, before the storm
    answer: Now, before the storm
    explanation: After a cyclone, there may be no safe water. Keep it in clean, covered containers.
    source: [vanuatu, cdc-cholera]

  - id: inner-room
    topic: cyclones
    level: child
    aim: stay-inside
    text: You are in a strong house, safe from floods. The cyclone is here. Where do you stay?
    options:
      - By a window, to keep watch
      - On the porch, under its roof
      - In a room with no windows
    answer: In a room with no windows
    explanation: Wind can break glass and throw things in. Stay in an inner room.
    source: [belize-nemo, townsville]

  - id: storm-surge
    topic: cyclones
    level: child
    aim: leave-early
    text: You live by the sea, and officials warn of a storm surge. What is coming?
    options:
      - Only big waves on the beach
      - The sea, pushed onto the land
      - Only stronger wind than usual
    answer: The sea, pushed onto the land
    explanation: A cyclone can push the sea over homes. Go to high ground early.
    source: [albay, tacloban-survey]

  - id: battery-radio
    topic: cyclones
    level: child
    aim: prepare-home
    text: A cyclone may cut the power for days. What do you get ready, to hear the news?
    options:
      - A radio with batteries
      - A television with a long cable
      - A phone with no spare power
    answer: A radio with batteries
    explanation: Keep a radio, a torch and spare batteries where you can find them.
    source: [vanuatu, phivolcs]

  - id: roof-breaks
    topic: cyclones
    level: child
    aim: stay-inside
    text: In a cyclone, pieces of the roof start to fly around the room. What do you do?
    options:
      - Help to hold the roof down
      - Gather up your things
      - Get under a strong table
    answer: Get under a strong table
    explanation: A strong table or a mattress protects you from flying pieces.
    source: [townsville]

  - id: before-dark
    topic: cyclones
    level: child
    aim: leave-early
    text: A cyclone will come tonight. Your family must go to the shelter. When do you set off?
    options:
      - While it is still light
      - After the evening meal
      - When water enters the house
    answer: While it is still light
    explanation: Later, darkness, wind and water will block the way.
    source: [jamaica-odpem, belize-nemo, tacloban-survey]

  - id: tell-neighbours
    topic: cyclones
    level: child
    aim: prepare-home
    text: Your family hears a cyclone warning. Your old neighbour has no radio. What do you do?
    options:
      - Leave it, as she must know
      - Tell her when the wind begins
      - Tell her now, with an adult
    answer: Tell her now, with an adult
    explanation: Check that neighbours have heard. Some need more time, and help.
    source: [vanuatu, unicef-emergencies]

  - id: wire-on-path
    topic: cyclones
    level: child
    aim: stay-inside
    text: After a cyclone, a wire lies across your path. What do you do?
    options:
      - Step over it very carefully
      - Move it aside with a stick
      - Keep away, and tell an adult
    answer: Keep away, and tell an adult
    explanation: A fallen wire can kill, even when it looks harmless.
    source: [cuttack]

  - id: water-or-wind
    topic: cyclones
    level: teen
    aim: leave-early
    text: What has killed the most people in cyclones?
    options:
      - Drowning in water
      - Things thrown by the wind
      - Lightning strikes
    answer: Drowning in water
    explanation: The sea and floods kill more people than wind does. Get away from water.
    source: [belize-nemo, nws-hurricanes]

  - id: which-windows
    topic: cyclones
    level: teen
    aim: prepare-home
    text: You are putting boards over windows before a cyclone. Which windows need them?
    options:
      - Those that face today’s wind
      - Those on every side
      - Those that face the sea
    answer: Those on every side
    explanation: The wind turns as a cyclone passes, and can come from any side.
    source: [belize-nemo, daily-comet]

  - id: leave-the-shelter
    topic: cyclones
    level: teen
    aim: stay-inside
    text: The cyclone seems to be over. When do you leave the shelter?
    options:
      - When officials say so
      - When the sun comes out
      - When others start to leave
    answer: When officials say so
    explanation: The wind may return, and wires, floods and broken bridges can still kill.
    source: [cuttack]

  - id: surge-inland
    topic: cyclones
    level: teen
    aim: leave-early
    text: You live on flat, low land, a kilometre from the sea. Can a storm surge reach you?
    options:
      - Only if you can see the sea
      - Yes, it can go much further
      - No, it stops near the beach
    answer: Yes, it can go much further
    explanation: On low land, a surge can run for kilometres. Leave when you are told to.
    source: [noaa-hurricanes, albay]

  - id: far-from-coast
    topic: cyclones
    level: teen
    aim: prepare-home
    text: A cyclone is coming. You live by a river, far from the sea. What do you get ready for?
    options:
      - Floods, even days later
      - Nothing, so far inland
      - A little wind, but no flood
    answer: Floods, even days later
    explanation: A cyclone’s rain can flood places far from the coast for days.
    source: [noaa-hurricanes]

  - id: film-the-storm
    topic: cyclones
    level: teen
    aim: stay-inside
    text: The cyclone’s wind is roaring. A friend wants to film it. Where is it safe to do that?
    options:
      - From behind a closed window
      - From just outside the door
      - "Nowhere: stay in the inner room"
    answer: "Nowhere: stay in the inner room"
    explanation: Flying things come too fast to avoid, and they go through glass.
    source: [nws-hurricanes, townsville]

  - id: weaker-storm
    topic: cyclones
    level: adult
    aim: leave-early
    text: You are told to leave the coast. Then you hear that the cyclone’s wind is weaker. What do you do?
    options:
      - Stay, if the house is strong
      - Wait until it grows again
      - Leave, as you were told
    answer: Leave, as you were told
    explanation: Wind speed does not decide who must leave. Weaker storms also bring deadly floods.
    source: [nws-hurricanes, flash-myths]

  - id: one-more-catch
    topic: cyclones
    level: adult
    aim: prepare-home
    text: There is a cyclone warning, but the sea is calm. Should the boats go fishing?
    options:
      - No, they should all stay in
      - Yes, for one short trip
      - Yes, if they go together
    answer: No, they should all stay in
    explanation: The sea can turn rough before a boat gets home.
    source: [bicol-standard, cuttack]

  - id: charcoal
    topic: cyclones
    level: adult
    aim: stay-inside
    text: You are shut in during a cyclone, with only a charcoal grill to cook on. What do you do?
    options:
      - Use it until you smell fumes
      - Eat food that needs no cooking
      - Light it in the next room
    answer: Eat food that needs no cooking
    explanation: Indoors, burning charcoal gives off a deadly gas that has no smell.
    source: [north-carolina]

  - id: shelter-height
    topic: cyclones
    level: adult
    aim: leave-early
    text: Your village is choosing a cyclone shelter. What must it be?
    options:
      - Strong, and above any flood
      - Strong, even if it lies low
      - Large, and close to the boats
    answer: Strong, and above any flood
    explanation: People have drowned in strong buildings that the sea could reach.
    source: [reuters-tacloban, vanuatu]

  - id: cattle
    topic: cyclones
    level: adult
    aim: prepare-home
    text: You must leave low land before a cyclone. There is time to see to the cows. What do you do?
    options:
      - Leave someone to look after them
      - Leave them untied on high ground
      - Tie them firmly in their shed
    answer: Leave them untied on high ground
    explanation: Tied animals cannot escape from rising water.
    source: [jamaica-odpem]

  - id: damaged-bridge
    topic: cyclones
    level: adult
    aim: stay-inside
    text: After a cyclone, the bridge on your way home is cracked and leaning. What do you do?
    options:
      - Wait, or find a safe way round
      - Cross it one person at a time
      - Cross it after someone else has
    answer: Wait, or find a safe way round
    explanation: A damaged bridge can fall at any moment.
    source: [cuttack]

  - id: school-shakes
    topic: earthquakes
    level: child
    aim: protect-yourself
    text: You are upstairs in a well-built school. It starts to shake hard. What do you do?
    options:
      - Hold on under a strong desk
      - Rush to the stairs with everyone
      - Look out of the window
    answer: Hold on under a strong desk
    explanation: Drop, cover and hold on. A strong desk protects you from falling things.
    source: [usgs-during, tennessee]

  - id: cracked-house
    topic: earthquakes
    level: child
    aim: after-shaking
    text: After an earthquake, your house has big cracks. Your school bag is inside. What do you do?
    options:
      - Go in with a friend
      - Stay outside without it
      - Run in and out quickly
    answer: Stay outside without it
    explanation: More shaking can come, and a damaged house can fall.
    source: [tennessee]

  - id: any-time
    topic: earthquakes
    level: child
    aim: plan-ahead
    text: When can an earthquake happen?
    options:
      - At any time, in any weather
      - Only when it is very hot
      - Only early in the morning
    answer: At any time, in any weather
    explanation: Earthquakes come suddenly, by day or night. Be ready all year.
    source: [ifrc-earthquakes, quake-myths]

  - id: high-floor
    topic: earthquakes
    level: teen
    aim: protect-yourself
    text: You are on a high floor of a well-built building when it shakes. What do you do?
    options:
      - Race down the stairs
      - Take cover where you are
      - Take the lift down
    answer: Take cover where you are
    explanation: Lifts can stop, and people fall on shaking stairs.
    source: [usgs-during, cdc-earthquakes]

  - id: coast-quake
    topic: earthquakes
    level: teen
    aim: after-shaking
    text: You are at the coast. A strong or long earthquake has just stopped. What do you do?
    options:
      - Go to high ground at once
      - Wait for a tsunami warning
      - Check if the sea goes out
    answer: Go to high ground at once
    explanation: A tsunami can arrive before any warning does.
    source: [auckland, nema-tsunami]

  - id: quake-rumour
    topic: earthquakes
    level: teen
    aim: plan-ahead
    text: A message says that a big earthquake will come on Friday. What do you do?
    options:
      - Send it to your family
      - Post it, just in case
      - Do not pass it on
    answer: Do not pass it on
    explanation: Nobody can predict the day of an earthquake. Be ready every day.
    source: [inquirer]

  - id: triangle-of-life
    topic: earthquakes
    level: adult
    aim: protect-yourself
    text: A message says to lie beside furniture in an earthquake. What is best in a well-built building?
    options:
      - Lie next to a strong table
      - Lie next to a tall cupboard
      - Get under a strong table
    answer: Get under a strong table
    explanation: Experts reject that message for well-built buildings. Falling things hurt many people.
    source: [wellington, california]

  - id: gas-smell
    topic: earthquakes
    level: adult
    aim: after-shaking
    text: After an earthquake at night, you smell gas in the house. What do you do?
    options:
      - Go out, and touch no switch
      - Turn on the light to check
      - Light a match to find the leak
    answer: Go out, and touch no switch
    explanation: One flame or spark can make gas explode.
    source: [ifrc-40]

  - id: check-the-house
    topic: earthquakes
    level: adult
    aim: plan-ahead
    text: Your house stood through a small earthquake. What should you do before a big one?
    options:
      - Plaster over the cracks
      - Have its strength checked
      - Nothing, as it has proved strong
    answer: Have its strength checked
    explanation: Falling buildings are a main killer. Find the weak parts, and strengthen them.
    source: [ifrc-earthquakes, phivolcs]

  - id: playground
    topic: earthquakes
    level: child
    aim: protect-yourself
    text: You are outside in the school yard when the ground shakes. Where do you go?
    options:
      - To the open middle of the yard
      - Back into your classroom
      - Close against the school wall
    answer: To the open middle of the yard
    explanation: Keep away from buildings and wires, which can fall on you.
    source: [usgs-during]

  - id: aftershocks
    topic: earthquakes
    level: child
    aim: after-shaking
    text: A strong earthquake has stopped. Can the ground shake again soon?
    options:
      - Yes, but too gently to matter
      - Yes, many times
      - No, not for many years
    answer: Yes, many times
    explanation: These are aftershocks. Protect yourself each time.
    source: [tennessee]

  - id: meeting-place
    topic: earthquakes
    level: child
    aim: plan-ahead
    text: An earthquake may come while your family is apart. How will you find each other?
    options:
      - Agree on a meeting place now
      - Phone each other afterwards
      - Search the streets afterwards
    answer: Agree on a meeting place now
    explanation: Phones may not work. Choose a safe place, and learn your school’s plan too.
    source: [phivolcs]

  - id: no-table
    topic: earthquakes
    level: child
    aim: protect-yourself
    text: A well-built hall shakes hard. You are far from any table or door. What do you do?
    options:
      - Stand still, and look up
      - Hold on to a tall shelf
      - Kneel, and cover your head
    answer: Kneel, and cover your head
    explanation: Get down, and protect your head and neck with your arms.
    source: [tennessee]

  - id: shoes
    topic: earthquakes
    level: child
    aim: after-shaking
    text: The shaking has stopped. There is broken glass on the floor. How do you cross the room?
    options:
      - Barefoot, on your toes
      - In socks, very quickly
      - With shoes on
    answer: With shoes on
    explanation: Shoes protect your feet from glass and other sharp things.
    source: [usgs-after]

  - id: emergency-bag
    topic: earthquakes
    level: child
    aim: plan-ahead
    text: When should your family pack its emergency bag?
    options:
      - Now, before anything happens
      - When the shaking starts
      - When an earthquake is forecast
    answer: Now, before anything happens
    explanation: Earthquakes come suddenly. Pack water, food, first aid, a torch, a radio and a whistle.
    source: [phivolcs, ifrc-earthquakes]

  - id: falling-cupboard
    topic: earthquakes
    level: child
    aim: protect-yourself
    text: In an earthquake, a tall cupboard near you starts to rock. What do you do?
    options:
      - Try to hold it up
      - Save the things inside it
      - Keep clear of it
    answer: Keep clear of it
    explanation: Heavy furniture can fall on you. You matter more than things.
    source: [usgs-during]

  - id: trapped
    topic: earthquakes
    level: child
    aim: after-shaking
    text: After an earthquake, you are trapped in a dusty room. How do you call for help first?
    options:
      - Knock on a pipe or wall
      - Shout without stopping
      - Light a match as a signal
    answer: Knock on a pipe or wall
    explanation: Cover your mouth, and knock. Shouting makes you breathe dust, so try it last.
    source: [virginia]

  - id: practise
    topic: earthquakes
    level: child
    aim: plan-ahead
    text: What is the best way to be ready for an earthquake at school?
    options:
      - Wait to be told on the day
      - Practise the plan together
      - Read the plan just once
    answer: Practise the plan together
    explanation: In an earthquake, there is no time to think. Practice helps you to act.
    source: [phivolcs]

  - id: crowded-balcony
    topic: earthquakes
    level: teen
    aim: protect-yourself
    text: You are on the crowded balcony of a well-built cinema. It shakes. What do you do?
    options:
      - Push towards the stairs
      - Jump down to the floor below
      - Get down, and cover your head
    answer: Get down, and cover your head
    explanation: Many people are hurt by pushing and jumping, even when the building stands.
    source: [cdc-earthquakes, bdnews24, prothom-alo]

  - id: phone-calls
    topic: earthquakes
    level: teen
    aim: after-shaking
    text: After a big earthquake, you are safe. What should you make phone calls for?
    options:
      - To tell each friend the story
      - To ask officials how big it was
      - Only for an emergency
    answer: Only for an emergency
    explanation: Too many calls block the lines for people who need rescue.
    source: [tennessee]

  - id: fasten-furniture
    topic: earthquakes
    level: teen
    aim: plan-ahead
    text: A tall cupboard stands in your bedroom. How do you make it safer in an earthquake?
    options:
      - Push it close to the wall
      - Put heavy boxes on top
      - Fasten it to the wall
    answer: Fasten it to the wall
    explanation: Even heavy furniture can fall over unless it is fastened.
    source: [tennessee]

  - id: wheelchair
    topic: earthquakes
    level: teen
    aim: protect-yourself
    text: A friend in a wheelchair is upstairs in a well-built school. It shakes. What should she do?
    options:
      - Wheel herself to the lift
      - Be carried down the stairs at once
      - Lock the wheels, cover her head
    answer: Lock the wheels, cover her head
    explanation: Locked wheels keep the chair still. Help her out when the shaking stops.
    source: [cdc-earthquakes]

  - id: bleeding
    topic: earthquakes
    level: teen
    aim: after-shaking
    text: After an earthquake, a friend’s arm is bleeding badly. What do you do first?
    options:
      - Give your friend a drink
      - Leave it, and look for a car
      - Press firmly on the wound
    answer: Press firmly on the wound
    explanation: Pressing slows the bleeding. Keep pressing, and call for help.
    source: [usgs-after]

  - id: small-quakes
    topic: earthquakes
    level: teen
    aim: plan-ahead
    text: Your town has had many small earthquakes. What does that mean for a big one?
    options:
      - It can still come
      - It has been prevented
      - It will be much weaker
    answer: It can still come
    explanation: Small earthquakes release too little strain to prevent a big one.
    source: [abc7]

  - id: where-to-stop
    topic: earthquakes
    level: adult
    aim: protect-yourself
    text: You are driving when a strong earthquake begins. Where do you stop?
    options:
      - In an open place
      - Under a bridge, for cover
      - Beside a tall building
    answer: In an open place
    explanation: Stop away from bridges, buildings, trees and wires.
    source: [usgs-during]

  - id: badly-hurt
    topic: earthquakes
    level: adult
    aim: after-shaking
    text: After an earthquake, a man lies badly hurt in a safe, open place. What do you do?
    options:
      - Help him to stand and walk
      - Carry him to his own bed
      - Keep him still, and get help
    answer: Keep him still, and get help
    explanation: Moving him can make it worse. Move him only if he is in danger.
    source: [usgs-after]

  - id: who-helps
    topic: earthquakes
    level: adult
    aim: plan-ahead
    text: Your grandfather cannot walk alone. When do you decide who helps him after an earthquake?
    options:
      - When the shaking stops
      - When the rescuers arrive
      - Now, together with him
    answer: Now, together with him
    explanation: Agree beforehand who helps small children, old people and the sick.
    source: [unicef-emergencies]

  - id: steep-slope
    topic: earthquakes
    level: adult
    aim: protect-yourself
    text: You are working in a field below a steep, rocky slope. The ground shakes. What do you do?
    options:
      - Shelter at the foot of the slope
      - Stay, as outdoors is always safe
      - Move away from the slope
    answer: Move away from the slope
    explanation: Shaking can bring down rocks and landslides.
    source: [usgs-during]

  - id: epidemics
    topic: earthquakes
    level: adult
    aim: after-shaking
    text: After a deadly earthquake, what is most likely to spread disease?
    options:
      - The bodies of those who died
      - Bad smells in the air
      - Unsafe water and toilets
    answer: Unsafe water and toilets
    explanation: Bodies of disaster victims do not start epidemics. Safe water, food and toilets prevent them.
    source: [who-bodies]

  - id: family-contact
    topic: earthquakes
    level: adult
    aim: plan-ahead
    text: Your family picks one person for everyone to contact after an earthquake. Who is best?
    options:
      - The neighbour next door
      - A friend in the same street
      - A relative in a distant town
    answer: A relative in a distant town
    explanation: Someone outside the area is less likely to be hit by the same earthquake.
    source: [phivolcs]

sources:
  noaa-floods:
    title: "NOAA: Flood Basics"
    url: https://www.nssl.noaa.gov/education/svrwx101/floods/
  orange-county:
    title: "Orange County: Myths of Flooding"
    url: http://media.ocgov.com/gov/pw/flood/safety/myths.asp
  nema-floods:
    title: "NZ NEMA: What to do during a flood"
    url: https://www.civildefence.govt.nz/resources/what-to-do-during-a-flood-or-if-a-flood-is-imminent
  flood-health:
    title: "Public health advice in the aftermath of flooding, 12 June 2023 (apparently WHO; second-hand)"
  nws-floods:
    title: "NWS: Weather Safety: Floods"
    url: http://www.srh.noaa.gov/mfl/?n=flood
  pender-county:
    title: "Pender County: If you see water rising"
    url: https://www.pendercountync.gov/ufaqs/if-you-see-water-rising-at-your-home/
  kaufman-county:
    title: "Kaufman County: Flash Floods"
    url: https://kaufmancounty.net/517/Flash-Floods
  swedish-rescue:
    title: "Swedish rescue service: Drowning"
    url: https://www.rsyd.se/region-south-fire-and-rescue-service/Accidents/Drowning/
  usgs-landslides:
    title: "USGS: Signs of landslide development"
    url: https://www.usgs.gov/programs/landslide-hazards/what-are-signs-landslide-development-what-do-i-do-if-a-landslide-occurs
  doh-leptospirosis:
    title: "Philippine health department: leptospirosis notice"
    url: https://doh.gov.ph/node/14641
  ifrc-48:
    title: "IFRC: Key messages, 2013, page 48 (copy)"
    url: https://issuu.com./ronnierampersad/docs/pape_key_messages/48
  albay:
    title: "Albay emergency office: Storm Surge"
    url: https://apsemo.com/hazard_informations/storm-surge
  belize-nemo:
    title: "Belize NEMO: Preparedness Guidelines"
    url: https://site.nemo.org.bz/preparedness-guidelines/
  nws-hurricanes:
    title: "NWS: Hurricane Hazards"
    url: https://weather.gov/wrn/hurricane-hazards
  noaa-hurricanes:
    title: "NOAA: Hurricane hazards (reprinted; second-hand)"
    url: http://www.southdadenewsleader.com/news/hurricane-hazards/article_f64ba4aa-c4bc-11eb-aaf3-1b3cf886177a.html
  cuttack:
    title: "Cuttack city: Do's and Don'ts"
    url: https://cmccuttack.odisha.gov.in/?page_id=1047
  vanuatu:
    title: "Vanuatu weather service: Precautionary Advice"
    url: http://meteo.gov.vu/TropicalCyclones/PrecautionaryAdvice/tabid/175/Default.aspx
  jamaica-odpem:
    title: "Jamaica ODPEM: news release"
    url: https://jis.gov.jm/news-release-8/
  st-elizabeth:
    title: "St Elizabeth council: Disaster Tips"
    url: https://stelizabethmc.gov.jm/disaster-unit/disaster-tips
  bicol-standard:
    title: "Bicol Standard: no-sailing order (second-hand)"
    url: http://www.bicolstandard.com/2018/11/478-passengers-stranded-in-bicol-ports.html
  townsville:
    title: "Townsville council: Cyclones"
    url: https://www.townsville.qld.gov.au/community-support/community-safety/disaster-information/cyclones-and-other-disasters
  burdekin:
    title: "Burdekin Online: When a Cyclone Strikes"
    url: http://www.burdekinonline.com.au/cyclone-and-emergency-information/cyclones/when-a-cyclone-strikes/
  reuters-tacloban:
    title: "Reuters: Tacloban report (second-hand)"
    url: http://in.reuters.com/article/philippines-typhoon-preparations-idINL4N0IX3WJ20131113
  north-carolina:
    title: "North Carolina: Prevent Carbon Monoxide Poisoning"
    url: http://www.ncdhhs.gov/hurricanes/copoison.htm
  ifrc-earthquakes:
    title: "IFRC: Key messages, Earthquakes (copy)"
    url: https://issuu.com./ronnierampersad/docs/pape_key_messages/s/16301672
  inquirer:
    title: "Inquirer, quoting PHIVOLCS (second-hand)"
    url: https://newsinfo.inquirer.net/703835/impending-quake-between-july-27-and-29-a-hoax-phivolcs/amp
  tennessee:
    title: "Tennessee emergency agency: Earthquake"
    url: https://homebuilding.tn.gov/tema/prepare/tennessee-threats/earthquake.html
  phivolcs:
    title: "PHIVOLCS: Earthquake Safety Guide (copy)"
    url: https://scribd.com/document/538362878/Copy-of-Flyer-Community-and-family-Earthquake-Safety-Guide-2019
  usgs-during:
    title: "USGS: During an earthquake"
    url: https://www.usgs.gov/faqs/what-should-i-do-during-earthquake
  cdc-earthquakes:
    title: "CDC: Earthquake: Specific Situations"
    url: https://www.cdc.gov/disasters/earthquakes/specificsituations.html
  california:
    title: "University of California: earthquake advice"
    url: http://www.ucop.edu/sciencetoday/article/22059
  auckland:
    title: "Auckland Council: Be tsunami aware"
    url: https://ourauckland.aucklandcouncil.govt.nz/news/2017/01/coast-always-at-risk-of-tsunami/
  usgs-after:
    title: "USGS: After an earthquake"
    url: https://www.usgs.gov/faqs/what-do-i-do-after-earthquake
  ifrc-40:
    title: "IFRC: Key messages, page 40 (copy)"
    url: https://issuu.com./ronnierampersad/docs/pape_key_messages/40
  virginia:
    title: "Virginia: After an Earthquake"
    url: https://www.vaemergency.gov/earthquakes/after-an-earthquake/
  unicef-emergencies:
    title: "UNICEF: Facts for Life: Emergencies"
    url: https://www.unicef.org/ffl/14/2.html
  cdc-water:
    title: "CDC: Making Water Safe (copy)"
    url: https://omb.report/icr/201810-0923-002/doc/106266601
  cdc-cholera:
    title: "CDC: Cholera Prevention Steps"
    url: https://www.cdc.gov/cholera/preventionsteps.html
  facts-hygiene:
    title: "Facts for Life: Hygiene"
    url: http://factsforlife.org/09/2.html
  facts-diarrhoea:
    title: "Facts for Life: Diarrhoea 1"
    url: https://www.unicef.org/ffl/07/1.html
  who-bodies:
    title: "WHO: release on dead bodies"
    url: http://www.wpro.who.int/mediacentre/releases/2008/pr16052008/en/
  saha-pittock:
    title: "Saha and Pittock: Responses to Cyclone Warnings"
    url: https://econpapers.repec.org/RePEc:gam:jsusta:v:13:y:2021:i:19:p:11012-:d:649817
  river-users:
    title: "Flood-related behaviour of river users"
    url: https://pmc.ncbi.nlm.nih.gov/articles/PMC6028280
  flood-deaths:
    title: "Natural Hazards CRC: flood deaths"
    url: http://www.bnhcrc.com.au/news/2017/where-why-and-how-are-australians-dying-floods
  no-way-out:
    title: "Higgins & Langley Fund: No Way Out (second-hand)"
    url: https://drowningsupportnetwork.wordpress.com/2011/01/13/no-way-out-flood-safety-information/
  daily-tribune:
    title: "Daily Tribune: leptospirosis warning (second-hand)"
    url: https://tribune.net.ph/2024/07/24/doh-declares-code-white-amid-continuous-rains
  vero-news:
    title: "Vero News: Hurricane myths (second-hand)"
    url: https://veronews.com/2016/06/01/hurricane-myths-debunked
  tacloban-survey:
    title: "Tacloban evacuation survey"
    url: https://www.jstage.jst.go.jp/article/jscejoe/74/2/74_I_779/_article/-char/en
  flash-myths:
    title: "FLASH: Top Hurricane Myths (copy)"
    url: https://docslib.org/download/1702317/2014-national-survey-identifies-top-hurricane-myths
  daily-comet:
    title: "Daily Comet: hurricane-protection myths (second-hand)"
    url: http://www.dailycomet.com/article/20070601/HURBLOG/70602002
  bdnews24:
    title: "bdnews24: Earthquake panic rush (second-hand)"
    url: http://bdnews24.com/bangladesh/2016/01/04/earthquake-panic-rush-leads-to-one-death-in-dhaka-many-injured
  prothom-alo:
    title: "Prothom Alo: Sreepur stampede (second-hand)"
    url: https://en.prothomalo.com/bangladesh/j1f1nhvlhw
  wellington:
    title: "Wellington civil defence: release"
    url: http://scoop.co.nz/stories/AK1103/S00192/drop-cover-hold-still-the-best-advice.htm
  quake-myths:
    title: "California State University: Earthquake Mythology"
    url: http://www.csusm.edu/em/procedures/earthquake_myths.html
  abc7:
    title: "ABC7: earthquake myths (second-hand)"
    url: https://abc7.com/earthquake-quake-lucy-jones-seismologist/3790198/
  nema-tsunami:
    title: "NZ NEMA: 2023 release (copy)"
    url: https://livenews.co.nz/2023/11/05/world-tsunami-awareness-day-today-five-simple-hacks-that-could-save-your-life/
