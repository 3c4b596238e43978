- id: beacon
  contentId: tasks.beacon
  when: { seen: tutorial.basic_loop }
  steps:
    - { id: resin, anyOf: [{ resin: { min: 4 } }] }
    - { id: ford, anyOf: [{ seen: greyfen.arrival }] }
    - { id: light, anyOf: [{ chose: greyfen.beacon/light_beacon }] }

- id: fox
  contentId: tasks.fox
  when: [{ chose: fernhollow.snared_fox/free_fox }, { seen: fernhollow.snared_fox }]
  steps:
    - { id: follow, anyOf: [{ chose: fernhollow.hermit/gift }] }
