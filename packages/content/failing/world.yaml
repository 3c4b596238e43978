world-missing:
  waylore.config.ts: |
    export default { world: 'world' };
  world/plans.md: |
    A lighthouse?
world-note:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
    ## examined
  world/rooms/ideas.md: |
    A cellar?
world-duplicate-id:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
    ## examined
  world/rooms/great-hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
    ## examined
world-unknown-reference:
  waylore.config.ts: |
    export default { world: 'world' };
  world/rooms/hall.md: |
    ---
    exit_n: "[[hal]]"
    ---
    ## first-visit
    ## revisit
    ## examined
world-near-miss:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    titel: The Hall
    ---
    ## first-visit
    ## revisit
    ## examined
world-reserved-key:
  waylore.config.ts: |
    export default { world: 'world' };
  world/rooms/hall.md: |
    ---
    exits: { n: hall }
    ---
    ## first-visit
    ## revisit
    ## examined
world-missing-section:
  waylore.config.ts: |
    export default { world: 'world' };
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
world-duplicate-section:
  waylore.config.ts: |
    export default { world: 'world' };
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
    ## examined
    ## revisit
world-stray-prose:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    A cold hall.
    ## first-visit
    ## revisit
    ## examined
world-incomplete-lock:
  waylore.config.ts: |
    export default { world: 'world' };
  world/rooms/hall.md: |
    ---
    exit_n: hall
    exit_n_locked_text: It is locked.
    ---
    ## first-visit
    ## revisit
    ## examined
world-unknown-narration:
  waylore.config.ts: |
    export default { world: 'world' };
  world/encounters/owl.md: |
    ---
    phases:
      idle:
        description: idle
    ---
world-orphaned-section:
  waylore.config.ts: |
    export default { world: 'world' };
  world/encounters/owl.md: |
    ---
    phases:
      idle:
        description: idle
    ---
    ## idle
    ## fed
world-unknown-phase:
  waylore.config.ts: |
    export default { world: 'world' };
  world/encounters/owl.md: |
    ---
    phases:
      idle:
        description: idle
        transitions: [{ verb: feed, to: resolve }]
    ---
    ## idle
world-machine-mismatch:
  waylore.config.ts: |
    export default {
      world: { folder: 'world', encounters: { owl: { initialPhase: 'awake' } } },
    };
  world/encounters/owl.md: |
    ---
    initial_phase: asleep
    ---
world-no-machine:
  waylore.config.ts: |
    export default { world: 'world' };
  world/encounters/owl.md: |
    ---
    id: owl
    ---
world-misplaced-encounter:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
    ## examined
  world/encounters/owl.md: |
    ---
    starts_in: "[[hall]]"
    phases:
      idle:
        description: idle
    ---
    ## idle
world-undeclared-flag:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    flags: [owlFed]
    ---
  world/endings/dawn.md: |
    ---
    when_flags: { owlFeed: true }
    ---
world-unset-flag:
  waylore.config.ts: |
    export default { world: 'world' };
  world/endings/dawn.md: |
    ---
    when_flags: { owlFed: true }
    ---
world-no-start:
  waylore.config.ts: |
    export default { world: 'world' };
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
    ## examined
world-unreachable-room:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
    ## examined
  world/rooms/cell.md: |
    ---
    id: cell
    ---
    ## first-visit
    ## revisit
    ## examined
world-unreachable-item:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
    ## examined
  world/items/key.md: |
    ---
    id: key
    ---
world-unreachable-ending:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    id: hall
    ---
    ## first-visit
    ## revisit
    ## examined
  world/endings/dawn.md: |
    ---
    id: dawn
    ---
world-key-behind-door:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    exit_n: cell
    exit_n_requires: "[[key]]"
    exit_n_locked_text: It is locked.
    ---
    ## first-visit
    ## revisit
    ## examined
  world/rooms/cell.md: |
    ---
    items: ["[[key]]"]
    ---
    ## first-visit
    ## revisit
    ## examined
  world/items/key.md: |
    ---
    id: key
    ---
world-shadowed-ending:
  waylore.config.ts: |
    export default { world: 'world' };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    encounter: owl
    ---
    ## first-visit
    ## revisit
    ## examined
  world/encounters/owl.md: |
    ---
    phases:
      idle:
        description: idle
        transitions: [{ verb: feed, to: resolved, set_flags: [owlFed] }]
    ---
    ## idle
  world/endings/dawn.md: |
    ---
    when_flags: [owlFed]
    ---
  world/endings/dusk.md: |
    ---
    when_flags: [owlFed]
    ---
world-search-budget:
  waylore.config.ts: |
    export default { world: { folder: 'world', budget: 1 } };
  world/game.md: |
    ---
    starting_room: hall
    ---
  world/rooms/hall.md: |
    ---
    exit_n: cell
    ---
    ## first-visit
    ## revisit
    ## examined
  world/rooms/cell.md: |
    ---
    id: cell
    ---
    ## first-visit
    ## revisit
    ## examined
