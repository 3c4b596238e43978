- id: stall
  contentId: talk.stall
  trigger: { type: talk, with: { npc: mara } }
  startNode: [{ when: { seen: stall }, node: again }, first]
  nodes:
    first: { next: hub }
    again: { next: hub }
    hub:
      topics: [wares, road,
        { id: praise, outcomes: [{ type: event/addFlag, flag: trust }] },
        { id: secret, requires: { flag: trust, min: 1 } }]
      choices: [{ id: haggle, next: [{ roll: { die: 20, plus: charm, min: 12 }, node: won }, lost] }, close]
    won: { outcomes: [{ type: event/setFlag, flag: discount }] }

- { id: cries, contentId: talk.stall#barks, trigger: pass, pick: shuffle, level: notice, journal: false }
