id: loot_and_explore
titleKey: stages.loot_and_explore
systems: { fog: true, minimap: true, storm: false, timer: 0 }
steps:
  - id: find_chest
    textKey: coach.find_chest
    contentId: gameplay.loot#chests
    uiHighlights: [hud.map]
    anyOf: [chestOpened]
  - { id: find_kit, textKey: coach.find_kit, contentId: world.knowledge_map, anyOf: [hasStarterKit] }
  # Parked until the game has an inventory to open during a run: see tables/features.json.
  - { id: inspect, textKey: coach.inspect, when: { feature: inRunInventory }, anyOf: [{ latch: Inspected }] }
  - { id: equip, textKey: coach.equip, when: { feature: inRunInventory }, anyOf: [{ latch: Equipped }] }
  - { id: extract, textKey: coach.extract, anyOf: [never] }
hints:
  - { id: shut, textKey: hints.shut, contentId: tutorial.trials, when: atShutExit }
  - { id: kit, textKey: hints.kit, contentId: gear.loadout, when: hasStarterKit }
canExtract: hasStarterKit
grants:
  - { id: starter_knife, command: { type: gear/grant, item: worn_knife } }
  - { id: starter_cuirass, command: { type: gear/grant, item: leaf_cuirass } }
layout:
  palette: wood
  size: { w: 19, h: 32 }
  spawn: { x: 9, y: 28 }
  walls:
    - { x: 0, y: 24, w: 6, h: 3 }
    - { x: 12, y: 21, w: 8, h: 6, round: true }
    - { x: 0, y: 16, w: 8, h: 2 }
    - { x: 10, y: 14, w: 5, h: 5, round: true }
    - { x: 11, y: 6, w: 8, h: 2 }
    - { x: 0, y: 0, w: 6, h: 7 }
    - { x: 14, y: 0, w: 5, h: 6 }
  water: [{ x: 1, y: 9, w: 5, h: 5, round: true }]
  bushes: [{ x: 16, y: 16, w: 2, h: 2 }, { x: 1, y: 18, w: 2, h: 2 }, { x: 13, y: 29, w: 3, h: 1 }]
  trails:
    - [{ x: 9, y: 30 }, { x: 9, y: 22 }, { x: 8, y: 14 }, { x: 9, y: 3 }]
    - [{ x: 9, y: 22 }, { x: 4, y: 21 }]
    - [{ x: 9, y: 11 }, { x: 15, y: 10 }]
  chests:
    - { x: 3, y: 21, loot: { gear: [worn_knife], gold: 10 } }
    - { x: 16, y: 10, rarity: rare, loot: { gear: [leaf_cuirass], gold: 15 } }
  grounds: [{ x: 9, y: 24, loot: { gold: 5 } }, { x: 16, y: 19, loot: { gold: 20 } }]
  exits: [{ x: 9, y: 3, kind: waygate }]
