id: heard
titleKey: stages.heard
systems: { fog: false, minimap: true, storm: false, timer: 0 }
steps:
  - id: chest
    textKey: coach.loud_chest
    instead:
      - { when: mobsCleared, textKey: coach.quiet_chest }
      - { when: { alive: { max: 1 } }, textKey: coach.loud_chest_one }
    contentId: combat.noise
    anyOf: [chestOpened]
  - id: ambush
    textKey: coach.ambush
    instead:
      - { when: { alive: { max: 1 } }, textKey: coach.last_guard }
      - { when: { not: { alive: search } }, textKey: coach.no_ambush }
    contentId: combat.noise
    anyOf: [mobsCleared]
  - { id: extract, textKey: coach.extract, anyOf: [never] }
hints:
  - { id: shut, textKey: hints.shut, contentId: tutorial.trials, when: atShutExit }
  - { id: lent, textKey: hints.lent, contentId: gear.loadout, when: bladeLent }
  - { id: sprint_noise, textKey: hints.sprint_noise, contentId: combat.noise, when: { latch: Sprinted } }
canExtract: [chestOpened, mobsCleared]
grants:
  - { id: bow, command: { type: gear/grant, item: oak_bow } }
layout:
  palette: fen
  size: { w: 17, h: 27 }
  spawn: { x: 8, y: 23 }
  needsBlade: true
  kit: [worn_knife, leaf_cuirass, fawn_boots]
  walls:
    - { x: 0, y: 9, w: 7, h: 3 }
    - { x: 10, y: 9, w: 7, h: 3 }
    - { x: 0, y: 0, w: 4, h: 5 }
    - { x: 13, y: 0, w: 4, h: 6 }
    - { x: 12, y: 22, w: 6, h: 6, round: true }
  marsh: [{ x: 10, y: 13, w: 7, h: 8, round: true }]
  water: [{ x: 12, y: 15, w: 4, h: 4, round: true }]
  bushes: [{ x: 1, y: 13, w: 3, h: 3 }, { x: 1, y: 16, w: 2, h: 3 }, { x: 5, y: 19, w: 2, h: 2 }]
  trails: [[{ x: 8, y: 25 }, { x: 8, y: 3 }], [{ x: 8, y: 18 }, { x: 5, y: 17 }]]
  chests: [{ x: 4, y: 17, rarity: rare, loot: { gear: [oak_bow], gold: 20 } }]
  grounds: [{ x: 11, y: 6, loot: { gold: 15 } }]
  enemies:
    - { kind: husk, x: 7, y: 10, facing: 90, routine: hold }
    - { kind: husk, x: 9, y: 11, facing: 90, routine: hold }
  exits: [{ x: 8, y: 3, kind: waygate }]
