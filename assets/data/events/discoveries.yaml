- id: tracks.fresh_wolf_sign
  contentId: discoveries.fresh_wolf_sign
  trigger: { type: trail_discovered, minStrength: 0.7 }
  presentation:
    surface: encounter
    level: blocking
    mode: dialog
    time: { mode: pause }
  choices:
    - id: mark
      labelKey: choices.mark_it
      consequenceVisibility: exact
      consequenceKey: consequences.mark_it
      outcomes:
        - { type: journal/add, contentId: discoveries.fresh_wolf_sign, category: Discovery, tags: [tracks] }
        - { type: map/addMarker, markerType: tracks }
    - id: follow
      labelKey: choices.follow_it
      consequenceVisibility: hinted
      hintKey: consequences.follow_it
      requires: { activityAvailable: hunting }
      reasonKey: reasons.cannot_hunt
      command: { type: core/activity/startHunting }
    - id: ignore
      labelKey: choices.ignore
      consequenceVisibility: hidden
      close: true

- id: tracks.faint_trail
  contentId: world.tracks#faint
  trigger: { type: trail_discovered, maxStrength: 0.69 }
  presentation: { level: notice }
  journal: { category: Discovery, tags: [tracks] }

# A novice gets a hint and two choices. With woodcraft, the hint turns exact and a third choice appears.
- id: discovery.pale_caps
  contentId: discoveries.pale_caps
  trigger: { type: site_reached, when: { near: caps } }
  presentation: { mode: dialog }
  choices:
    - id: eat_caps
      consequenceVisibility: knowledgeBased
      exactWhen: { woodcraft: { min: 3 } }
      consequenceKey: consequences.eat_caps
      hintKey: consequences.eat_caps_hint
      outcomes:
        - { type: player/hurt, amount: 25 }
        - { type: site/remove, site: caps }
        - { type: journal/add, category: Decision, tags: [food] }
    - id: crush_caps
      requires: { woodcraft: { min: 3 } }
      hideUnmet: true
      consequenceVisibility: exact
      consequenceKey: consequences.crush_caps
      outcomes:
        - { type: pack/change, supply: poultices, amount: 2 }
        - { type: site/remove, site: caps }
        - { type: journal/add, category: Discovery, tags: [woodcraft] }
    - id: leave
