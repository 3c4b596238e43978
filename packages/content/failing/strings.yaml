unknown-string:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    choices: [{ id: run, labelKey: choices.run }]
stray-string:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/strings/de.yaml: |
    choices.run: Lauf
