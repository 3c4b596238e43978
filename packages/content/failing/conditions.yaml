invalid-condition:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    trigger: { type: night, when: hydration < 30 }
