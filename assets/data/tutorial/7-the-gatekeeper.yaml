id: the_gatekeeper
titleKey: stages.the_gatekeeper
lobby:
  steps:
    - id: swap
      textKey: coach.swap
      contentId: gear.whisper_dagger
      uiHighlights: [{ target: loadout.whisper_dagger, color: "#c9a2ff", thickness: 4, pulse: true }]
      anyOf: [{ equipped: whisper_dagger }]
      mustHold: true
systems: { fog: true, minimap: true, storm: false, timer: 300 }
steps:
  # Parked until the boss wears armour in front.
  - id: weak_point
    textKey: coach.weak_point
    when: { feature: weakpointArmor }
    anyOf: [{ latch: Backstabbed }, bossDown]
  - { id: boss, textKey: coach.boss, contentId: combat.fighting, anyOf: [bossDown] }
  - { id: extract, textKey: coach.descend, contentId: gameplay.raids, anyOf: [never] }
hints:
  - { id: shut, textKey: hints.shut_portal, contentId: tutorial.trials, when: atShutExit }
  - { id: quake, textKey: hints.quake, contentId: bestiary.gatekeeper, when: spotted }
canExtract: bossDown
grants:
  - { id: graduation_purse, command: { type: gold/grant, amount: 200 } }
layout:
  palette: ember
  size: { w: 19, h: 29 }
  spawn: { x: 9, y: 25 }
  kit: [whisper_dagger, leaf_cuirass, fawn_boots]
  walls:
    - { x: 0, y: 21, w: 7, h: 8 }
    - { x: 12, y: 21, w: 7, h: 8 }
    - { x: 0, y: 0, w: 6, h: 5 }
    - { x: 13, y: 0, w: 6, h: 5 }
  flagstones: [{ x: 4, y: 6, w: 11, h: 11, round: true }]
  bushes: [{ x: 2, y: 8, w: 2, h: 10 }, { x: 15, y: 8, w: 2, h: 10 }]
  trails: [[{ x: 9, y: 27 }, { x: 9, y: 3 }]]
  grounds: [{ x: 9, y: 21, loot: { poultices: 1 } }]
  enemies: [{ kind: gatekeeper, x: 9, y: 11, facing: 90, routine: hold }]
  exits: [{ x: 9, y: 3, kind: descent }]
