unknown-speaker:
  docs/wiki/talk.md: |
    ---
    id: talk
    speakers: [odo]
    ---
unknown-mood:
  docs/wiki/odo.md: |
    ---
    id: odo
    portraits: { glad: }
    ---
  docs/wiki/talk.md: |
    ---
    id: talk
    speakers: [odo]
    ---
    Odo (sad): Get in.
unknown-topic:
  docs/wiki/talk.md: |
    ---
    id: talk
    speakers: []
    ---
    ## The jetty {#hub}
  assets/data/events/ferry.yaml: |
    id: ferry
    contentId: talk
    nodes: { hub: { topics: [bank] } }
unknown-objective:
  assets/data/events/ferry.yaml: |
    id: ferry
    level: silent
    trigger: { type: talk, when: { objective: oar, is: done } }
unused-section:
  docs/wiki/talk.md: |
    ---
    id: talk
    speakers: []
    ---
    ## The jetty {#hub}
    ## Where do you land? {#bank}
  assets/data/events/ferry.yaml: |
    id: ferry
    contentId: talk#hub
branch-default:
  docs/wiki/talk.md: |
    ---
    id: talk
    speakers: []
    ---
    ## The jetty {#hub}
  assets/data/events/ferry.yaml: |
    id: ferry
    contentId: talk
    startNode: [{ chance: 0.4, node: hub }]
impossible-choice:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  assets/data/events/wolf.yaml: |
    id: howl
    contentId: wolf
    choices: [{ id: skip, requires: [hungry, { not: hungry }] }]
misused-script:
  docs/wiki/talk.md: |
    ---
    id: talk
    speakers: []
    ---
  assets/data/unlocks.yaml: |
    - contentId: talk
