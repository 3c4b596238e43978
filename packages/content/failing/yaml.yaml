data-syntax:
  assets/data/events/wolf.yaml: |
    id: [howl
data-unquoted:
  assets/data/strings/en.yaml: |
    door: Open door #3
data-limit:
  assets/data/tables/deep.json: { repeat: "[", times: 101 }
data-duplicate-key:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    contentId: wolf
data-unknown-key:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    priorty: 5
data-missing-key:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    contentId: wolf
data-invalid:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    priority: high
