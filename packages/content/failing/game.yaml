unreadable-structure:
  # "Höhle" in Latin-1.
  assets/data/strings/en.yaml: !!binary Y2F2ZTogSPZobGUK
duplicate-definition:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
  assets/forest/events.yaml: |
    id: howl
    contentId: wolf
conflicting-keys:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    presentation: { level: notice, surface: encounter }
ignored-key:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    presentation: { level: notice, time: pause }
undeclared-name:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    trigger: { type: nihgt }
  waylore.config.ts: |
    export default { triggers: ['night'] };
missing-content:
  assets/data/events/wolf.yaml: |
    id: howl
missing-text:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    choices: [{ id: run }]
unknown-content:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolff
derived-content:
  docs/wiki/wolf.md: |
    # Wolf
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
content-not-in-game:
  waylore.config.ts: |
    export default { roots: ['docs'] };
  docs/wiki/index.md: |
    # Home
  docs/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
unknown-section:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf#den
unknown-encounter:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    outcomes: [{ type: event/open, id: hunt }]
structure-skipped:
  assets/data/events/wolf.yaml.txt: |
    id: howl
