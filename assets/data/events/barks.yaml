- id: husk.alerted
  contentId: talk.husks#alerted
  trigger: { type: husk_alerted, cooldownTicks: 480 }
  pick: shuffle
  level: notice
  journal: false

- id: husk.searching
  contentId: talk.husks#searching
  trigger: { type: husk_searching, cooldownTicks: 480 }
  pick: shuffle
  level: notice
  journal: false
