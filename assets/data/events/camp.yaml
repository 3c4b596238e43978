# It comes back until the player has answered, so a reload cannot lose it.
- id: camp.graduation
  contentId: talk.camp
  trigger:
    type: camp_entered
    when: { not: { any: [{ chose: camp.graduation/way }, { chose: camp.graduation/found }] } }
  presentation: { dismissible: false }
  outcomes: [{ type: event/open, id: camp.shop }]
  nodes:
    graduation:
      topics: [{ id: way, next: oath }, { id: found, next: oath }]
    oath:
      outcomes: [{ type: journal/add, category: Decision, tags: [story] }]
      choices: [{ id: see_wares, close: true }]

- id: camp.shop
  contentId: talk.camp
  nodes:
    basket:
      topics:
        - id: boots
          requires: { affords: heron_boots }
          reasonKey: reasons.too_dear
          consequenceKey: consequences.heron_boots
          command: { type: gear/buy, item: heron_boots }
        - id: coat
          requires: { affords: stormhide_coat }
          reasonKey: reasons.too_dear
          consequenceKey: consequences.stormhide_coat
          command: { type: gear/buy, item: stormhide_coat }
        - id: bow
          requires: { affords: yew_bow }
          reasonKey: reasons.too_dear
          consequenceKey: consequences.yew_bow
          command: { type: gear/buy, item: yew_bow }
        - below
      choices: [leave]
