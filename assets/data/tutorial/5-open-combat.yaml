id: open_combat
titleKey: stages.open_combat
systems: { fog: false, minimap: true, storm: false, timer: 240 }
steps:
  - id: heal
    textKey: coach.heal
    contentId: survival.health
    uiHighlights: [hud.heal]
    anyOf: [{ latch: Healed }, mobsCleared]
  - id: roll
    textKey: coach.roll
    contentId: combat.fighting#dodging
    uiHighlights: [hud.dodge]
    anyOf: [{ latch: Dodged }, mobsCleared]
  - id: dodge
    textKey: coach.dodge
    instead: [{ when: { not: { alive: husk } }, textKey: coach.dodge_brute }]
    contentId: combat.fighting#telegraphs
    anyOf: [{ latch: DodgedTelegraph }, mobsCleared]
  # Parked until the game has a shield.
  - {
      id: shield,
      textKey: coach.shield,
      when: { feature: shield },
      anyOf: [{ latch: Shielded }, mobsCleared],
    }
  - id: fight
    textKey: coach.fight
    instead: [{ when: { alive: { max: 1 } }, textKey: coach.fight_last }]
    contentId: combat.fighting
    anyOf: [mobsCleared]
  - { id: extract, textKey: coach.extract, anyOf: [never] }
hints:
  - { id: shut, textKey: hints.shut, contentId: tutorial.trials, when: atShutExit }
  - { id: timer, textKey: hints.timer, contentId: gameplay.raids#clock, when: always }
  - id: low_health
    textKey: hints.low_health
    contentId: survival.health
    when: { health: { max: 25 }, poultices: { min: 1 } }
canExtract: mobsCleared
grants:
  - { id: vest, command: { type: gear/grant, item: ironwood_vest } }
layout:
  palette: dawn
  size: { w: 17, h: 31 }
  spawn: { x: 8, y: 27 }
  startHurt: true
  kit: [worn_knife, leaf_cuirass, fawn_boots]
  walls:
    - { x: 0, y: 23, w: 5, h: 2 }
    - { x: 12, y: 23, w: 5, h: 2 }
    - { x: 0, y: 13, w: 6, h: 3 }
    - { x: 11, y: 13, w: 6, h: 3 }
    - { x: 0, y: 0, w: 5, h: 5 }
    - { x: 12, y: 0, w: 5, h: 5 }
  flagstones: [{ x: 5, y: 6, w: 7, h: 6, round: true }]
  trails: [[{ x: 8, y: 29 }, { x: 8, y: 3 }]]
  grounds: [{ x: 3, y: 18, loot: { poultices: 1 } }]
  enemies:
    - { kind: husk, x: 8, y: 17, facing: 90, routine: hold }
    - { kind: brute, x: 7, y: 8, facing: 80, routine: scan }
    - { kind: husk, x: 11, y: 7, facing: 120, routine: scan }
  exits: [{ x: 8, y: 3, kind: waygate }]
