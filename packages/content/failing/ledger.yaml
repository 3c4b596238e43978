vanished-id:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  waylore.lock: |
    { "format": 1, "ids": ["article:wulf"] }
invalid-rename:
  assets/data/renames.yaml: |
    maps: { wood: forest }
newer-lock:
  waylore.lock: |
    { "format": 99 }
