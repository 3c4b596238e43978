id: the_vault
titleKey: stages.the_vault
systems: { fog: true, minimap: true, storm: true, timer: 180 }
steps:
  - id: key
    textKey: coach.key
    instead: [{ when: { not: { alive: brute } }, textKey: coach.key_dropped }]
    contentId: gameplay.loot#vaults
    anyOf: [hasKey, gateOpen]
  - { id: gate, textKey: coach.gate, contentId: gameplay.loot#vaults, anyOf: [gateOpen] }
  - { id: prize, textKey: coach.prize, contentId: gear.whisper_dagger, anyOf: [{ hasItem: whisper_dagger }] }
  - { id: extract, textKey: coach.extract, anyOf: [never] }
hints:
  - { id: shut, textKey: hints.shut, contentId: tutorial.trials, when: atShutExit }
  - { id: storm, textKey: hints.storm, contentId: gameplay.raids#storm, when: always }
  - { id: in_storm, textKey: hints.in_storm, contentId: gameplay.raids#storm, when: inStorm }
canExtract: { hasItem: whisper_dagger }
grants:
  - { id: dagger, command: { type: gear/grant, item: whisper_dagger } }
layout:
  palette: dusk
  size: { w: 19, h: 34 }
  spawn: { x: 9, y: 30 }
  kit: [worn_knife, leaf_cuirass, fawn_boots]
  walls:
    - { x: 0, y: 25, w: 6, h: 5, round: true }
    - { x: 13, y: 26, w: 7, h: 4, round: true }
    - { x: 8, y: 18, w: 3, h: 3 }
    - { x: 0, y: 0, w: 11, h: 3 }
    - { x: 15, y: 10, w: 4, h: 4 }
  bushes:
    - { x: 7, y: 24, w: 4, h: 1 }
    - { x: 2, y: 17, w: 2, h: 4 }
    - { x: 15, y: 18, w: 2, h: 3 }
    - { x: 11, y: 10, w: 2, h: 3 }
  flagstones: [{ x: 4, y: 10, w: 5, h: 2 }]
  trails:
    - [{ x: 9, y: 32 }, { x: 9, y: 22 }]
    - [{ x: 5, y: 22 }, { x: 13, y: 22 }, { x: 13, y: 16 }, { x: 5, y: 16 }, { x: 5, y: 22 }]
    - [{ x: 6, y: 16 }, { x: 6, y: 11 }]
    - [{ x: 13, y: 16 }, { x: 14, y: 4 }]
  vault: { x: 3, y: 5, w: 7, h: 5, loot: { gear: [whisper_dagger], gold: 50 } }
  enemies:
    - kind: brute
      x: 13
      y: 22
      routine: patrol
      patrol: [{ x: 13, y: 16 }, { x: 5, y: 16 }, { x: 5, y: 22 }, { x: 13, y: 22 }]
      dropsKey: true
    - { kind: husk, x: 8, y: 11, facing: 130, routine: hold }
  exits: [{ x: 14, y: 3, kind: waygate }]
