# Written by an AI model, and not reviewed. A question that the kit still has is asked in today's words.
questions:
  - id: usual-cause
    topic: causes
    level: child
    text: What causes most tsunamis?
    options:
      - Strong winds far out at sea
      - Earthquakes under the sea
      - The pull of the Moon
    answer: Earthquakes under the sea
    explanation: An earthquake can lift the sea floor, which pushes up the water above it.
  - id: other-causes
    topic: causes
    level: teen
    text: Apart from earthquakes, what can start a tsunami?
    options:
      - Landslides and volcanoes
      - Long spells of hot weather
      - Very high tides
    answer: Landslides and volcanoes
    explanation: They can suddenly move a lot of water, so a tsunami can come without a strong earthquake.
  - id: what-is-it
    topic: causes
    level: child
    text: What is a tsunami?
    options:
      - A very high tide
      - One single giant wave
      - A series of very long waves
    answer: A series of very long waves
    explanation: When a lot of sea water is suddenly moved, it makes one wave after another.
  - id: next-quake
    topic: causes
    level: adult
    text: A message gives the exact day of the next big earthquake. What should you think?
    options:
      - Nobody can know that
      - The coast is safe until that day
      - It is true if many people share it
    answer: Nobody can know that
    explanation: Earthquakes cannot be predicted exactly, so be ready on any day.
  - id: quake-type
    topic: causes
    level: teen
    text: Which undersea earthquake is most likely to cause a tsunami?
    options:
      - A small, shallow one
      - A large, shallow one
      - A large, very deep one
    answer: A large, shallow one
    explanation: A large earthquake close under the sea floor can move it up or down, and the water with it.
  - id: long-quiet
    topic: causes
    level: adult
    text: Your coast has had no tsunami for many years. What does that say about the next one?
    options:
      - It could still come at any time
      - It will be a small one
      - The danger has passed
    answer: It could still come at any time
    explanation: Tsunamis keep to no timetable, and nobody can tell when an earthquake will strike.
  - id: first-wave
    topic: behaviour
    level: child
    text: The first tsunami wave has gone back out. What should you do?
    options:
      - Go home for your things
      - Go and check the beach
      - Stay in the safe place
    answer: Stay in the safe place
    explanation: More waves can follow, and a later one may be the largest.
  - id: how-soon
    topic: behaviour
    level: teen
    text: There is a strong earthquake close to your coast. How soon could a tsunami arrive?
    options:
      - After about half a day
      - After an hour at the soonest
      - Within minutes
    answer: Within minutes
    explanation: The waves have only a short way to travel, so leave as soon as the shaking stops.
  - id: wave-speed
    topic: behaviour
    level: child
    text: How fast is a tsunami when it reaches the shore?
    options:
      - As slow as the tide
      - Faster than you can run
      - About as fast as you walk
    answer: Faster than you can run
    explanation: If you wait until you see the wave, it is too close, so leave early.
  - id: river
    topic: behaviour
    level: child
    text: A tsunami is coming. What can happen in a river that flows into the sea?
    options:
      - The tsunami can travel up it
      - The river pushes it back
      - The river stays calm
    answer: The tsunami can travel up it
    explanation: Rivers give the waves a path inland, so keep away from their banks and bridges.
  - id: how-long
    topic: behaviour
    level: teen
    text: How long can the danger from a tsunami last?
    options:
      - For hours or even days
      - For no more than one hour
      - For up to ten minutes
    answer: For hours or even days
    explanation: Floods and strong currents can go on long after the first wave.
  - id: between-waves
    topic: behaviour
    level: adult
    text: How much time can pass between one tsunami wave and the next?
    options:
      - Exactly five minutes
      - No more than a few seconds
      - From minutes to over an hour
    answer: From minutes to over an hour
    explanation: The gaps can be long, so a calm sea does not show that the danger is over.
  - id: how-far
    topic: behaviour
    level: teen
    text: How far can a large tsunami flood low, flat land?
    options:
      - Up to about 100 metres
      - No further than the top of the beach
      - More than a kilometre inland
    answer: More than a kilometre inland
    explanation: In Banda Aceh in 2004, the water reached a place almost 3 kilometres from the sea.
  - id: what-time
    topic: behaviour
    level: child
    text: When can a tsunami happen?
    options:
      - At any time of the year
      - In the rainy season, not the dry
      - In summer, not in winter
    answer: At any time of the year
    explanation: Tsunamis come by day or night and in every season, so it is good to be ready all year.
  - id: its-look
    topic: behaviour
    level: child
    text: What are most tsunamis like when they reach land?
    options:
      - A sudden, fast flood
      - A gentle tide that is safe to play in
      - A curling wave that is good to surf
    answer: A sudden, fast flood
    explanation: The rushing water carries broken things with it, so stay far away.
  - id: near-shore
    topic: behaviour
    level: child
    text: What happens to a tsunami as it moves into shallow water near the coast?
    options:
      - It fades away
      - It grows higher
      - It turns back out to sea
    answer: It grows higher
    explanation: The wave slows down and can become many times higher than it was in the deep sea.
  - id: next-bay
    topic: behaviour
    level: adult
    text: You hear that a tsunami was small in the next bay. What does that mean for your bay?
    options:
      - It will miss this bay
      - It could still be huge here
      - It will be just as small here
    answer: It could still be huge here
    explanation: The shape of the coast and the sea floor changes the height of the waves.
  - id: strong-quake
    topic: signs
    level: child
    text: You are at the coast. A strong earthquake has just stopped. What should you do?
    options:
      - Go to high ground at once
      - Watch to see if the sea goes out
      - Wait to hear a siren
    answer: Go to high ground at once
    explanation: The shaking is your warning, and a tsunami can arrive within minutes.
  - id: fish-on-sand
    topic: signs
    level: child
    text: The sea suddenly goes far out and leaves fish on the sand. What should you do?
    options:
      - Collect the fish quickly
      - Run to high ground
      - Wait for the water to return
    answer: Run to high ground
    explanation: When the sea suddenly falls, a tsunami may be about to arrive.
  - id: gentle-quake
    topic: signs
    level: teen
    text: At the coast, the ground shakes gently for a long time, then stops. What should you do?
    options:
      - Evacuate without waiting
      - Stay, because it was weak
      - Wait for stronger shaking
    answer: Evacuate without waiting
    explanation: A long earthquake is a tsunami warning, even when it feels weak.
  - id: night-roar
    topic: signs
    level: child
    text: You are at the coast at night. You hear a strange, loud roar from the sea. What should you do?
    options:
      - Stay in bed until morning
      - Take a lamp to the beach
      - Leave for high ground right now
    answer: Leave for high ground right now
    explanation: In the dark, you may hear a tsunami that you cannot see.
  - id: sign-count
    topic: signs
    level: child
    text: You are at the coast. How many natural signs of a tsunami do you need before you leave?
    options:
      - Just one sign
      - At least two signs
      - Three signs together
    answer: Just one sign
    explanation: Waiting for another sign uses up the time you need to reach safety.
  - id: rising-sea
    topic: signs
    level: child
    text: You felt no earthquake, but the sea suddenly rises far up the beach. What should you do?
    options:
      - Wait to see if it rises more
      - Move your things up the sand
      - Hurry to high ground
    answer: Hurry to high ground
    explanation: A sudden rise of the sea is a tsunami sign, even with no shaking.
  - id: normal-sea
    topic: signs
    level: adult
    text: After a strong earthquake at the coast, a neighbour says the sea looks normal. What do you say?
    options:
      - We must leave now anyway
      - Then we can stay at home
      - Let us watch it a little longer
    answer: We must leave now anyway
    explanation: The sea does not always go out before a tsunami comes.
  - id: not-sure
    topic: signs
    level: adult
    text: You are at the coast and cannot tell if an earthquake was long enough to be a warning. What do you do?
    options:
      - Go and look at the sea
      - Evacuate to be safe
      - Wait for the news report
    answer: Evacuate to be safe
    explanation: If no tsunami comes, you have had a useful practice.
  - id: which-sign
    topic: signs
    level: child
    text: You are at the coast. Which of these is a natural warning of a tsunami?
    options:
      - A very hot, still day
      - Dark clouds over the sea
      - A strong or long earthquake
    answer: A strong or long earthquake
    explanation: An earthquake that you feel on land may also have moved the sea floor.
  - id: first-move
    topic: signs
    level: teen
    text: What does the sea do first when a tsunami arrives?
    options:
      - It turns flat and silent
      - It may rise or it may fall
      - It has to go far out first
    answer: It may rise or it may fall
    explanation: The water can come in without going out first, so any sudden change is a warning.
  - id: the-sound
    topic: signs
    level: child
    text: What can a tsunami sound like as it comes towards the coast?
    options:
      - Light rain on a metal roof
      - A train or an aeroplane
      - Wind in dry leaves
    answer: A train or an aeroplane
    explanation: A loud roar from the sea is a warning, so go to high ground when you hear it.
  - id: why-learn
    topic: signs
    level: teen
    text: Why should everyone at the coast know the natural signs of a tsunami?
    options:
      - They show how many waves will come
      - They show the height of the waves
      - They may be your only warning
    answer: They may be your only warning
    explanation: A tsunami from nearby can arrive before any official message.
  - id: beach-siren
    topic: warnings
    level: child
    text: You are on a beach. A tsunami warning sounds, but you felt no shaking. What should you do?
    options:
      - Stay until you see a wave
      - Go to high ground
      - Wait until the ground shakes
    answer: Go to high ground
    explanation: You may get just one warning, so act on the first that reaches you.
  - id: no-siren
    topic: warnings
    level: teen
    text: After a strong earthquake at the coast, no siren sounds. What does the silence mean?
    options:
      - Any tsunami will be small
      - Experts have found no danger
      - A tsunami may still be coming
    answer: A tsunami may still be coming
    explanation: There may be no time for an official warning, so leave at once.
  - id: new-warning
    topic: warnings
    level: child
    text: After the last tsunami warning, no wave came. Now there is a new warning. What should you do?
    options:
      - Wait for a second warning
      - Act on it at once
      - Ignore it, as last time was fine
    answer: Act on it at once
    explanation: Each warning is about a new danger, and this time the waves may come.
  - id: small-waves
    topic: warnings
    level: adult
    text: An official alert says that a small tsunami is coming. What is the safe choice?
    options:
      - Keep away from the sea and beach
      - Watch from the harbour wall
      - Swim close to the shore
    answer: Keep away from the sea and beach
    explanation: Even a small tsunami has deadly currents, so evacuate if officials say so.
  - id: which-ways
    topic: warnings
    level: child
    text: How can an official tsunami warning reach you?
    options:
      - By radio, phone or siren
      - By a letter sent to your home
      - By the weekly newspaper
    answer: By radio, phone or siren
    explanation: Warnings are sent in many ways, so act on whichever you get first.
  - id: first-alert
    topic: warnings
    level: teen
    text: You have heard the first tsunami alert and reached a safe place. What should you do next?
    options:
      - Go back if it stays quiet
      - Keep listening for official news
      - Ignore any later alerts
    answer: Keep listening for official news
    explanation: Alerts can change as experts learn more about the waves.
  - id: who-decides
    topic: warnings
    level: adult
    text: Who decides on official tsunami warnings and evacuation orders for the public?
    options:
      - One office for the whole world
      - The largest news companies
      - Each country's own authorities
    answer: Each country's own authorities
    explanation: Regional centres give advice, but each country warns its own people.
  - id: on-watch
    topic: warnings
    level: child
    text: When do tsunami warning centres keep watch?
    options:
      - All day and all night
      - During the stormy season
      - During office hours
    answer: All day and all night
    explanation: A tsunami can come at any hour, so someone must always be ready to send an alert.
  - id: far-out
    topic: warnings
    level: child
    text: What helps scientists to find a tsunami far out in the deep ocean?
    options:
      - Sensors deep under the water
      - Rain gauges on ships
      - Lighthouses on the coast
    answer: Sensors deep under the water
    explanation: They measure the pressure of the water, which changes as a tsunami passes.
  - id: confirm
    topic: warnings
    level: teen
    text: After an undersea earthquake, what helps experts to confirm that there is a tsunami?
    options:
      - Wind-speed readings
      - Sea-level readings
      - Air-temperature readings
    answer: Sea-level readings
    explanation: Not every large earthquake makes a tsunami, so experts also measure the sea.
  - id: best-place
    topic: evacuation
    level: child
    text: A tsunami is coming. Which of these places is the safest?
    options:
      - Behind a big rock on the shore
      - The top of a high hill
      - A closed house by the beach
    answer: The top of a high hill
    explanation: Tsunamis flood low land, so go as high or as far from the sea as you can.
  - id: shaking-now
    topic: evacuation
    level: child
    text: You are indoors near the coast, and the ground is shaking hard. What do you do first?
    options:
      - Drop, cover and hold on
      - Look out of the window
      - Start to pack your things
    answer: Drop, cover and hold on
    explanation: Protect yourself first, then go to high ground as soon as the shaking stops.
  - id: no-hill
    topic: evacuation
    level: teen
    text: A tsunami is close. There is no time to reach high ground. Where do you go?
    options:
      - High up in a tall concrete building
      - Into a low wooden house
      - Down into a concrete basement
    answer: High up in a tall concrete building
    explanation: Reinforced concrete is strong, and upper floors may stay above the water.
  - id: going-home
    topic: evacuation
    level: child
    text: You reached a safe place after a tsunami warning. When can you go home?
    options:
      - When your neighbours start to go
      - When the sea looks calm again
      - When officials say it is safe
    answer: When officials say it is safe
    explanation: More waves can come even after the sea has been calm for a long time.
  - id: your-things
    topic: evacuation
    level: child
    text: You are on your way to high ground and remember that your bag is at home by the sea. What do you do?
    options:
      - Run back for it quickly
      - Ask a friend to fetch it
      - Keep going
    answer: Keep going
    explanation: Going back puts a life in danger, and a bag can be replaced.
  - id: transport
    topic: evacuation
    level: adult
    text: Why is it best to walk or cycle away from a tsunami, if you can?
    options:
      - Cars can get stuck in traffic jams
      - You can stop to watch the sea
      - There is no need to hurry
    answer: Cars can get stuck in traffic jams
    explanation: When everyone drives, the roads fill up and people are held in the danger zone.
  - id: at-school
    topic: evacuation
    level: child
    text: You are at school near the coast when a tsunami warning comes. What should you do?
    options:
      - Wait at the gate for a parent
      - Run home to find your family
      - Go with your teachers to safety
    answer: Go with your teachers to safety
    explanation: This saves time, and your family can meet you at the safe place.
  - id: family-apart
    topic: evacuation
    level: adult
    text: A tsunami warning comes while you are out. Your home is by the shore. Where do you meet your family?
    options:
      - At home, to leave together
      - At the agreed safe place
      - At the harbour
    answer: At the agreed safe place
    explanation: When each person goes straight to safety, nobody loses time.
  - id: flat-land
    topic: evacuation
    level: child
    text: A tsunami may be coming. The land is flat, with no hills or tall buildings. Where should you go?
    options:
      - Down to the river bank
      - Along the beach to the next village
      - As far from the sea as you can
    answer: As far from the sea as you can
    explanation: Going far inland can take you out of reach of the water.
  - id: photo
    topic: evacuation
    level: child
    text: After a tsunami warning, a friend wants to take photos from the shore. What do you say?
    options:
      - Stay on the dry sand
      - Take one photo, then run
      - Come to high ground with me now
    answer: Come to high ground with me now
    explanation: Anyone on the shore is too close to run from the wave.
  - id: which-way
    topic: evacuation
    level: child
    text: You must leave the coast because of a tsunami, but you do not know the town. What should you follow?
    options:
      - The evacuation signs
      - The path beside the river
      - The road along the beach
    answer: The evacuation signs
    explanation: They mark a way out of the area that a tsunami can flood.
  - id: outside-zone
    topic: evacuation
    level: adult
    text: A tsunami warning comes. You are on high ground, outside the danger zone. What should you do?
    options:
      - Stay, and follow official advice
      - Walk down for a better view
      - Drive down to check your house
    answer: Stay, and follow official advice
    explanation: Going down would take you towards the danger.
  - id: in-the-water
    topic: evacuation
    level: teen
    text: Someone could not get away and is caught in tsunami water. What can help them?
    options:
      - Diving under the waves
      - Holding something that floats
      - Swimming against the current
    answer: Holding something that floats
    explanation: This last resort has saved lives, but leaving early is far safer.
  - id: too-far
    topic: evacuation
    level: teen
    text: You are evacuating, but the safe place seems too far and there is no tall building. What should you do?
    options:
      - Stop and wait on the low road
      - Keep moving uphill or inland
      - Turn back to your house
    answer: Keep moving uphill or inland
    explanation: Every step higher or further from the sea helps.
  - id: boat-alert
    topic: sea
    level: child
    text: You are on a boat far out at sea, in deep water. A tsunami warning comes. What should the crew do?
    options:
      - Move close to a beach
      - Hurry back to the harbour
      - Stay out in deep water
    answer: Stay out in deep water
    explanation: A tsunami is low in deep water, but grows near the coast.
  - id: tied-boat
    topic: sea
    level: adult
    text: Your small boat is tied up in the harbour. You are on shore after a strong earthquake. What do you do?
    options:
      - Pull it up onto the beach
      - Leave it and go to high ground
      - Go and tie it more firmly
    answer: Leave it and go to high ground
    explanation: A tsunami may come in minutes, too soon to save a boat.
  - id: harbour
    topic: sea
    level: child
    text: What is a harbour like during a tsunami?
    options:
      - Dangerous, with strong currents
      - Calm, like a lake
      - Safe, because of its walls
    answer: Dangerous, with strong currents
    explanation: The water can rise and fall very fast, and nobody can tell which way it will pull.
  - id: back-to-port
    topic: sea
    level: teen
    text: Your boat waited in deep water during a tsunami. When should it return to the harbour?
    options:
      - When harbour officials allow it
      - When the sea around you is calm
      - As soon as the first wave passes
    answer: When harbour officials allow it
    explanation: Harbour currents can stay dangerous after the first waves.
  - id: under-a-ship
    topic: sea
    level: child
    text: A tsunami passes under a ship in the deep ocean. What do the people on board usually notice?
    options:
      - A giant, spinning hole in the sea
      - A huge wall of water
      - Nothing unusual
    answer: Nothing unusual
    explanation: In deep water, a tsunami is rarely more than one metre high.
  - id: ocean-speed
    topic: sea
    level: teen
    text: How fast does a tsunami cross the deep ocean?
    options:
      - As fast as a sailing boat
      - As fast as a bicycle
      - As fast as a jet aeroplane
    answer: As fast as a jet aeroplane
    explanation: The deeper the water, the faster a tsunami travels.
  - id: flooded-road
    topic: after
    level: child
    text: The tsunami is over, but water still covers your street. What should you do?
    options:
      - Cross it in rubber boots
      - Keep out of the water
      - Walk through it slowly
    answer: Keep out of the water
    explanation: It can be deeper than it looks, hide sharp things or carry electricity from fallen wires.
  - id: the-well
    topic: after
    level: child
    text: Tsunami water has flooded a well. When can people drink from it again?
    options:
      - When the bad smell has gone
      - When the water looks clear
      - After it is disinfected and tested
    answer: After it is disinfected and tested
    explanation: Floodwater can make a well unsafe in ways that you cannot see or smell.
  - id: cracked-house
    topic: after
    level: teen
    text: After a tsunami, your house is standing but has large cracks. What should you do?
    options:
      - Stay away from it
      - Go in quickly for your things
      - Sleep in the least damaged room
    answer: Stay away from it
    explanation: More earthquakes can follow and make a damaged building fall.
  - id: trapped
    topic: after
    level: adult
    text: After a tsunami, you hear someone trapped in a damaged building. What should you do first?
    options:
      - Climb inside on your own
      - Pull away the beams yourself
      - Call for trained rescuers
    answer: Call for trained rescuers
    explanation: A damaged building can fall, and rescuers know how to work in it.
  - id: wet-food
    topic: after
    level: child
    text: After a tsunami, you find fresh food that the floodwater has touched. What should you do with it?
    options:
      - Dry it in the sun and eat it
      - Eat it if it smells good
      - Throw it away
    answer: Throw it away
    explanation: Floodwater can make food unsafe, even when it looks fine.
  - id: what-is-true
    topic: after
    level: child
    text: After a tsunami, people tell many different stories about what to do. Which news should you trust?
    options:
      - The most shared message
      - News from emergency officials
      - The most exciting story
    answer: News from emergency officials
    explanation: Rumours can be wrong and can lead people into danger.
  - id: tell-family
    topic: after
    level: teen
    text: After a tsunami, what is the best way to tell your family by phone that you are safe?
    options:
      - Call again and again
      - Send a short text message
      - Make a long video call
    answer: Send a short text message
    explanation: This leaves the phone lines free for emergency calls.
  - id: find-out
    topic: preparing
    level: child
    text: You live near the coast. What should you find out to be ready for a tsunami?
    options:
      - If your home is in the danger zone
      - The height of the next tsunami
      - The date of the next tsunami
    answer: If your home is in the danger zone
    explanation: If you know which places can flood, you can plan where to go.
  - id: learn-route
    topic: preparing
    level: child
    text: What is the best way to learn your tsunami escape route?
    options:
      - Wait for a real warning
      - Practise walking it
      - Look quickly at a map
    answer: Practise walking it
    explanation: Practice helps you to find the way quickly, even in the dark or in bad weather.
  - id: family-plan
    topic: preparing
    level: child
    text: Your family is choosing where to meet if a tsunami comes. Which place is best?
    options:
      - The bridge at the river mouth
      - Your house beside the beach
      - High ground that you all know
    answer: High ground that you all know
    explanation: If you agree on a safe place now, everyone can go straight there.
  - id: visitor
    topic: preparing
    level: adult
    text: You arrive at a hotel on a coast that you do not know. When should you ask about tsunami zones and routes?
    options:
      - After you feel an earthquake
      - As soon as you arrive
      - When a warning sounds
    answer: As soon as you arrive
    explanation: A tsunami can come within minutes, leaving no time to ask.
  - id: what-to-pack
    topic: preparing
    level: child
    text: What is best to keep in an emergency bag?
    options:
      - Fresh fish, milk and ice
      - Water, food, a light and a radio
      - Heavy books and plates
    answer: Water, food, a light and a radio
    explanation: Drinking water and food that keeps will help while you wait and listen for news.
  - id: where-is-bag
    topic: preparing
    level: child
    text: Where should you keep your emergency bag?
    options:
      - Locked deep inside a heavy box
      - In a boat at the harbour
      - Where it is quick to reach
    answer: Where it is quick to reach
    explanation: Take it only if it is close by, because fetching it uses time that you need to escape.
  - id: map-zone
    topic: preparing
    level: teen
    text: A tsunami map shows an evacuation zone. What is this zone?
    options:
      - The area that you must leave
      - The area where rescuers wait
      - The area where people gather
    answer: The area that you must leave
    explanation: A tsunami could flood it, so plan a route that takes you out of it.
  - id: which-places
    topic: preparing
    level: teen
    text: You live by the sea. For which places should you check the tsunami evacuation map?
    options:
      - None, unless you can see the sea
      - Home, as the rest do not matter
      - Home, school and work
    answer: Home, school and work
    explanation: You could be in any of these places when a tsunami comes.
  - id: school-plan
    topic: preparing
    level: adult
    text: Your child's school is near the coast. How can you prepare for a tsunami in school hours?
    options:
      - Plan to drive there after a warning
      - Learn the school's plan now
      - Tell your child to run home
    answer: Learn the school's plan now
    explanation: Then you can meet your child at the agreed safe place.
  - id: contact
    topic: preparing
    level: teen
    text: Your family chooses one person for everyone to contact after a tsunami. Who is best?
    options:
      - A neighbour by the beach
      - A friend at the harbour
      - A relative who lives far inland
    answer: A relative who lives far inland
    explanation: Someone outside the area is away from the flood and can pass on your news.
  - id: deaf-friend
    topic: inclusion
    level: child
    text: A tsunami siren sounds. The friend beside you is deaf. How can you help?
    options:
      - Shout loudly from behind them
      - Signal the danger and go together
      - Wait for a louder siren
    answer: Signal the danger and go together
    explanation: Not everyone hears a siren, so warnings must also be shown.
  - id: extra-time
    topic: inclusion
    level: adult
    text: Some neighbours cannot evacuate alone. When should you plan who will help them?
    options:
      - Now, before any warning
      - When the shaking has stopped
      - When the tsunami siren sounds
    answer: Now, before any warning
    explanation: They may need extra time, and a warning leaves no time to plan.
  - id: how-to-help
    topic: inclusion
    level: child
    text: In a tsunami drill, you want to help a person who uses a wheelchair. What do you do first?
    options:
      - Push the chair without asking
      - Ask what help they want
      - Tell them to stay behind
    answer: Ask what help they want
    explanation: People with disabilities know best what kind of help works for them.
  - id: grandmother
    topic: inclusion
    level: child
    text: You help your grandmother to pack a tsunami bag. What is most important to put in?
    options:
      - Her favourite cooking pot
      - Her best clothes
      - The medicine she needs
    answer: The medicine she needs
    explanation: When it is packed in advance, she can leave at once and still have it with her.
  - id: shelter-path
    topic: inclusion
    level: teen
    text: Your village is planning a path to its tsunami shelter. Which design is best?
    options:
      - A wide, gentle ramp
      - Steep steps to save space
      - A ladder for the shortest climb
    answer: A wide, gentle ramp
    explanation: People who cannot climb must be able to reach safety too.
  - id: reach-all
    topic: inclusion
    level: adult
    text: What kind of tsunami warning reaches the most people?
    options:
      - Written, on the town hall door
      - Short, in sound, text and pictures
      - Long and detailed, by loudspeaker
    answer: Short, in sound, text and pictures
    explanation: Someone who cannot hear, see or read one form can get the message from another.
  - id: smong
    topic: history
    level: child
    text: On Simeulue Island, Indonesia, old stories teach what to do after a strong earthquake. What do they say?
    options:
      - Gather on the beach
      - Run to the hills
      - Wait inside the house
    answer: Run to the hills
    explanation: This saved many lives in 2004; go without waiting for the sea to fall.
  - id: mentawai
    topic: history
    level: teen
    text: In Mentawai, Indonesia, a tsunami followed a long earthquake that felt weak. What is the lesson?
    options:
      - Weak shaking means small waves
      - At night, wait for a siren
      - Long, gentle shaking is a warning
    answer: Long, gentle shaking is a warning
    explanation: Long shaking is a sign to leave, even if it is weak.
  - id: kamaishi
    topic: history
    level: child
    text: In Kamaishi, Japan, nearly all the pupils survived the 2011 tsunami. What helped them?
    options:
      - Being very strong swimmers
      - Waiting at school for parents
      - Years of evacuation lessons
    answer: Years of evacuation lessons
    explanation: They knew how to escape, and others followed them.
  - id: tendenko
    topic: history
    level: adult
    text: Tendenko is a tsunami rule from Japan that families agree on. What does each person do?
    options:
      - Go to safety, trusting the others
      - Wait at home for the others
      - Search until everyone is found
    answer: Go to safety, trusting the others
    explanation: It saves time, and help is planned ahead for those who need it.
  - id: tilly
    topic: history
    level: child
    text: In 2004, a girl of ten warned people on a beach in Thailand of a tsunami. How did she know?
    options:
      - She heard a warning siren
      - She had learned the signs at school
      - She got a phone alert
    answer: She had learned the signs at school
    explanation: Tilly Smith saw the sea foam and come further in, and she spoke up.
  - id: since-2004
    topic: history
    level: teen
    text: What did countries around the Indian Ocean build together after the 2004 tsunami?
    options:
      - A tsunami warning system
      - A wall around the whole ocean
      - A machine to predict earthquakes
    answer: A tsunami warning system
    explanation: One tsunami can reach many countries, so they now share alerts.
  - id: rice-fire
    topic: history
    level: child
    text: In a story from Japan, a village leader set fire to his rice when a tsunami came. Why?
    options:
      - To call the boats to shore
      - To stop the water with fire
      - To guide people to high ground
    answer: To guide people to high ground
    explanation: World Tsunami Awareness Day, on 5 November, recalls this story.
  - id: the-word
    topic: history
    level: child
    text: The word tsunami comes from Japanese. What does it mean?
    options:
      - Harbour wave
      - Storm wave
      - Wave of the tide
    answer: Harbour wave
    explanation: Some people say tidal wave, but tides do not cause tsunamis.
  # Filled in from a file of local facts (--local), and left out without one.
  - id: our-meeting
    topic: local
    level: child
    text: You are leaving the coast at {local.place}. Name a safe place where people gather.
    answer: "{local.assembly_points}"
    explanation: Stay there until officials say that it is safe.
  - id: our-agency
    topic: local
    level: teen
    text: Who gives the official tsunami warnings for {local.place}?
    answer: "{local.warning_agency}"
    explanation: Follow their advice, but leave at once if nature warns you first.
  - id: our-number
    topic: local
    level: child
    text: Someone is trapped after a tsunami at {local.place}. Which number do you call?
    answer: "{local.emergency_number}"
    explanation: Get to safety first, and leave the rescue to trained people.
