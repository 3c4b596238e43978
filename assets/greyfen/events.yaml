- id: greyfen.arrival
  contentId: world.greyfen#arrival
  trigger: { type: map_entered, once: true }
  journal: { addOnClose: true, category: Objective, tags: [terrain] }

# Exclusive: the first gathering here gives this note in place of the general one.
- id: greyfen.fen_fruit
  contentId: world.greyfen#fruit
  trigger: { type: gathering_started, exclusive: true, once: true }
  presentation: { level: notice }
  journal: { category: Discovery, tags: [gathering] }

- id: greyfen.beacon
  contentId: world.beacon#brazier
  trigger: { type: site_reached, when: { near: beacon } }
  presentation: { mode: dialog, uiHighlights: [hud.goal] }
  choices:
    - id: light_beacon
      requires: { resin: { min: 4 } }
      reasonKey: reasons.need_resin
      outcomes: [{ type: journal/add, contentId: world.beacon, category: Objective }]
      command: { type: beacon/light }
    - id: leave
