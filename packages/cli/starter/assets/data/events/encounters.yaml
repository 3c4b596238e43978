# yaml-language-server: $schema=../../../.waylore/schemas/encounters.schema.json
# Articles own the words. These definitions own when they appear, and what a choice does.

- id: tutorial.first_steps
  contentId: tutorial.first_steps
  trigger: { type: gameplay_started, once: true }
  presentation: { level: blocking, uiHighlights: [hud.walk] }
  journal: { addOnClose: true, category: Tutorial }

- id: road.spring
  contentId: gameplay.water#spring
  trigger: { type: spring_found }
  presentation: { level: blocking, mode: dialog }
  choices:
    - id: fill
      labelKey: choices.fill
      command: { type: flask/fill }
      outcomes:
        - { type: journal/add, contentId: gameplay.water, category: Discovery }
    - id: pass
      labelKey: choices.pass
