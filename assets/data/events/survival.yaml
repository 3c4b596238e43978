# The game says `hour_passed` every 1200 ticks. The cooldowns keep each warning to one in three hours.
- id: warning.thirst
  contentId: survival.hydration#warning
  trigger: { type: hour_passed, cooldownTicks: 3600, when: { fact: hydration, max: 30 } }
  presentation: { level: notice }
  journal: { category: Warning, tags: [water] }

- id: warning.hunger
  contentId: survival.nutrition#warning
  trigger: { type: hour_passed, cooldownTicks: 3600, when: { fact: nutrition, max: 30 } }
  presentation: { level: notice }
  journal: { category: Warning, tags: [food] }

- id: warning.fatigue
  contentId: survival.fatigue#warning
  trigger: { type: hour_passed, cooldownTicks: 3600, when: { fact: fatigue, min: 75 } }
  presentation: { level: notice }
  journal: { category: Warning, tags: [rest] }

# The world slows down, but the wolf keeps coming.
- id: danger.wolf_close
  contentId: bestiary.wolf#close
  priority: 100
  trigger: { type: predator_alerted, cooldownTicks: 2400 }
  presentation:
    mode: dialog
    time: { mode: setSpeed, speed: 0.05 }
  journal: { addOnClose: true, category: Warning, tags: [hunting] }
  choices:
    - id: raise_lantern
      consequenceVisibility: hinted
      hintKey: consequences.raise_lantern
      command: { type: wolves/scare }
    - id: stand_ground

# The clock runs on behind this one.
- id: world.nightfall
  contentId: discoveries.nightfall
  trigger: { type: night_fell, once: true }
  presentation:
    mode: dialog
    time: { mode: keep }
    uiHighlights: [hud.clock]
  journal: { addOnClose: true, category: Discovery, tags: [night] }
  choices:
    - id: make_camp
      requires: { activityAvailable: rest }
      reasonKey: reasons.pursued
      command: { type: core/activity/startResting }
    - id: push_on
