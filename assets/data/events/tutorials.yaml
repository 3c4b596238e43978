# These two share a trigger. They wait in the queue, highest priority first.
- id: tutorial.first_steps
  contentId: tutorial.first_steps
  priority: 10
  trigger: { type: gameplay_started, once: true }
  presentation:
    surface: encounter
    level: blocking
    mode: article
    time: { mode: pause }
    uiHighlights:
      - hud.activity.pathfinding
      - hud.inspect
      - { target: hud.needs, color: "#7fd1e0", thickness: 2, pulse: false }
  journal: { addOnClose: true, category: Tutorial, tags: [travel, inspect, time] }

- id: tutorial.basic_loop
  trigger: { type: gameplay_started, once: true }
  presentation: { mode: dialog }
  startNode: intro
  nodes:
    intro:
      contentId: tutorial.basic_loop#intro
      choices:
        - { id: continue, next: look }
        - { id: skip, close: true }
    look:
      contentId: tutorial.basic_loop#look
      choices: [{ id: continue, next: walk }]
    walk:
      contentId: tutorial.basic_loop#walk
      choices: [{ id: continue, next: take }]
    take:
      contentId: tutorial.basic_loop#take
      choices:
        - id: finish
          close: true
          outcomes: [{ type: journal/add, contentId: tutorial.basic_loop, category: Tutorial }]

- id: tutorial.gathering
  contentId: gameplay.gathering#busy
  trigger: { type: gathering_started, maxCount: 2 }
  presentation: { surface: journal }
  journal: { category: Tutorial, tags: [gathering] }

- id: tutorial.waterskin
  contentId: gameplay.water#skin
  trigger: { type: water_drawn, once: true }
  presentation: { level: notice }
  journal: { category: Tutorial, tags: [water] }

# No trigger: the game opens it by its ID, on the first raid.
- id: raid.briefing
  contentId: gameplay.raids#briefing
  presentation: { uiHighlights: [hud.timer] }
  journal: { addOnClose: true, category: Objective, tags: [raid] }
