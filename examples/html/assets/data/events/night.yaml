- id: first_night
  contentId: lamp
  trigger: { type: night_fell, once: true }
  presentation: { uiHighlights: [hud.fill] }
  journal: { addOnClose: true, category: Tutorial }

- id: ship_in_fog
  contentId: ships
  trigger: { type: ship_sighted }
  presentation: { mode: dialog }
  choices:
    - id: flare
      label: Send up a flare
      requires: { fact: oil, min: 4 }
      reason: You need four measures of oil.
      command: { type: ship/guide, oil: 4 }
    - id: wait
      label: Save the oil
