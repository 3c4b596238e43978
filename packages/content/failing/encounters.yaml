unknown-node:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    choices: [{ id: continue, next: den }]
unreachable-node:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    nodes: { trail: {}, den: {} }
inescapable-dialog:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    presentation: { dismissible: false }
misspelt-outcome:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    outcomes: [{ type: journal/ad }]
encounter-loop:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    outcomes: [{ type: event/open, id: howl }]
misspelt-flag:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    trigger: { type: night, when: { flag: herd } }
    outcomes: [{ type: event/setFlag, flag: heard }]
