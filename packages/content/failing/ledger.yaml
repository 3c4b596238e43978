vanished-id:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  waylore.lock: |
    { "format": 1, "ids": ["article:wulf"] }
newer-lock:
  waylore.lock: |
    { "format": 99 }
