# These questions are model-written. Have your local fire service review them.
#
# To add one, copy a block and give it an id of its own. The `answer` repeats the right option
# exactly. Each `topic` is one of those in kit.yaml. Questions in a spreadsheet or a text file can
# be brought in with: kitpress questions add FILE --to FOLDER
questions:
  - id: matches
    topic: prevent
    text: You find matches or a lighter. What should you do?
    options:
      - Try them out
      - Tell an adult
      - Hide them in your bed
    answer: Tell an adult
    explanation: They are tools for adults, and never toys.

  - id: candle
    topic: prevent
    text: Everyone is leaving the room. What about the candle?
    options:
      - Put it out
      - Let it burn
      - Move it to the curtain
    answer: Put it out
    explanation: A flame must never be left alone.

  - id: cooking
    topic: prevent
    text: Food is frying on the stove. Where should the cook be?
    options:
      - Outside
      - In bed
      - Beside the stove
    answer: Beside the stove
    explanation: Many home fires start when nobody watches the cooking.

  - id: alarm-sounds
    topic: alarm
    text: The smoke alarm sounds. What should you do?
    options:
      - Hide
      - Get out at once
      - Pack your things
    answer: Get out at once
    explanation: Fire and smoke can spread very fast.

  - id: alarm-test
    topic: alarm
    text: How do you check that a smoke alarm works?
    options:
      - Press its test button
      - Look at it
      - Wait for a fire
    answer: Press its test button
    explanation: Test it every month.

  - id: smoke
    topic: escape
    text: You must escape through smoke. How do you move?
    options:
      - Standing tall
      - Jumping
      - Low, under the smoke
    answer: Low, under the smoke
    explanation: Smoke rises, so the air is cleaner near the floor.

  - id: hot-door
    topic: escape
    text: There is a fire, and the door feels hot. What now?
    options:
      - Open it quickly
      - Use another way out
      - Hide under the bed
    answer: Use another way out
    explanation: The fire may be behind it. Keep it shut.

  - id: stay-out
    topic: escape
    text: You are out, but your bag is inside. What do you do?
    options:
      - Stay outside
      - Run back for it
      - Send a friend
    answer: Stay outside
    explanation: Never go back into a burning building.

  - id: ways-out
    topic: escape
    text: When should your family plan its ways out?
    options:
      - During a fire
      - After a fire
      - Before any fire
    answer: Before any fire
    explanation: Agree on a meeting place outside, and practise.

  - id: clothes
    topic: help
    text: Your clothes catch fire. What should you do?
    options:
      - Run
      - Stop, drop and roll
      - Wave your arms
    answer: Stop, drop and roll
    explanation: Rolling smothers the flames. Cover your face.

  - id: burn
    topic: help
    text: What should you put on a burn first?
    options:
      - Cool running water
      - Butter
      - Ice
    answer: Cool running water
    explanation: Cool it for 20 minutes, and get medical help.

  - id: call
    topic: help
    text: Your home is on fire. Where do you call for help from?
    options:
      - The kitchen
      - A cupboard
      - A safe place outside
    answer: A safe place outside
    explanation: Get out first. Then call, and say where the fire is.
