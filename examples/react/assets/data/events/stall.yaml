- id: opening_day
  contentId: stall
  trigger: { type: stall_opened, once: true }
  journal: { addOnClose: true, category: Tutorial }

- id: leaf_merchant
  contentId: tea#merchant
  trigger:
    type: cup_sold
    when: [{ fact: coins, min: 3 }, { not: { flag: has_leaves } }]
  presentation: { mode: dialog }
  choices:
    - id: buy
      label: Buy the tin
      command: { type: leaves/buy, cost: 3 }
      outcomes:
        - { type: event/setFlag, flag: has_leaves }
        - { type: journal/add, contentId: tea, category: Decision }
    - id: decline
      label: Not today
