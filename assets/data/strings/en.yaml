stages:
  first_steps: First Steps
  loot_and_explore: Loot & Explore
  unseen: Unseen
  heard: Heard
  open_combat: Open Combat
  the_vault: The Vault
  the_gatekeeper: The Gatekeeper

coach:
  walk: Walk with {{key.move}}, and pick up the gold on the trail.
  sprint: Use {{key.sprint}} to sprint.
  first_extract: The waygate has woken. Follow the trail north and stand between its stones.
  extract: Well done. Leave by the waygate in the north.
  find_chest: Your map fills in as you go. Find a chest, and open it with {{key.use}}.
  find_kit: That is half a kit. Another side trail leads to the rest.
  inspect: Open your pack and inspect the knife.
  equip: Now equip it.
  hide: A husk sees only what is in its cone. Step into the bushes behind it.
  hide_any: A husk sees only what is in its cone, and not into bushes. Step into one.
  backstab_any: Creep up behind a husk and strike with {{key.attack}}.
  backstab: Creep up behind it and strike with {{key.attack}}.
  clear_unseen: One scans and one patrols. Use the bushes, and take each from behind.
  clear_rest: Use the bushes, and take what is left from behind.
  quiet_chest: No guard is left to hear it. Open the chest with {{key.use}}.
  loud_chest_one: One guard is left. Open the chest with {{key.use}}, then hide. It will hear.
  no_ambush: Both guards still stand. Get behind them if you can, and fight if you cannot.
  last_guard: One guard is left. Bring it down.
  loud_chest: Two guards hold the gap. Open the chest with {{key.use}}, then hide. They will hear it.
  ambush: Wait in a bush until their backs are turned, then strike.
  heal: You are hurt. Bind the wound with {{key.heal}}.
  roll: There is no cover here. Practise a dodge with {{key.dodge}}.
  dodge: Let the husk see you. When its red ring appears, dodge out with {{key.dodge}}.
  dodge_brute: Let the brute see you. When its red ring appears, dodge out with {{key.dodge}}.
  fight_last: One is left. Strike with {{key.attack}} while it recovers.
  shield: Keep clear of harm until your shield has recharged.
  fight: Strike with {{key.attack}} while they recover. Clear the glade.
  key: The brute on patrol carries the vault's key. Take it.
  key_dropped: The vault's key lies where the brute fell. Pick it up.
  gate: Carry the key to the vault's gate, in the north-west.
  prize: Open the vault's chest with {{key.use}}.
  swap: The Whisper Dagger deals {{data.items.whisper_dagger.damage}} damage. Equip it from your stash.
  weak_point: Its front is armoured. Strike it from behind.
  boss: Bring down the Gatekeeper. Dodge its rings, and strike between them.
  descend: The Descent Portal is open. Step in, lamplighter.

hints:
  help: Curious about something? Use {{key.help}}, then pick it.
  shut: The waygate sleeps until the lesson is done.
  shut_portal: The portal stays shut while the Gatekeeper stands.
  lent: A bow cannot backstab, so this trial lends you a knife.
  timer: This trial is timed. Leave before the clock runs out.
  kit: Found gear goes straight on if its slot is empty.
  spotted: Spotted! Fight, or get out of sight until it gives up.
  sprint_noise: That ring is your footsteps. Sprinting is loud.
  low_health: You are badly hurt. Get clear and use {{key.heal}}.
  storm: A storm is rising in the south. Keep ahead of it.
  in_storm: The storm is tearing at you. Run north!
  quake: Every third blow is a quake. Roll through it.

choices:
  mark_it: Mark it on the map
  follow_it: Follow it
  ignore: Walk on
  leave: Leave
  raise_lantern: Swing the lantern at it
  stand_ground: Stand and fight
  make_camp: Sit down and rest
  push_on: Push on in the dark
  eat_caps: Eat one
  crush_caps: Crush them for their juice
  free_fox: Cut it loose and bind the leg
  take_bait: Take the venison
  say_nothing: Say nothing
  see_wares: Look in the basket
  light_beacon: Light the beacon

consequences:
  mark_it: Adds a cross to your map and a note to your journal.
  follow_it: There is meat at the end of it, and teeth.
  raise_lantern: It may run. It will not go far.
  eat_caps: Poison. You lose 25 health.
  eat_caps_hint: They do smell wonderful.
  crush_caps: Gives 2 poultices.
  free_fox: Costs 1 poultice. You have {{fact.poultices}}.
  take_bait: Gives 1 meat.
  herbs: A test of woodcraft.
  heron_boots: Haste {{data.items.heron_boots.haste}}, hush {{data.items.heron_boots.hush}}.
  stormhide_coat: Armour {{data.items.stormhide_coat.armor}}.
  yew_bow: Damage {{data.items.yew_bow.damage}}, reach {{data.items.yew_bow.reach}}.

reasons:
  cannot_hunt: You are too tired, or there is nothing left to hunt.
  pursued: Not with something after you.
  too_dear: You have only {{fact.purse}} gold.
  no_poultice: You have no poultice.
  need_resin: You need {{data.survival.beacon.resin}} lumps of resin.

item:
  worn_knife: "{{data.items.worn_knife.name}}"
  whisper_dagger: "{{data.items.whisper_dagger.name}}"
  oak_bow: "{{data.items.oak_bow.name}}"
  leaf_cuirass: "{{data.items.leaf_cuirass.name}}"
  ironwood_vest: "{{data.items.ironwood_vest.name}}"
  fawn_boots: "{{data.items.fawn_boots.name}}"
  heron_boots: "{{data.items.heron_boots.name}}"
  stormhide_coat: "{{data.items.stormhide_coat.name}}"
  yew_bow: "{{data.items.yew_bow.name}}"

fields:
  { damage: Damage, reach: Reach, backstab: Backstab, armor: Armour, haste: Haste, hush: Hush, price: Price }
supply:
  {
    gold: Gold,
    keys: Vault key,
    poultices: Poultice,
    berries: Berries,
    meat: Meat,
    water: Water,
    resin: Resin,
  }
slot: { weapon: Weapon, armor: Armour, boots: Boots, empty: Empty }
maps: { fernhollow: Fernhollow, greyfen: The Greyfen, raid: The Deep Wood }

action:
  attack: Strike
  dodge: Dodge
  heal: Heal
  use: Use
  travel: PF
  inspect: Inspect
  gather: Gather
  water: Drink
  eat: Eat
  rest: Rest
  hunt: Hunt
  map: Map
  journal: Journal
  guide: Field guide
  help: "?"
  menu: Menu

gamepad: { move: the left stick, help: Select }
touch:
  move: a drag of your thumb
  sprint: a long drag
  attack: the blade button
  dodge: the round arrow
  heal: the cross button
  use: a tap
  help: the ? button

doing:
  travel: Travelling…
  inspect: Inspecting…
  gather: Gathering…
  water: Drinking…
  rest: Resting…
  hunting: Hunting…

hud:
  health: Health
  hydration: Water
  nutrition: Food
  fatigue: Fatigue
  woodcraft: Woodcraft
  day: Day
  pause: Pause
  trial: Trial
  hidden: Hidden
  spotted: Spotted
  goal: Resin for the beacon
  boss: "{{data.creatures.gatekeeper.name}}"
  pick: Pick a place that you know
  minutes: min
  go: Go
  cancel: Cancel

title:
  tagline: The beacon has gone out. You have a lantern.
  begin: Begin the trials
  continue: Continue the trials
  camp: Return to camp
  expedition: Set out on the expedition
  resume: Resume the expedition
  restart: New expedition
  mystery: The Lamp at Harrow Sound
  mystery_note: A mystery, played from an Obsidian vault
  trials_note: Seven short lessons in staying alive
  expedition_note: Two maps, three needs, and a fire to light
  stages: Any trial
  reset: Reset progress
  restart_confirm: Give up the saved expedition and set out again?
  reset_confirm: Erase everything?

menu:
  title: Paused
  resume: Resume
  lab: Encounter lab
  sound_on: "Sound: on"
  sound_off: "Sound: off"
  quit: Title screen

result:
  stage: Trial cleared
  graduated: Seven trials cleared
  graduated_note: Someone is waiting for you at the camp.
  raid: Out of the deep wood
  expedition: The beacon burns
  expedition_note: Far to the south, one after another, small lights come out to answer it.
  fallen: Your lantern goes out
  late: Time has run out
  kept: Your gear is safe. Any gold that you carried is lost.
  equipped: Equipped
  stashed: In your stash
  continue: Continue
  retry: Retry

loadout:
  title: Loadout
  worn: Worn
  stash: Stash
  nothing: Nothing here yet.
  equip: Equip
  descend: Descend
  shop: Talk to Tansy

ui: { wiki: Field guide }

mystery:
  menu: Mystery
  title: Title screen
  restart: Restart
  give_up: Give up this inquiry and begin again?
  carried: You carry
  examine: Examine {item}
  rock: The rock
  chart: A chart of the {seen} of {all} places that you have seen
  actions: Actions
  exits: Exits
  go: Go {way}
  north: north
  south: south
  east: east
  west: west
  up: up
  down: down
  end: The end
  again: Begin again
  back: Back to the title
