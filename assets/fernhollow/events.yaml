- id: fernhollow.snared_fox
  trigger: { type: site_reached, once: true, when: { near: snare } }
  presentation: { mode: dialog, dismissible: false }
  journal: { category: Decision, tags: [story] }
  outcomes: [{ type: site/remove, site: snare }]
  nodes:
    found:
      contentId: discoveries.snared_fox#found
      choices:
        - id: free_fox
          requires: { poultices: { min: 1 } }
          reasonKey: reasons.no_poultice
          consequenceVisibility: exact
          consequenceKey: consequences.free_fox
          outcomes:
            - { type: pack/change, supply: poultices, amount: -1 }
            - { type: journal/add, contentId: discoveries.snared_fox#freed }
          next: freed
        - id: take_bait
          consequenceVisibility: exact
          consequenceKey: consequences.take_bait
          outcomes:
            - { type: pack/change, supply: meat, amount: 1 }
            - { type: journal/add, contentId: discoveries.snared_fox#robbed }
          next: robbed
    freed:
      contentId: discoveries.snared_fox#freed
      choices: [{ id: continue }]
    robbed:
      contentId: discoveries.snared_fox#robbed
      choices: [{ id: continue }]

# What the player did at the snare decides what can be said here.
- id: fernhollow.hermit
  contentId: talk.hollow
  trigger: { type: site_reached, when: { near: hermit } }
  journal: { tags: [story] }
  startNode:
    - { when: { seen: fernhollow.hermit }, node: again }
    - hello
  nodes:
    hello: { next: fire }
    again: { next: fire }
    fire:
      previousIds: [greeting]
      topics:
        - id: gift
          previousIds: [mention_fox]
          requires: { chose: fernhollow.snared_fox/free_fox }
          outcomes:
            - { type: pack/change, supply: resin, amount: 1 }
            - { type: journal/add, category: Decision }
        - id: scolded
          previousIds: [ask_help]
          requires: { chose: fernhollow.snared_fox/take_bait }
        - id: amends
          requires: [{ chose: fernhollow.hermit/scolded }, { meat: { min: 1 } }]
          outcomes: [{ type: pack/change, supply: meat, amount: -1 }]
        - id: pines
          previousIds: [ask_pines]
          requires:
            any: [{ not: { chose: fernhollow.snared_fox/take_bait } }, { chose: fernhollow.hermit/amends }]
          outcomes: [{ type: map/addMarker, markerType: resin }]
        - { id: tale, previousIds: [ask_beacon], outcomes: [{ type: journal/add }] }
        - burr
        - id: herbs
          requires: { chose: fernhollow.hermit/pines }
          consequenceKey: consequences.herbs
          next:
            - { roll: { die: 6, plus: woodcraft, min: 5 }, node: right }
            - wrong
      choices: [leave]
    tale: { topics: [stars], choices: [{ id: say_nothing, next: fire }] }
    right:
      outcomes: [{ type: pack/change, supply: poultices, amount: 1 }]
