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
            - { type: event/setFlag, flag: fox_freed }
            - { type: journal/add, contentId: discoveries.snared_fox#freed }
          next: freed
        - id: take_bait
          consequenceVisibility: exact
          consequenceKey: consequences.take_bait
          outcomes:
            - { type: pack/change, supply: meat, amount: 1 }
            - { type: event/setFlag, flag: fox_robbed }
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
  trigger: { type: site_reached, when: { near: hermit } }
  presentation: { mode: dialog }
  nodes:
    greeting:
      contentId: discoveries.hermit#greeting
      choices:
        - id: mention_fox
          requires: { flag: fox_freed }
          hideUnmet: true
          outcomes:
            - { type: pack/change, supply: resin, amount: 1 }
            - { type: event/clearFlag, flag: fox_freed }
            - { type: journal/add, contentId: discoveries.hermit#gift, category: Decision, tags: [story] }
          next: gift
        - id: ask_help
          requires: { flag: fox_robbed }
          hideUnmet: true
          next: scolded
        - id: ask_pines
          requires: { not: { any: [{ flag: fox_robbed }, { flag: pines_marked }] } }
          hideUnmet: true
          outcomes:
            - { type: map/addMarker, markerType: resin }
            - { type: event/setFlag, flag: pines_marked }
          next: pines
        - id: ask_beacon
          requires: { not: { seen: fernhollow.hermit_tale } }
          hideUnmet: true
          outcomes: [{ type: event/open, id: fernhollow.hermit_tale }]
        - id: leave
    gift:
      contentId: discoveries.hermit#gift
      choices: [{ id: continue, next: greeting }]
    scolded:
      contentId: discoveries.hermit#scolded
      choices: [{ id: leave }]
    pines:
      contentId: discoveries.hermit#pines
      choices: [{ id: continue, next: greeting }]

- id: fernhollow.hermit_tale
  contentId: discoveries.hermit#tale
  journal: { addOnClose: true, category: Discovery, tags: [story] }
