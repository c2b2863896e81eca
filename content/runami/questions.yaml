# These questions are model-written from the sources listed below. Have the local disaster
# authority review them before they are used for teaching. Only the opening part of each source
# was read, in a stored copy and not on the live page; titles mark reprints and second-hand reports.
#
# The deck takes the first question here for each aim at each level. It then takes each topic in
# proportion to its size, earlier questions first, so each topic runs from most life-saving to least.
#
# A wrong option is a mistake that people really make, such as waiting to be sure, packing, or
# going back. It is never a safe action, and never advice that differs from country to country.

questions:
  - id: gentle-quake
    topic: signs
    level: child
    aim: any-one-sign
    text: At the coast, the ground shakes gently for over a minute, then stops. What do you do?
    options:
      - Go uphill, though it was weak
      - Go uphill if it shakes harder
      - Stay indoors, off the beach
    answer: Go uphill, though it was weak
    explanation: A long earthquake means go at once, even when it feels weak.
    source: [redwood-coast, auckland]

  - id: rising-sea
    topic: signs
    level: child
    aim: go-at-once
    text: You felt no earthquake, but the sea suddenly rises far up the beach. What do you do?
    options:
      - Go uphill if it then falls
      - Go uphill if the siren sounds
      - Go uphill while it is rising
    answer: Go uphill while it is rising
    explanation: The sea may rise first, with no shaking. That one sign means go.
    source: [nws-alerts]

  - id: first-move
    topic: signs
    level: teen
    aim: any-one-sign
    text: What does the sea do first when a tsunami arrives?
    options:
      - It goes far out, then comes in
      - It may rise or it may fall
      - It turns flat and silent
    answer: It may rise or it may fall
    explanation: The water can come in without going out first, so any sudden change is a warning.
    source: [noaa-safety, nws-alerts, tilly-smith]

  - id: normal-sea
    topic: signs
    level: adult
    aim: any-one-sign
    text: After a strong earthquake at the coast, the sea looks normal. What does that tell you?
    options:
      - Nothing about the danger
      - Any tsunami will be small
      - There is time to pack
    answer: Nothing about the danger
    explanation: The sea does not always go out first. The earthquake is your sign, so go.
    source: [nws-alerts, noaa-safety, auckland]

  - id: strong-quake
    topic: signs
    level: child
    aim: go-at-once
    text: You are at the coast. A strong earthquake has just stopped. What do you do first?
    options:
      - Set off for high ground
      - Phone your family
      - Listen for the siren
    answer: Set off for high ground
    explanation: The shaking is your warning, and a tsunami can arrive within minutes.
    source: [nws-alerts, te-ao-news, noaa-what, auckland]

  - id: sign-count
    topic: signs
    level: child
    aim: any-one-sign
    text: You are at the coast. How many natural signs of a tsunami do you need before you leave?
    options:
      - One, of any kind
      - Two, so that you are sure
      - One, and then a siren
    answer: One, of any kind
    explanation: Any one sign means go. Waiting to be sure uses up the time that you need.
    source: [nws-alerts, te-ao-news, auckland]

  - id: fish-on-sand
    topic: signs
    level: child
    aim: any-one-sign
    text: The sea suddenly goes far out and leaves fish on the sand. How soon can the water come back?
    options:
      - In an hour at the soonest
      - Within minutes
      - At the next high tide
    answer: Within minutes
    explanation: A tsunami may be about to arrive. Leave the fish, and go to high ground.
    source: [nws-alerts]

  - id: night-roar
    topic: signs
    level: child
    aim: any-one-sign
    text: At night you hear a strange, loud roar from the sea. The ground has not shaken. What do you do?
    options:
      - Get ready, and wait for the siren
      - Check the sea with a torch
      - Wake the others and go uphill
    answer: Wake the others and go uphill
    explanation: A roar from the sea is enough. Any one sign means go.
    source: [noaa-safety, nws-alerts]

  - id: not-sure
    topic: signs
    level: adult
    aim: any-one-sign
    text: You cannot tell if an earthquake at the coast was long enough to be a warning. What do you do?
    options:
      - Check the news, then decide
      - Leave without knowing
      - See what the neighbours do
    answer: Leave without knowing
    explanation: If no tsunami comes, you have had a useful practice.
    source: [redwood-coast]

  - id: which-sign
    topic: signs
    level: child
    aim: any-one-sign
    text: You are at the coast. Which of these is a natural warning of a tsunami?
    options:
      - Very hot, still weather
      - A sudden, strong wind
      - Long, gentle shaking
    answer: Long, gentle shaking
    explanation: A long or strong earthquake may have moved the sea floor. Weather is not a sign.
    source: [nws-alerts, noaa-faq]

  - id: the-sound
    topic: signs
    level: child
    aim: any-one-sign
    text: What can a tsunami sound like as it comes towards the coast?
    options:
      - A high, thin whistle
      - A train or an aeroplane
      - Heavy rain on a roof
    answer: A train or an aeroplane
    explanation: A loud roar from the sea is a warning, so go to high ground when you hear it.
    source: [noaa-safety, nws-alerts]

  - id: why-learn
    topic: signs
    level: teen
    aim: any-one-sign
    text: An earthquake starts a tsunami near your coast. Which warning usually reaches you first?
    options:
      - An alert on your phone
      - The tsunami siren
      - The shaking of the ground
    answer: The shaking of the ground
    explanation: A tsunami from nearby can arrive before any official message.
    source: [nws-during, nws-alerts]

  - id: shaking-now
    topic: evacuation
    level: child
    aim: ground-shakes
    text: You are in a strongly built school by the sea. The ground shakes. What do you do first?
    options:
      - Get under a strong desk
      - Lie down beside a cupboard
      - Hurry down the stairs
    answer: Get under a strong desk
    explanation: Drop, cover and hold on, then go uphill. For weak houses, ask for local advice.
    source: [nema-hikoi, usgs-during, wellington, geohazards]

  - id: at-school
    topic: evacuation
    level: child
    aim: at-school
    text: A tsunami warning comes. Your class leaves for the hill. Your home is near the sea. What do you do?
    options:
      - Wait at the gate for a parent
      - Fetch your family, then go
      - Go uphill without your family
    answer: Go uphill without your family
    explanation: Go with your class. Meet your family at a safe place.
    source: [messaging-notes, ngai-tahu]

  - id: best-place
    topic: evacuation
    level: child
    aim: where-to-go
    text: A tsunami is coming. You can reach all these places quickly. Which is the safest?
    options:
      - A strong house behind the sea wall
      - An open field on a high hill
      - A concrete bridge over the river
    answer: An open field on a high hill
    explanation: A tsunami can pour over a sea wall and travel up a river.
    source: [nema-hikoi, noaa-safety, gns-japan]

  - id: going-home
    topic: evacuation
    level: child
    aim: stay-until-safe
    text: You reached a safe place after a tsunami warning. What tells you that you can go home?
    options:
      - A calm sea for two hours
      - The end of the third wave
      - A message from local officials
    answer: A message from local officials
    explanation: More waves can come, even after the sea has been calm for a long time.
    source: [noaa-safety, neamtic]

  - id: no-hill
    topic: evacuation
    level: teen
    aim: where-to-go
    text: A tsunami is close. There is no time to reach high ground. Where do you go?
    options:
      - High up in a concrete building
      - Behind a concrete sea wall
      - Into a closed concrete basement
    answer: High up in a concrete building
    explanation: Reinforced concrete is strong, and upper floors may stay above the water.
    source: [noaa-safety, gns-japan]

  - id: shaking-outside
    topic: evacuation
    level: teen
    aim: ground-shakes
    text: You are in a street near the sea when the ground shakes hard. Where do you wait for it to stop?
    options:
      - Close against a high wall
      - Low down, in an open space
      - Under a shop's balcony
    answer: Low down, in an open space
    explanation: Walls and wires can fall. As soon as you can move, go to high ground.
    source: [usgs-during, nema-hikoi]

  - id: shaking-upstairs
    topic: evacuation
    level: adult
    aim: ground-shakes
    text: You are upstairs in a strongly built hotel by the sea. The ground shakes. What do you do first?
    options:
      - Stay there, under a table
      - Get to the stairs quickly
      - Take the lift to the street
    answer: Stay there, under a table
    explanation: Hold on until you can move safely. Then go to high ground.
    source: [usgs-during, cdc-quake, nema-hikoi]

  - id: school-phone
    topic: evacuation
    level: teen
    aim: at-school
    text: After a long earthquake, your school by the sea starts to evacuate. When do you contact your parents?
    options:
      - Before you leave the school
      - At the gate, so they can fetch you
      - After you reach the safe place
    answer: After you reach the safe place
    explanation: Every stop costs time. Go with your class.
    source: [messaging-notes, ngai-tahu, auckland]

  - id: school-fetch
    topic: evacuation
    level: adult
    aim: at-school
    text: After a tsunami warning, your child's school is evacuating. Where do you go?
    options:
      - To the school, to fetch your child
      - Home, in case your child goes there
      - To high ground, without your child
    answer: To high ground, without your child
    explanation: Fetching a child costs time. Meet at the safe place.
    source: [messaging-notes, ngai-tahu, japan-times-pupils]

  - id: family-apart
    topic: evacuation
    level: adult
    aim: go-at-once
    text: A tsunami warning comes while you are out. Your family may be at home by the shore. Where do you go?
    options:
      - Home, to leave together
      - To the agreed safe place
      - Home, to see that they have left
    answer: To the agreed safe place
    explanation: When each person goes straight to safety, nobody loses time.
    source: [messaging-notes, ngai-tahu, gns-japan]

  - id: your-things
    topic: evacuation
    level: child
    aim: go-at-once
    text: You are on your way to high ground. Your emergency bag is at home, two minutes back. What do you do?
    options:
      - Run back, as it holds your water
      - Ask an adult to fetch it
      - Go on with no bag
    answer: Go on with no bag
    explanation: Going back puts a life in danger, and a bag can be replaced.
    source: [nz-local-guide, ioc-surviving]

  - id: transport
    topic: evacuation
    level: adult
    aim: go-at-once
    text: The whole town must leave before a tsunami. The hill is close, and you can walk well. How do you go?
    options:
      - On foot, leaving the car
      - By car, to get there sooner
      - By car, with food and water
    answer: On foot, leaving the car
    explanation: Cars jam the roads. Keep them free for people who cannot walk.
    source: [nema-hikoi, te-ao-news]

  - id: flat-land
    topic: evacuation
    level: child
    aim: where-to-go
    text: A tsunami may be coming. The land is flat, with no hills or tall buildings. Where do you go?
    options:
      - Inland, along the river bank
      - Behind the trees on the beach
      - Inland, away from the river
    answer: Inland, away from the river
    explanation: Go as far from the sea as you can. A tsunami travels up rivers.
    source: [nema-hikoi]

  - id: photo
    topic: evacuation
    level: child
    aim: go-at-once
    text: After a tsunami warning, a friend wants to watch the sea. Which place on the shore is safe for that?
    options:
      - The top of the sea wall
      - Beside a motorbike, ready to go
      - No place on the shore
    answer: No place on the shore
    explanation: The shore is too close to escape. Go to high ground together.
    source: [noaa-safety, neamtic, gns-japan]

  - id: which-way
    topic: evacuation
    level: child
    aim: where-to-go
    text: A tsunami is coming, and you do not know the town. What should you follow?
    options:
      - The signs that point uphill
      - The wide road along the coast
      - The quick path beside the river
    answer: The signs that point uphill
    explanation: Evacuation signs mark a way out of the area that a tsunami can flood.
    source: [ioc-surviving, asb-indonesia]

  - id: outside-zone
    topic: evacuation
    level: adult
    aim: stay-until-safe
    text: A tsunami warning comes. You are on high ground, outside the danger zone. What should you do?
    options:
      - Stay where you are
      - Drive down to fetch relatives
      - Go down to lock your house
    answer: Stay where you are
    explanation: Going down takes you into danger. Stay, and follow official advice.
    source: [nws-during, gns-japan]

  - id: in-the-water
    topic: evacuation
    level: teen
    aim: where-to-go
    text: Someone could not get away and is caught in tsunami water. What can help them?
    options:
      - Diving under each wave
      - Holding something that floats
      - Swimming hard towards the land
    answer: Holding something that floats
    explanation: This last resort has saved lives, but leaving early is far safer.
    source: [ioc-surviving]

  - id: too-far
    topic: evacuation
    level: teen
    aim: where-to-go
    text: You are evacuating, but the safe place seems too far and there is no tall building. What should you do?
    options:
      - Wait by the road for a lift
      - Keep moving uphill or inland
      - Shelter in the nearest house
    answer: Keep moving uphill or inland
    explanation: Every step higher or further from the sea helps.
    source: [nema-hikoi, bom-warnings, ready-gov, kobi-red-cross]

  - id: learn-route
    topic: preparing
    level: child
    aim: be-ready
    text: What is the best way to learn your tsunami escape route?
    options:
      - Study it on the official map
      - Walk it with your family
      - Keep a photo of it on a phone
    answer: Walk it with your family
    explanation: Practice helps you to find the way quickly, even in the dark or in bad weather.
    source: [nema-hikoi, kobi-red-cross]

  - id: which-places
    topic: preparing
    level: teen
    aim: be-ready
    text: Your home is outside the tsunami danger zone. Who in your family needs an escape route?
    options:
      - Only those who go out in boats
      - Nobody, as your home is safe
      - Anyone who goes into the zone
    answer: Anyone who goes into the zone
    explanation: Check school, work and the market too.
    source: [nema-hikoi, taupo, nws-jetstream]

  - id: visitor
    topic: preparing
    level: adult
    aim: be-ready
    text: You stay at a hotel on a coast that you do not know. When do you ask the way to high ground?
    options:
      - As soon as the ground shakes
      - On the day that you arrive
      - As soon as a warning sounds
    answer: On the day that you arrive
    explanation: A tsunami can come within minutes, leaving no time to ask.
    source: [nema-hikoi, taupo, noaa-what]

  - id: family-plan
    topic: preparing
    level: child
    aim: be-ready
    text: Your family is choosing where to meet if a tsunami comes. Which place is best?
    options:
      - Home, so you can leave together
      - The school gate, near the beach
      - A hill that you all know
    answer: A hill that you all know
    explanation: If you agree on a safe place now, everyone can go straight there.
    source: [messaging-notes, ngai-tahu, nema-hikoi]

  - id: find-out
    topic: preparing
    level: child
    aim: be-ready
    text: You live near the coast. What can you find out now, to be ready for a tsunami?
    options:
      - Which streets can flood
      - Which months have tsunamis
      - Which year the next one is due
    answer: Which streets can flood
    explanation: If you know which places can flood, you can plan where to go.
    source: [nema-hikoi, taupo]

  - id: what-to-pack
    topic: preparing
    level: child
    aim: be-ready
    text: When should you pack your emergency bag?
    options:
      - Just after the shaking stops
      - On an ordinary day
      - When the siren sounds
    answer: On an ordinary day
    explanation: Pack water, food, a light and a radio now. After a warning, there is no time.
    source: [abc7-ready, usgs-surviving]

  - id: where-is-bag
    topic: preparing
    level: child
    aim: be-ready
    text: Where should you keep your emergency bag?
    options:
      - In a locked cupboard
      - High up under the roof
      - Beside the door
    answer: Beside the door
    explanation: Take it only if it is close by, because fetching it uses time that you need to escape.
    source: [nz-local-guide, ioc-surviving]

  - id: map-zone
    topic: preparing
    level: teen
    aim: where-to-go
    text: A tsunami map marks an area as the evacuation zone. What is this area?
    options:
      - The area that you must leave
      - The area that you must go to
      - The area where rescuers wait
    answer: The area that you must leave
    explanation: A tsunami could flood it, so plan a route that takes you out of it.
    source: [nema-hikoi, taupo]

  - id: school-plan
    topic: preparing
    level: adult
    aim: at-school
    text: What should you agree with your child, in case a tsunami warning comes in school hours?
    options:
      - I will fetch you from school
      - We will meet at the safe place
      - Come straight home to me
    answer: We will meet at the safe place
    explanation: Learn the school's plan now, so that nobody waits or goes back.
    source: [messaging-notes, ngai-tahu, ready-gov, kobi-red-cross]

  - id: contact
    topic: preparing
    level: teen
    aim: be-ready
    text: Your family chooses one person for everyone to contact after a tsunami. Who is best?
    options:
      - The neighbour next door
      - The leader of your village
      - A relative who lives far inland
    answer: A relative who lives far inland
    explanation: Someone outside the area is away from the flood and can pass on your news.
    source: [ready-gov, kobi-red-cross]

  - id: new-warning
    topic: warnings
    level: child
    aim: any-one-sign
    text: After the last two tsunami warnings, no wave came. Now there is a new warning. When do you leave?
    options:
      - When a second message confirms it
      - Now, just like the last times
      - When you see the sea change
    answer: Now, just like the last times
    explanation: This time the waves may come. Obey every warning.
    source: [nws-alerts, neamtic, ioc-caribbean]

  - id: no-siren
    topic: warnings
    level: teen
    aim: go-at-once
    text: After a strong earthquake at the coast, no siren sounds. When do you leave?
    options:
      - As soon as officials confirm it
      - As soon as the house is locked
      - As soon as you can walk
    answer: As soon as you can walk
    explanation: Waves can come before any siren. Do not stop to pack or lock up.
    source: [nws-alerts, antara-bmkg, auckland, usgs-surviving]

  - id: first-alert
    topic: warnings
    level: teen
    aim: stay-until-safe
    text: You are in a safe place. The first wave was due an hour ago, but the sea is calm. What now?
    options:
      - Go home, but keep the radio on
      - Stay, and listen for news
      - Send one adult to check the house
    answer: Stay, and listen for news
    explanation: Waves can be late. Stay until officials say it is safe.
    source: [nws-alerts, neamtic]

  - id: beach-siren
    topic: warnings
    level: child
    aim: any-one-sign
    text: How far away can an earthquake be, and still send a tsunami to your beach?
    options:
      - Near enough to feel it
      - On the far side of the ocean
      - Up to a hundred kilometres
    answer: On the far side of the ocean
    explanation: Obey a tsunami warning at once, even if you felt no shaking.
    source: [nws-during, nws-alerts, noaa-what]

  - id: small-waves
    topic: warnings
    level: adult
    aim: stay-until-safe
    text: Officials warn of a small tsunami, with waves only knee high. Who must keep off the beach?
    options:
      - Adults and children alike
      - Children and weak swimmers
      - Only people in the water
    answer: Adults and children alike
    explanation: Shallow, fast water can knock anyone over. Evacuate if officials say so.
    source: [newshub, nws-alerts, pender]

  - id: which-ways
    topic: warnings
    level: child
    aim: any-one-sign
    text: A tsunami warning comes on the radio, but the siren is silent. Which do you believe?
    options:
      - The radio, and you leave
      - The siren, and you stay
      - Neither, until they agree
    answer: The radio, and you leave
    explanation: Warnings are sent in many ways, so act on whichever you get first.
    source: [nws-alerts, nws-during]

  - id: who-decides
    topic: warnings
    level: adult
    aim: be-ready
    text: Who decides on official tsunami warnings and evacuation orders for the public?
    options:
      - The United Nations
      - The regional warning centre
      - Each country's own authorities
    answer: Each country's own authorities
    explanation: Regional centres give advice, but each country warns its own people.
    source: [ioc-programme, geoscience-australia, incois]

  - id: on-watch
    topic: warnings
    level: child
    aim: be-ready
    text: When do tsunami warning centres keep watch?
    options:
      - Every hour of the year
      - Whenever a storm is near
      - After they feel an earthquake
    answer: Every hour of the year
    explanation: A tsunami can come at any hour, so someone must always be ready to send an alert.
    source: [geoscience-australia, noaa-safety]

  - id: far-out
    topic: warnings
    level: child
    aim: be-ready
    text: What helps scientists to find a tsunami far out in the deep ocean?
    options:
      - Sensors on the sea floor
      - Cameras on weather balloons
      - Lookouts on large ships
    answer: Sensors on the sea floor
    explanation: They measure the pressure of the water, which changes as a tsunami passes.
    source: [incois]

  - id: confirm
    topic: warnings
    level: teen
    aim: be-ready
    text: After an undersea earthquake, what helps experts to confirm that there is a tsunami?
    options:
      - Wind-speed readings
      - Sea-level readings
      - Air-temperature readings
    answer: Sea-level readings
    explanation: Not every large earthquake makes a tsunami, so experts also measure the sea.
    source: [ioc-programme, nws-jetstream]

  - id: first-wave
    topic: behaviour
    level: child
    aim: stay-until-safe
    text: You are in a safe place. The first tsunami wave has gone back out. How big can the next one be?
    options:
      - About half as big
      - No bigger than the first
      - Bigger than the first
    answer: Bigger than the first
    explanation: Stay in the safe place. More waves can follow, and a later one may be the largest.
    source: [noaa-safety, nws-during]

  - id: how-soon
    topic: behaviour
    level: teen
    aim: go-at-once
    text: There is a strong earthquake close to your coast. What is the soonest that a tsunami can arrive?
    options:
      - In about half an hour
      - In about two hours
      - In less than ten minutes
    answer: In less than ten minutes
    explanation: The waves have only a short way to travel, so leave as soon as the shaking stops.
    source: [noaa-what, nema-hikoi, mentawai-2010]

  - id: river
    topic: behaviour
    level: child
    aim: where-to-go
    text: A tsunami is coming. Which way inland is the most dangerous?
    options:
      - The wide path beside the river
      - The narrow track up the hill
      - The muddy lane up to the farms
    answer: The wide path beside the river
    explanation: Rivers give the waves a path inland, so keep away from their banks and bridges.
    source: [noaa-safety, ioc-surviving, asb-indonesia]

  - id: wave-speed
    topic: behaviour
    level: child
    aim: go-at-once
    text: Who can run faster than a tsunami that has reached the shore?
    options:
      - A fit adult on a good road
      - Nobody can
      - Anyone who starts when they see it
    answer: Nobody can
    explanation: If you wait until you see the wave, it is too close, so leave early.
    source: [noaa-safety, neamtic]

  - id: sea-wall
    topic: behaviour
    level: adult
    aim: where-to-go
    text: Your town has a high sea wall. After a strong earthquake, who in the danger zone should leave?
    options:
      - Those on the sea side of the wall
      - Those on both sides of the wall
      - Those in houses with one floor
    answer: Those on both sides of the wall
    explanation: In Japan in 2011, a tsunami poured over sea walls.
    source: [gns-japan]

  - id: how-long
    topic: behaviour
    level: teen
    aim: stay-until-safe
    text: How long can the danger from a tsunami last?
    options:
      - A day or more
      - About three hours
      - About one hour
    answer: A day or more
    explanation: Floods and strong currents can go on long after the first wave.
    source: [nws-during, taranaki]

  - id: between-waves
    topic: behaviour
    level: adult
    aim: stay-until-safe
    text: How much time can pass between one tsunami wave and the next?
    options:
      - From ten to thirty seconds
      - From one to five minutes
      - From minutes to over an hour
    answer: From minutes to over an hour
    explanation: The gaps can be long, so a calm sea does not show that the danger is over.
    source: [noaa-faq, noaa-safety]

  - id: how-far
    topic: behaviour
    level: teen
    aim: where-to-go
    text: How far can a large tsunami flood low, flat land?
    options:
      - About 100 metres
      - About 500 metres
      - More than a kilometre
    answer: More than a kilometre
    explanation: In Banda Aceh in 2004, the water reached a place almost 3 kilometres from the sea.
    source: [nws-jetstream, ioc-first-wave]

  - id: what-time
    topic: behaviour
    level: child
    aim: be-ready
    text: When can a tsunami happen?
    options:
      - In any weather or season
      - In the season of storms
      - At full moon and new moon
    answer: In any weather or season
    explanation: Tsunamis come by day or night and in every season, so it is good to be ready all year.
    source: [noaa-safety, red-cross]

  - id: its-look
    topic: behaviour
    level: child
    aim: be-ready
    text: What are most tsunamis like when they reach land?
    options:
      - A fast, rising flood
      - One tall, curling wave
      - A spinning tower of water
    answer: A fast, rising flood
    explanation: The rushing water carries broken things with it, so stay far away.
    source: [neamtic]

  - id: near-shore
    topic: behaviour
    level: child
    aim: where-to-go
    text: What happens to a tsunami as it moves into shallow water near the coast?
    options:
      - It slows and grows lower
      - It slows and grows higher
      - It speeds up and grows lower
    answer: It slows and grows higher
    explanation: The wave slows down and can become many times higher than it was in the deep sea.
    source: [nws-jetstream]

  - id: next-bay
    topic: behaviour
    level: adult
    aim: stay-until-safe
    text: You hear that a tsunami was small in the next bay. What does that mean for your bay?
    options:
      - It will be about the same here
      - It could be far higher here
      - It will be weaker here
    answer: It could be far higher here
    explanation: The shape of the coast and the sea floor changes the height of the waves.
    source: [nws-jetstream, neamtic]

  - id: boat-alert
    topic: sea
    level: child
    aim: where-to-go
    text: You are on a boat far out at sea, in deep water. A tsunami warning comes. What should the crew do?
    options:
      - Hurry back to the harbour
      - Shelter in the nearest bay
      - Stay out at sea
    answer: Stay out at sea
    explanation: A tsunami is low in deep water, but grows near the coast.
    source: [messaging-currents, nws-jetstream]

  - id: tied-boat
    topic: sea
    level: adult
    aim: go-at-once
    text: Your small boat is tied up in the harbour. You are on shore after a strong earthquake. What do you do?
    options:
      - Pull it ashore, then go uphill
      - Leave it, and go uphill
      - Add a rope, then go uphill
    answer: Leave it, and go uphill
    explanation: A tsunami may come in minutes, too soon to save a boat.
    source: [messaging-currents, nz-local-guide, noaa-what]

  - id: harbour
    topic: sea
    level: child
    aim: where-to-go
    text: What is a harbour like during a tsunami?
    options:
      - Full of fast currents
      - Calmer than the open sea
      - Rough only near its mouth
    answer: Full of fast currents
    explanation: The water can rise and fall very fast, and nobody can tell which way it will pull.
    source: [messaging-currents]

  - id: back-to-port
    topic: sea
    level: teen
    aim: stay-until-safe
    text: Your boat waited in deep water during a tsunami. When should it return to the harbour?
    options:
      - When harbour officials allow it
      - When the sea around you is calm
      - As soon as the first wave passes
    answer: When harbour officials allow it
    explanation: Harbour currents can stay dangerous after the first waves.
    source: [messaging-currents]

  - id: under-a-ship
    topic: sea
    level: child
    aim: be-ready
    text: A tsunami passes under a ship in the deep ocean. What do the people on board usually notice?
    options:
      - A sudden, steep drop
      - A high wall of water
      - Nothing unusual
    answer: Nothing unusual
    explanation: In deep water, a tsunami is rarely more than one metre high.
    source: [nws-jetstream]

  - id: ocean-speed
    topic: sea
    level: teen
    aim: be-ready
    text: How fast does a tsunami cross the deep ocean?
    options:
      - As fast as a racing car
      - As fast as a speedboat
      - As fast as a jet aeroplane
    answer: As fast as a jet aeroplane
    explanation: The deeper the water, the faster a tsunami travels.
    source: [nws-jetstream, noaa-what]

  - id: flooded-road
    topic: after
    level: child
    aim: stay-until-safe
    text: The tsunami is over, but water up to your knees covers your street. What should you do?
    options:
      - Cross it holding hands
      - Take a much longer, dry way
      - Cross it slowly with a stick
    answer: Take a much longer, dry way
    explanation: Water can hide holes and sharp things, or carry electricity from wires.
    source: [ready-gov]

  - id: the-well
    topic: after
    level: child
    aim: stay-until-safe
    text: Sea water flooded your well. What does boiling do to the salt in the water?
    options:
      - The salt leaves with the steam
      - The salt floats to the top
      - The salt stays in the water
    answer: The salt stays in the water
    explanation: Use other water until the well is cleaned and tested. Salt can stay for months.
    source: [who-wells, new-orleans-salt, sri-lanka-wells, cdc-flood]

  - id: cracked-house
    topic: after
    level: teen
    aim: stay-until-safe
    text: After a tsunami, your house is standing but has large cracks. When can you go in?
    options:
      - After an expert has checked it
      - After the floor has dried
      - After a day with no shaking
    answer: After an expert has checked it
    explanation: More earthquakes can follow and make a damaged building fall.
    source: [ready-gov, fox-red-cross, taranaki, ioc-after]

  - id: trapped
    topic: after
    level: adult
    aim: stay-until-safe
    text: After a tsunami, you hear someone trapped in a damaged building. What should you do first?
    options:
      - Crawl in to give them water
      - Lift the beams off with friends
      - Call for trained rescuers
    answer: Call for trained rescuers
    explanation: A damaged building can fall, and rescuers know how to work in it.
    source: [asb-indonesia, ngai-tahu, fox-red-cross]

  - id: wet-food
    topic: after
    level: child
    aim: stay-until-safe
    text: After a tsunami, you find fresh food that the floodwater has touched. What should you do with it?
    options:
      - Rinse it in clean water
      - Dry it well in the sun
      - Throw it away
    answer: Throw it away
    explanation: Floodwater can make food unsafe, even when it looks fine.
    source: [cdc-flood, fema-flood]

  - id: what-is-true
    topic: after
    level: child
    aim: stay-until-safe
    text: After a tsunami, people tell different stories about what to do. Which news should you trust?
    options:
      - The message that most people share
      - The disaster agency's message
      - A video sent by a good friend
    answer: The disaster agency's message
    explanation: Rumours can be wrong and can lead people into danger.
    source: [asb-indonesia, ngai-tahu]

  - id: tell-family
    topic: after
    level: teen
    aim: be-ready
    text: After a tsunami, what is the best way to tell your family by phone that you are safe?
    options:
      - Call until they answer
      - Send a text message
      - Make a quick video call
    answer: Send a text message
    explanation: This leaves the phone lines free for emergency calls.
    source: [ready-gov]

  - id: deaf-friend
    topic: inclusion
    level: child
    aim: go-at-once
    text: A tsunami siren sounds. The friend beside you is deaf. How can you help?
    options:
      - Write down what is happening
      - Signal to them, and go together
      - Go and find their parents
    answer: Signal to them, and go together
    explanation: Not everyone hears a siren, so warnings must also be shown.
    source: [cbm-inclusion]

  - id: extra-time
    topic: inclusion
    level: adult
    aim: be-ready
    text: Some neighbours cannot evacuate alone. When should you choose who will help them?
    options:
      - On an ordinary day
      - As soon as the shaking stops
      - As soon as the siren sounds
    answer: On an ordinary day
    explanation: They may need extra time, and a warning leaves no time to plan.
    source: [cbm-inclusion]

  - id: how-to-help
    topic: inclusion
    level: child
    aim: be-ready
    text: In a tsunami drill, you want to help a person who uses a wheelchair. What do you do first?
    options:
      - Start to push the chair uphill
      - Ask what help they want
      - Lift them out and carry them
    answer: Ask what help they want
    explanation: People with disabilities know best what kind of help works for them.
    source: [cbm-inclusion]

  - id: grandmother
    topic: inclusion
    level: child
    aim: be-ready
    text: You help your grandmother to pack a tsunami bag. What is most important to put in?
    options:
      - Her spare clothes
      - Her cooking pot
      - Her daily medicine
    answer: Her daily medicine
    explanation: When it is packed in advance, she can leave at once and still have it with her.
    source: [cbm-inclusion, nz-local-guide]

  - id: shelter-path
    topic: inclusion
    level: teen
    aim: be-ready
    text: Your village is planning a path to its tsunami shelter. Which design is best?
    options:
      - A longer path with a gentle ramp
      - A shorter path with steep steps
      - A narrow path with a strong ladder
    answer: A longer path with a gentle ramp
    explanation: People who cannot climb must be able to reach safety too.
    source: [cbm-inclusion]

  - id: reach-all
    topic: inclusion
    level: adult
    aim: be-ready
    text: What kind of tsunami warning reaches the most people?
    options:
      - Detailed, sent to every phone
      - Short, in sound, text and pictures
      - Loud, from one very large siren
    answer: Short, in sound, text and pictures
    explanation: Someone who cannot hear, see or read one form can get the message from another.
    source: [cbm-inclusion]

  - id: kamaishi
    topic: history
    level: child
    aim: at-school
    text: In Kamaishi, Japan, nearly all the pupils survived the 2011 tsunami. What helped them?
    options:
      - A very high sea wall
      - Parents who came to fetch them
      - Years of evacuation lessons
    answer: Years of evacuation lessons
    explanation: They knew how to escape, and others followed them.
    source: [japan-times-kamaishi]

  - id: smong
    topic: history
    level: child
    aim: any-one-sign
    text: Old stories from Simeulue Island tell of a strong earthquake, then a falling sea. When should you leave?
    options:
      - After both signs have come
      - After the earthquake alone
      - After the sea comes back
    answer: After the earthquake alone
    explanation: The sea may not fall first, so one sign is enough.
    source: [smong-studies, smong-conversation, te-ao-news]

  - id: mentawai
    topic: history
    level: teen
    aim: any-one-sign
    text: In Mentawai, Indonesia, a tsunami killed hundreds in 2010. What was the earthquake before it like?
    options:
      - Violent, and over in seconds
      - Violent, and it lasted long
      - Gentle, and it lasted long
    answer: Gentle, and it lasted long
    explanation: Shaking that lasts a long time means go, even if it is weak.
    source: [mentawai-2010, tempo-bnpb, redwood-coast]

  - id: tendenko
    topic: history
    level: adult
    aim: go-at-once
    text: Tendenko is a tsunami rule from Japan that families agree on. What does each person do?
    options:
      - Go to safety separately
      - Gather at home, then go
      - Find the youngest, then go
    answer: Go to safety separately
    explanation: Each trusts the others to go too. Help is planned ahead for those who need it.
    source: [tendenko-revisited, tendenko-ethics]

  - id: tilly
    topic: history
    level: child
    aim: any-one-sign
    text: In 2004, a girl of ten warned a beach in Thailand of a tsunami. Which sign did she see?
    options:
      - The sky turned dark
      - The sea foamed and came in
      - The wind suddenly stopped
    answer: The sea foamed and came in
    explanation: Tilly Smith had learned the signs at school, and she spoke up.
    source: [tilly-smith]

  - id: since-2004
    topic: history
    level: teen
    aim: be-ready
    text: What did countries around the Indian Ocean build together after the 2004 tsunami?
    options:
      - A tsunami warning system
      - A chain of high sea walls
      - A centre to predict earthquakes
    answer: A tsunami warning system
    explanation: One tsunami can reach many countries, so they now share alerts.
    source: [ioc-tsunami-ready, geoscience-australia]

  - id: rice-fire
    topic: history
    level: child
    aim: where-to-go
    text: In a story from Japan, a village leader set fire to his rice when a tsunami came. Why?
    options:
      - To call the boats to shore
      - To signal to the next island
      - To bring people up the hill
    answer: To bring people up the hill
    explanation: World Tsunami Awareness Day, on 5 November, recalls this story.
    source: [itic-day, un-awareness-day]

  - id: the-word
    topic: history
    level: child
    aim: be-ready
    text: The word tsunami comes from Japanese. What does it mean?
    options:
      - Harbour wave
      - Giant wave
      - Tidal wave
    answer: Harbour wave
    explanation: Some people say tidal wave, but tides do not cause tsunamis.
    source: [noaa-faq]

  - id: usual-cause
    topic: causes
    level: child
    aim: be-ready
    text: What causes most tsunamis?
    options:
      - Great storms over the sea
      - Earthquakes under the sea
      - Very high tides
    answer: Earthquakes under the sea
    explanation: An earthquake can lift the sea floor, which pushes up the water above it.
    source: [noaa-faq, usgs-quake]

  - id: next-quake
    topic: causes
    level: adult
    aim: be-ready
    text: A message gives the exact day of the next big earthquake. What should you think?
    options:
      - Nobody can know that
      - It is likely, if it names a scientist
      - It is safest to pass it on
    answer: Nobody can know that
    explanation: Earthquakes cannot be predicted exactly, so be ready on any day.
    source: [nz-warnings]

  - id: other-causes
    topic: causes
    level: teen
    aim: any-one-sign
    text: Apart from earthquakes, what can start a tsunami?
    options:
      - Landslides and volcanoes
      - Heavy rain and river floods
      - High tides and a full moon
    answer: Landslides and volcanoes
    explanation: They can suddenly move a lot of water, so a tsunami can come without a strong earthquake.
    source: [noaa-faq, noaa-what, ioc-symposium, reuters-sunda]

  - id: what-is-it
    topic: causes
    level: child
    aim: stay-until-safe
    text: What is a tsunami?
    options:
      - One single giant wave
      - An unusually high tide
      - A series of long waves
    answer: A series of long waves
    explanation: When a lot of sea water is suddenly moved, it makes one wave after another.
    source: [noaa-faq, neamtic]

  - id: quake-type
    topic: causes
    level: teen
    aim: be-ready
    text: Which undersea earthquake is most likely to cause a tsunami?
    options:
      - A small, shallow one
      - A large, shallow one
      - A large, very deep one
    answer: A large, shallow one
    explanation: A large earthquake close under the sea floor can move it up or down, and the water with it.
    source: [nws-jetstream]

  - id: long-quiet
    topic: causes
    level: adult
    aim: be-ready
    text: Your coast had a great tsunami ten years ago. When could the next one come?
    options:
      - On any day
      - In about a hundred years
      - After some small ones first
    answer: On any day
    explanation: Tsunamis keep to no timetable, and nobody can tell when an earthquake will strike.
    source: [noaa-faq, nws-jetstream, nz-warnings]

  # Filled in from a file of local facts (--local), and left out without one.
  - id: our-meeting
    topic: local
    level: child
    aim: where-to-go
    text: You are leaving the coast at {local.place}. Name a safe place where people gather.
    answer: "{local.assembly_points}"
    explanation: Stay there until officials say that it is safe.
    source: [local]

  - id: our-agency
    topic: local
    level: teen
    aim: be-ready
    text: Who gives the official tsunami warnings for {local.place}?
    answer: "{local.warning_agency}"
    explanation: Follow their advice, but leave at once if nature warns you first.
    source: [local]

  - id: our-number
    topic: local
    level: child
    aim: be-ready
    text: Someone is trapped after a tsunami at {local.place}. Which number do you call?
    answer: "{local.emergency_number}"
    explanation: Get to safety first, and leave the rescue to trained people.
    source: [local]

  # For people who cannot read.
  - id: picture-shaking
    topic: evacuation
    aim: ground-shakes
    level: child
    text: Your well-built school shakes hard. What do you do?
    options:
      - {text: Hold on under a table, picture: art/options/under-table.svg}
      - {text: Rush down the stairs, picture: art/options/crowded-stairs.svg}
      - {text: Look out of the window, picture: art/options/window.svg}
    answer: Hold on under a table
    explanation: Protect your head. When the shaking stops, go to high ground.
    source: [nema-hikoi]

  - id: picture-sea-falls
    topic: signs
    aim: any-one-sign
    level: child
    text: The sea suddenly goes far out. What do you do?
    options:
      - {text: Film it, picture: art/options/film-the-sea.svg}
      - {text: Go uphill, picture: art/options/go-uphill.svg}
      - {text: Collect the fish, picture: art/options/collect-fish.svg}
    answer: Go uphill
    explanation: This one sign is enough. A tsunami may be about to arrive.
    source: [nws-alerts]

  - id: picture-long-quake
    topic: signs
    aim: any-one-sign
    level: child
    text: A long, gentle earthquake ends at the coast. What do you do?
    options:
      - {text: Wait for the siren, picture: art/options/wait-for-siren.svg}
      - {text: Watch the sea, picture: art/options/watch-the-sea.svg}
      - {text: Go uphill, picture: art/options/go-uphill.svg}
    answer: Go uphill
    explanation: A long earthquake is a warning, even if it is weak and no siren sounds.
    source: [redwood-coast, nws-alerts]

  - id: picture-which-sign
    topic: signs
    aim: any-one-sign
    level: child
    text: Which of these is a sign of a tsunami?
    options:
      - {text: The sea suddenly rises, picture: art/options/sea-rises.svg}
      - {text: A thunderstorm, picture: art/options/storm.svg}
      - {text: A bright moon, picture: art/options/night.svg}
    answer: The sea suddenly rises
    explanation: The sea may rise first, with no shaking. Go to high ground at once.
    source: [nws-alerts]

  - id: picture-first
    topic: evacuation
    aim: go-at-once
    level: child
    text: A tsunami is coming. What do you do first?
    options:
      - {text: Phone your family, picture: art/options/phone.svg}
      - {text: Go uphill, picture: art/options/go-uphill.svg}
      - {text: Pack your things, picture: art/options/pack.svg}
    answer: Go uphill
    explanation: The wave can come in minutes. Leave your things, and go.
    source: [ioc-surviving, nz-local-guide]

  - id: picture-place
    topic: evacuation
    aim: where-to-go
    level: child
    text: A tsunami is coming. Which place is the safest?
    options:
      - {text: Behind the sea wall, picture: art/options/sea-wall.svg}
      - {text: By the river, picture: art/options/river.svg}
      - {text: A hill, picture: art/options/hill.svg}
    answer: A hill
    explanation: A tsunami can pass over a wall and run up a river. Go high.
    source: [nema-hikoi, noaa-safety]

  - id: picture-how
    topic: evacuation
    aim: go-at-once
    level: child
    text: You can walk, and the hill is near. How do you go?
    options:
      - {text: On foot, picture: art/options/on-foot.svg}
      - {text: By car, picture: art/options/traffic-jam.svg}
      - {text: On the next bus, picture: art/options/wait-for-bus.svg}
    answer: On foot
    explanation: Roads fill up, and cars and buses get stuck. Walk if you can.
    source: [nema-hikoi, te-ao-news]

  - id: picture-no-hill
    topic: evacuation
    aim: where-to-go
    level: child
    text: A tsunami is close, and there is no hill. Where do you go?
    options:
      - {text: Into a car, picture: art/options/in-a-car.svg}
      - {text: Up a concrete building, picture: art/options/tall-building.svg}
      - {text: Into a wooden house, picture: art/options/wooden-house.svg}
    answer: Up a concrete building
    explanation: Climb as high as you can in a strong concrete building.
    source: [noaa-safety]

  - id: picture-first-wave
    topic: behaviour
    aim: stay-until-safe
    level: child
    text: You are on the hill. The first wave has gone. What do you do?
    options:
      - {text: Go home, picture: art/options/go-home.svg}
      - {text: Collect the fish, picture: art/options/collect-fish.svg}
      - {text: Stay on the hill, picture: art/options/stay-on-hill.svg}
    answer: Stay on the hill
    explanation: More waves can follow, and a later one may be the largest.
    source: [noaa-safety, nws-during]

  - id: picture-all-clear
    topic: warnings
    aim: stay-until-safe
    level: child
    text: When can you leave your safe place?
    options:
      - {text: When officials say so, picture: art/options/official.svg}
      - {text: When the sea is calm, picture: art/options/calm-sea.svg}
      - {text: When night comes, picture: art/options/night.svg}
    answer: When officials say so
    explanation: Waves can come for many hours, even after the sea looks calm.
    source: [noaa-safety, neamtic]

  - id: picture-school
    topic: evacuation
    aim: at-school
    level: child
    text: Your school is by the sea. A tsunami warning comes. What do you do?
    options:
      - {text: Go home, picture: art/options/go-home.svg}
      - {text: Go uphill with the class, picture: art/options/class-uphill.svg}
      - {text: Wait for your parents, picture: art/options/wait-at-school.svg}
    answer: Go uphill with the class
    explanation: Go at once. Your family can meet you at the safe place.
    source: [messaging-notes, ngai-tahu]

  - id: picture-ready
    topic: preparing
    aim: be-ready
    level: child
    text: What is the best way to be ready for a tsunami?
    options:
      - {text: Trust the sea wall, picture: art/options/sea-wall.svg}
      - {text: Trust the siren, picture: art/options/wait-for-siren.svg}
      - {text: Practise the way uphill, picture: art/options/practise-route.svg}
    answer: Practise the way uphill
    explanation: Walls and sirens can fail. With practice, you find the way even in the dark.
    source: [nema-hikoi, kobi-red-cross]

  # These are only for the before and after tests. They have no level, so every edition asks them.
  # An option that sounds careful is often wrong here, but a safe action never is.

  - id: test-order
    topic: evacuation
    aim: ground-shakes
    test_only: yes
    text: A well-built school by the sea shakes hard. Which order is right?
    options:
      - Take cover, then leave when it stops
      - Run to the stairs, then take cover
      - Take cover, then wait for the siren
    answer: Take cover, then leave when it stops
    explanation: Protect yourself first. Then go, with or without a siren.
    source: [nema-hikoi, usgs-during, cdc-quake]

  - id: test-weak-quake
    topic: signs
    aim: any-one-sign
    test_only: yes
    text: Which weak earthquake is most likely to bring a tsunami?
    options:
      - A slow one that goes on and on
      - A sudden one with a sharp jolt
      - One that comes at high tide
    answer: A slow one that goes on and on
    explanation: Long shaking is a warning, even when it is weak. Tides do not cause tsunamis.
    source: [redwood-coast, noaa-faq]

  - id: test-sea-out
    topic: signs
    aim: any-one-sign
    test_only: yes
    text: Before which tsunamis does the sea go out first?
    options:
      - Some of them
      - All the big ones
      - All that start nearby
    answer: Some of them
    explanation: The sea may rise first, even in a big tsunami. Do not wait for it to go out.
    source: [noaa-safety, tilly-smith]

  - id: test-warning-time
    topic: warnings
    aim: go-at-once
    test_only: yes
    text: A tsunami starts very near your coast. When can you expect the official warning?
    options:
      - Before or after the first wave
      - Just before the ground shakes
      - In time to reach the hill
    answer: Before or after the first wave
    explanation: A nearby tsunami can come before the official warning. The shaking means go.
    source: [nws-alerts, antara-bmkg]

  - id: test-why-walk
    topic: evacuation
    aim: go-at-once
    test_only: yes
    text: Why is it best to walk to a nearby hill, and not to drive?
    options:
      - Cars block the roads
      - Engines can start fires
      - Aftershocks turn cars over
    answer: Cars block the roads
    explanation: If everyone drives, people are trapped in traffic inside the danger zone.
    source: [nema-hikoi, te-ao-news]

  - id: test-which-home
    topic: behaviour
    aim: where-to-go
    test_only: yes
    text: Three homes are equally low and near the sea. Which is most at risk from a tsunami?
    options:
      - The one beside a river
      - The one among tall trees
      - The one below power lines
    answer: The one beside a river
    explanation: A tsunami travels up rivers and streams, so keep away from them.
    source: [noaa-safety]

  - id: test-boat
    topic: sea
    aim: where-to-go
    test_only: yes
    text: Where is a fishing boat safest during a tsunami?
    options:
      - Out in deep water
      - Tied up in the harbour
      - In a sheltered bay
    answer: Out in deep water
    explanation: A tsunami is low in deep water. Near the shore it grows, with strong currents.
    source: [messaging-currents, nws-jetstream]

  - id: test-calm-hour
    topic: behaviour
    aim: stay-until-safe
    test_only: yes
    text: After a tsunami wave, the sea is calm for an hour. What do you know about the next wave?
    options:
      - Nothing yet
      - It will be much bigger
      - It will come tomorrow
    answer: Nothing yet
    explanation: Waves can be over an hour apart, and of any size. Stay until officials say that it is safe.
    source: [noaa-faq, noaa-safety]

  - id: test-parents
    topic: evacuation
    aim: at-school
    test_only: yes
    text: After a tsunami warning, your school starts to evacuate. What should your parents do?
    options:
      - Go uphill without you
      - Hurry to school to protect you
      - Phone to check on you, then go
    answer: Go uphill without you
    explanation: You go with your teachers. Your family meets you at the safe place.
    source: [messaging-notes, ngai-tahu, japan-times-pupils]

  - id: test-our-home
    topic: preparing
    aim: be-ready
    test_only: yes
    text: What shows best whether a tsunami could reach your home?
    options:
      - The evacuation map
      - The marks of the last tsunami
      - The height of the sea wall
    answer: The evacuation map
    explanation: The next tsunami may go further than the last, or over a wall. Learn the zone on the map.
    source: [nema-hikoi, gns-japan]

  - id: test-safe-place
    topic: evacuation
    aim: where-to-go
    test_only: yes
    text: Name the safe place where you go from here if a tsunami comes.
    answer: A real place nearby that is outside the danger zone
    explanation: The answer must name a place. "High ground" alone is not enough.
    source: [nema-hikoi]

  - id: test-family-place
    topic: preparing
    aim: be-ready
    test_only: yes
    text: Where has your family agreed to meet after a tsunami warning?
    answer: A named meeting place outside the danger zone
    explanation: Agree on the place now, so that nobody goes back to look for the others.
    source: [ngai-tahu, kobi-red-cross]

sources:
  local:
    title: Your own file of local facts
  noaa-faq:
    title: "NOAA tsunami warning centre (Alaska): Tsunami Frequently Asked Questions"
    url: http://wcatwc.arh.noaa.gov/?page=tsunamiFAQ
  nws-jetstream:
    title: "NOAA/NWS JetStream: Tsunami Frequently Asked Questions"
    url: http://www.srh.noaa.gov/jetstream/tsunami/tsunami_faq.htm
  noaa-safety:
    title: "NOAA tsunami warning centre (Alaska): Tsunami Safety Rules"
    url: http://wcatwc.arh.noaa.gov/?page=safety
  noaa-what:
    title: "NOAA: What are Tsunamis?"
    url: http://celebrating200years.noaa.gov/transformations/tsunami/side.html
  usgs-quake:
    title: "USGS: Earthquake starts tsunami (from Circular 1187)"
    url: https://www.usgs.gov/media/images/earthquake-starts-tsunami
  nws-during:
    title: "NWS: During a Tsunami"
    url: http://www.nws.noaa.gov/om/Tsunami/during.shtml
  nws-alerts:
    title: "NWS: Understanding Tsunami Alerts"
    url: https://weather.gov/safety/tsunami-alerts
  neamtic:
    title: "UNESCO-IOC NEAMTIC: What to do?"
    url: http://neamtic.ioc-unesco.org/what-to-know/what-to-do
  ioc-programme:
    title: "UNESCO-IOC Tsunami Programme: About Us"
    url: http://www.ioc-tsunami.org/index.php?option=com_content&view=article&id=1&Itemid=2&lang=en
  itic-day:
    title: "ITIC: World Tsunami Awareness Day"
    url: http://itic.ioc-unesco.org/index.php?option=com_content&view=category&layout=blog&id=2262&Itemid=2782
  ioc-surviving:
    title: "UNESCO-IOC: Surviving a Tsunami: Lessons from Aceh and Southern Java (copy; only its list of lessons was read)"
    url: https://docslib.org/doc/8161658/surviving-a-tsunami-lessons-from-aceh-and-southern-java-indonesia
  ioc-first-wave:
    title: "UNESCO-IOC: Where the First Wave Arrives in Minutes (copy; front matter)"
    url: https://ro.scribd.com/document/46591960/Tsunami-Arrives-in-Minutes
  messaging-currents:
    title: "Tsunami Messaging Project: Table 8, quoting IOC-ITIC-NOAA 'Tsunami: The Great Waves' (2012)"
    url: http://www.tsunamieducation.org/wiki/doku.php?id=messagedangerscurrents
  geoscience-australia:
    title: "Geoscience Australia: Indian Ocean countries take on tsunami monitoring"
    url: http://ga.gov.au/about-us/news-media/news-2013/indian-ocean-countries-take-on-tsunami-monitoring.html
  incois:
    title: "INCOIS: Indian Ocean Tsunami Warning System"
    url: https://incois.gov.in/iogoos/iotws.jsp
  redwood-coast:
    title: "Redwood Coast Tsunami Work Group: Natural Tsunami Warnings"
    url: https://rctwg.humboldt.edu/warnings/natural
  nema-hikoi:
    title: "NZ NEMA Get Ready: Tsunami hīkoi"
    url: https://getready.govt.nz/emergency/tsunami/tsunami-hikoi
  messaging-notes:
    title: "Tsunami Messaging Project: notes of 15 May 2014"
    url: http://www.tsunamieducation.org/wiki/doku.php?id=messagenotes05152014
  nz-warnings:
    title: "NZ tsunami warnings and advisories public information guide: January 2022 (copy)"
    url: https://readkong.com/page/tsunami-warnings-and-advisories-a-public-information-2851072
  ngai-tahu:
    title: "Ngāi Tahu: Emergency preparedness: Tsunami"
    url: https://ngaitahu.iwi.nz/opportunities-and-resources/for-whanau/emergency-preparedness/tsunami/
  te-ao-news:
    title: "Te Ao Māori News: Tsunami Awareness Day - are you prepared? (quotes Civil Defence)"
    url: https://www.teaomaori.news/tsunami-awareness-day-are-you-prepared
  nz-local-guide:
    title: "New Zealand local emergency guide: Tsunami (copy)"
    url: https://www.issuu.com:443/markatpromotions/docs/c23nt/s/28094637
  bom-warnings:
    title: "Bureau of Meteorology: About tsunami warnings"
    url: https://beta.bom.gov.au/resources/learn-and-explore/tsunami-knowledge-centre/about-tsunami-warnings
  taupo:
    title: "Taupō District Council: Tsunami"
    url: https://taupodc.govt.nz/community/civil-defence-and-emergency/1hazards-in-the-taupo-district/tsunami
  ready-gov:
    title: "Ready.gov: Tsunamis (second-hand; read only as reproduced in public safety apps, and the page itself was not opened)"
    url: https://www.ready.gov/tsunamis
  red-cross:
    title: "American Red Cross: Tsunami Safety Checklist (copy)"
    url: https://pt.scribd.com/doc/57481512/50536467-Tsunami-Safety-Checklist
  kobi-red-cross:
    title: "KOBI: Red Cross issues tsunami preparedness guide"
    url: https://kobi5.com/news/red-cross-issues-tsunami-preparedness-guide-69951/
  fox-red-cross:
    title: "Fox 5 NY: Tsunami preparedness (Red Cross tips)"
    url: https://www.fox5ny.com/news/tsunami-preparedness-what-to-do-in-the-event-of-an-emergency
  asb-indonesia:
    title: "ASB Indonesia: Disaster safety procedure: Tsunami"
    url: https://www.asbindonesia.org/disaster-safety-procedure/tsunami/
  tempo-bnpb:
    title: "Tempo: Earthquake Lasting for 20 Seconds or More May Indicate Potential Tsunami (quotes BNPB)"
    url: https://en.tempo.co/read/1392025/earthquake-lasting-for-20-seconds-or-more-may-indicate-potential-tsunami
  mentawai-2010:
    title: "Tsunami Research Center: The 25 October 2010 Mentawai Earthquake and Tsunami"
    url: http://www.tsunamiresearchcenter.com/news/the-25-october-2010-mentawai-earthquake-and-tsunami/
  antara-bmkg:
    title: "Antara: Bali needs 10 more tsunami warning sirens (cites the head of BMKG)"
    url: https://en.antaranews.com/news/122228/bali-needs-10-more-tsunami-warning-sirens-disaster-mitigation-agency
  cdc-flood:
    title: "CDC: Flood: A Prevention Guide (2004 archive)"
    url: https://webharvest.gov/peth04/20041107141248/http://www.cdc.gov/nceh/emergency/flood/default.htm
  fema-flood:
    title: "FEMA: Tips On Avoiding Health Hazards After The Flooding (2008 archive)"
    url: https://webarchive.library.unt.edu/eot2008/20081024165335/http:/www.fema.gov/news/newsrelease.fema?id=44919
  abc7-ready:
    title: "ABC7: Here's what to do if there's a tsunami (Ready campaign tips)"
    url: https://abc7news.com/weather/heres-what-to-do-if-theres-a-tsunami/2979918
  cbm-inclusion:
    title: "CBM inclusive disaster risk reduction guide: Tsunami"
    url: https://idrr.cbm.org/en/card/tsunami
  ioc-tsunami-ready:
    title: "UNESCO-IOC: Standard Guidelines for the Tsunami Ready Recognition Programme (abstract)"
    url: https://test.repository.oceanbestpractices.org/handle/11329/2075
  smong-studies:
    title: "Syafwina 2014: Recognizing Indigenous Knowledge for Disaster Management: Smong (abstract)"
    url: https://docslib.org/doc/4656164/recognizing-indigenous-knowledge-for-disaster-management-smong-early-warning-system-from-simeulue-island-aceh
  smong-conversation:
    title: "The Conversation on smong (quoted extract)"
    url: http://glasswings.com.au/blog/2025-01/14-121240.html
  tendenko-revisited:
    title: "Revisiting the Concept of Tsunami Tendenko (abstract)"
    url: https://discovery.researcher.life/article/revisiting-the-concept-of-tsunami-tendenko-tsunami-evacuation-behavior-in-the-great-east-japan-earthquake/faade4f0495f322498a063d52caf6506
  tendenko-ethics:
    title: "Asai: Tsunami-tendenko and morality in disasters, Journal of Medical Ethics"
    url: https://jme.bmj.com/content/41/5/365
  japan-times-kamaishi:
    title: "Japan Times: Tsunami hero continuing disaster education efforts"
    url: https://www.japantimes.co.jp/news/2013/05/30/national/tsunami-hero-continuing-disaster-education-efforts/
  un-awareness-day:
    title: "World Tsunami Awareness Day makes its debut (UN News extract)"
    url: http://coastalcare.org/2016/11/world-tsunami-awareness-day-makes-its-debut-on-5-november-japan/
  tilly-smith:
    title: "Tilly Smith: In disasters, lessons save lives (UN world conference site)"
    url: https://www.wcdrr.org/wcdrr/data/2694.html
  ioc-symposium:
    title: "UNESCO-IOC: symposium on lessons from the 2018 Palu and Sunda Strait tsunamis"
    url: https://legacy.ioc-tsunami.org/legacy.ioc-tsunami.org/index2473.html
  reuters-sunda:
    title: "Japan Times/Reuters: Indonesia's latest deadly tsunami raises global questions"
    url: https://www.japantimes.co.jp/news/2018/12/31/asia-pacific/indonesias-latest-deadly-tsunami-raises-global-questions-disaster-preparedness/
  newshub:
    title: "Newshub: Emergency management minister urges Kiwis to be tsunami-ready"
    url: https://newshub.co.nz/home/new-zealand/2020/12/emergency-management-minister-urges-kiwis-to-be-tsunami-ready-this-summer.html
  auckland:
    title: "Auckland Council: Be tsunami aware"
    url: https://ourauckland.aucklandcouncil.govt.nz/news/2017/01/coast-always-at-risk-of-tsunami/
  usgs-during:
    title: "USGS: What should I do during an earthquake?"
    url: https://www.usgs.gov/faqs/what-should-i-do-during-earthquake
  cdc-quake:
    title: "CDC: Earthquakes: Specific Situations"
    url: https://www.cdc.gov/disasters/earthquakes/specificsituations.html
  geohazards:
    title: "GeoHazards International: What should you do in a shaking building?"
    url: https://www.geohaz.org/what-should-you-do-in-a-shaking-building
  wellington:
    title: "Wellington civil defence: Drop, cover, hold still the best advice (press release)"
    url: http://scoop.co.nz/stories/AK1103/S00192/drop-cover-hold-still-the-best-advice.htm
  gns-japan:
    title: "GNS Science: Tsunami evacuation: lessons from the Great East Japan earthquake (copy)"
    url: https://www.yumpu.com/en/document/view/25644837/tsunami-evacuation-lessons-from-the-great-east-japan-earthquake-/40
  japan-times-pupils:
    title: "Japan Times on pupils who were collected from school in 2011 (reprint; second-hand)"
    url: https://recoveringtohoku.wordpress.com/2011/12/25/311-tsunami-killed-35-of-students-saved-by-parents-japan-times-122511/
  usgs-surviving:
    title: "USGS: Surviving a Tsunami (abstract)"
    url: https://www.hsdl.org/?abstract&did=470608
  ioc-caribbean:
    title: "UNESCO-IOC Caribbean Tsunami Information Centre: Safety Rules"
    url: https://www.ctic.ioc-unesco.org/safety-rules
  pender:
    title: "Pender County: If you see water rising"
    url: https://www.pendercountync.gov/ufaqs/if-you-see-water-rising-at-your-home/
  taranaki:
    title: "Taranaki civil defence: After a tsunami"
    url: https://www.cdemtaranaki.govt.nz/taranaki-hazards/natural-hazards/tsunami/after-a-tsunami/
  ioc-after:
    title: "UNESCO-IOC IOTIC: After a Tsunami"
    url: https://iotic.ioc-unesco.org/after-a-tsunami/
  who-wells:
    title: "WHO/WEDC: Cleaning wells after seawater flooding (copy)"
    url: https://scribd.com/document/293088902/Tn15-Cleaning-Wells-En
  new-orleans-salt:
    title: "City of New Orleans: Saltwater FAQs"
    url: https://ready.nola.gov/incident/saltwater-intrusion/saltwater-faqs/
  sri-lanka-wells:
    title: "Villholth and others: Tsunami impacts and rehabilitation of groundwater supply"
    url: https://pub.geus.dk/en/publications/tsunami-impacts-and-rehabilitation-of-groundwater-supply-lessons--2
