id: unseen
titleKey: stages.unseen
systems: { fog: false, minimap: true, storm: false, timer: 0 }
# Each lesson is also over once no guard is left to learn it on, so no order of play can lock the stage.
steps:
  - id: hide
    textKey: coach.hide
    instead: [{ when: { not: { alive: hold } }, textKey: coach.hide_any }]
    contentId: combat.stealth#bushes
    anyOf: [hidden, { latch: Backstabbed }, mobsCleared]
  - id: backstab
    textKey: coach.backstab
    instead: [{ when: { not: { alive: hold } }, textKey: coach.backstab_any }]
    contentId: combat.stealth#backstab
    uiHighlights: [hud.attack]
    anyOf: [{ latch: Backstabbed }, mobsCleared]
  - id: clear
    textKey: coach.clear_unseen
    instead: [{ when: { not: [{ alive: scan }, { alive: patrol }] }, textKey: coach.clear_rest }]
    contentId: combat.stealth
    anyOf: [mobsCleared]
  - { id: extract, textKey: coach.extract, anyOf: [never] }
hints:
  - { id: shut, textKey: hints.shut, contentId: tutorial.trials, when: atShutExit }
  - { id: lent, textKey: hints.lent, contentId: gear.loadout, when: bladeLent }
  - { id: spotted, textKey: hints.spotted, contentId: combat.stealth#bushes, when: spotted }
canExtract: mobsCleared
grants:
  - { id: boots, command: { type: gear/grant, item: fawn_boots } }
layout:
  palette: dusk
  size: { w: 17, h: 34 }
  spawn: { x: 8, y: 28 }
  needsBlade: true
  kit: [worn_knife, leaf_cuirass]
  walls:
    - { x: 0, y: 21, w: 5, h: 4, round: true }
    - { x: 12, y: 22, w: 6, h: 4, round: true }
    - { x: 0, y: 10, w: 4, h: 2 }
    - { x: 12, y: 10, w: 5, h: 2 }
    - { x: 0, y: 0, w: 5, h: 4 }
    - { x: 12, y: 0, w: 5, h: 4 }
    - { x: 0, y: 30, w: 4, h: 4 }
  bushes:
    - { x: 7, y: 26, w: 3, h: 2 }
    - { x: 3, y: 13, w: 2, h: 7 }
    - { x: 12, y: 14, w: 2, h: 5 }
    - { x: 6, y: 8, w: 2, h: 2 }
    - { x: 10, y: 8, w: 2, h: 1 }
  trails: [[{ x: 8, y: 32 }, { x: 8, y: 3 }], [{ x: 3, y: 6 }, { x: 13, y: 6 }]]
  enemies:
    - { kind: husk, x: 8, y: 24, facing: -90, routine: hold }
    - { kind: husk, x: 8, y: 14, facing: 90, routine: scan }
    - { kind: husk, x: 3, y: 6, facing: 0, routine: patrol, patrol: [{ x: 13, y: 6 }, { x: 3, y: 6 }] }
  exits: [{ x: 8, y: 3, kind: waygate }]
