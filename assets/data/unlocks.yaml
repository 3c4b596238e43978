- { contentId: bestiary.husk, when: { met: husk } }
- { contentId: bestiary.brute, when: { met: brute } }
- { contentId: bestiary.gatekeeper, when: { met: gatekeeper } }
- { contentId: bestiary.wolf, when: { met: wolf } }
- { contentId: bestiary.deer, when: { met: deer } }
- { contentId: world.tracks#expert, when: { woodcraft: { min: 3 } } }
- contentId: [people.tansy, people.burr]
  when: { any: [{ seen: fernhollow.hermit }, { seen: camp.graduation }] }

# These have no condition: each opens when an encounter shows it.
- contentId:
    - world.greyfen
    - discoveries.pale_caps
    - discoveries.snared_fox
    - discoveries.snared_fox#freed
    - discoveries.snared_fox#robbed
