id: first_steps
titleKey: stages.first_steps
systems: { fog: false, minimap: false, storm: false, timer: 0 }
steps:
  - { id: walk, textKey: coach.walk, contentId: gameplay.controls, anyOf: [goldCollected] }
  - { id: sprint, textKey: coach.sprint, contentId: gameplay.controls, anyOf: [{ latch: Sprinted }] }
  - { id: extract, textKey: coach.first_extract, contentId: tutorial.trials, anyOf: [never] }
hints:
  - { id: shut, textKey: hints.shut, contentId: tutorial.trials, when: atShutExit }
  - { id: help, textKey: hints.help, contentId: home, when: { fact: goldCollected, min: 20 } }
canExtract: { all: [goldCollected, { latch: Sprinted }] }
grants:
  - { id: first_purse, command: { type: gold/grant, amount: 25 } }
layout:
  palette: dawn
  size: { w: 15, h: 28 }
  spawn: { x: 7, y: 24 }
  walls:
    - { x: 0, y: 15, w: 5, h: 6, round: true }
    - { x: 8, y: 9, w: 8, h: 4, round: true }
    - { x: 0, y: 0, w: 4, h: 5 }
    - { x: 12, y: 0, w: 3, h: 4 }
    - { x: 12, y: 23, w: 3, h: 5 }
  water: [{ x: 9, y: 17, w: 5, h: 5, round: true }]
  bushes: [{ x: 2, y: 22, w: 2, h: 2 }, { x: 10, y: 6, w: 3, h: 1 }]
  trails:
    - [{ x: 7, y: 26 }, { x: 7, y: 16 }, { x: 4, y: 12 }, { x: 4, y: 9 }, { x: 7, y: 6 }, { x: 7, y: 3 }]
  grounds:
    - { x: 7, y: 21, loot: { gold: 5 } }
    - { x: 7, y: 19, loot: { gold: 5 } }
    - { x: 7, y: 17, loot: { gold: 5 } }
    - { x: 12, y: 14, loot: { gold: 10 } }
    - { x: 4, y: 11, loot: { gold: 5 } }
    - { x: 6, y: 7, loot: { gold: 5 } }
  exits: [{ x: 7, y: 3, kind: waygate }]
