- id: first_dive
  contentId: diving
  trigger: { type: dive_started, once: true }
  journal: { addOnClose: true, category: Tutorial }

- id: giant_clam
  contentId: pearls
  trigger: { type: clam_reached, when: { not: { flag: pearl_taken } } }
  presentation: { mode: dialog }
  choices:
    - id: take
      label: Take the pearl
      command: { type: pearl/take }
      outcomes:
        - { type: event/setFlag, flag: pearl_taken }
        - { type: journal/add, contentId: pearls, category: Discovery }
    - id: leave
      label: Leave it
