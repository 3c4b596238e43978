unknown-data:
  assets/data/tables/items.yaml: |
    rope: { weight: 2 }
  docs/wiki/rope.md: |
    ---
    id: rope
    ---
    It weighs {{data.items.rope.wieght}}.
data-not-text:
  assets/data/tables/items.yaml: |
    rope: { weight: 2 }
  docs/wiki/rope.md: |
    ---
    id: rope
    ---
    It weighs {{data.items.rope}}.
invalid-infobox:
  docs/wiki/rope.md: |
    ---
    id: rope
    infobox: [light]
    ---
misspelt-value:
  docs/wiki/wolf.md: You have {{facts.hp}} left.
duplicate-row:
  assets/data/tables/items.csv: |
    id,damage
    bow,9
    bow,12
failed-formula:
  assets/data/tables/items.csv: |
    id,damage
    bow,#DIV/0!
