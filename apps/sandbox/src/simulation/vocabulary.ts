// Every name that content may use. waylore.config.ts declares these lists, so a typo in YAML fails
// `waylore check`, and the simulation's tables are typed by them, so a missing handler fails `tsc`.

export const TRIGGERS = [
  'gameplay_started',
  'map_entered',
  'trail_discovered',
  'site_reached',
  'gathering_started',
  'water_drawn',
  'predator_alerted',
  'husk_alerted',
  'husk_searching',
  'camp_entered',
  'night_fell',
  'hour_passed',
] as const;

export const FACTS = [
  'goldCollected',
  'mobsCleared',
  'alive',
  'atShutExit',
  'bladeLent',
  'chestOpened',
  'hasStarterKit',
  'hasItem',
  'equipped',
  'hasKey',
  'gateOpen',
  'bossDown',
  'spotted',
  'hidden',
  'inStorm',
  'feature',
  'health',
  'hydration',
  'nutrition',
  'fatigue',
  'woodcraft',
  'resin',
  'poultices',
  'meat',
  'purse',
  'affords',
  'near',
  'met',
  'activityAvailable',
] as const;

export const CONTENT_COMMANDS = [
  'gear/grant',
  'gear/buy',
  'gold/grant',
  'map/addMarker',
  'pack/change',
  'player/hurt',
  'site/remove',
  'wolves/scare',
  'beacon/light',
  'core/activity/startHunting',
  'core/activity/startResting',
] as const;

export type TriggerName = (typeof TRIGGERS)[number];
export type FactName = (typeof FACTS)[number];
export type Latch = 'Sprinted' | 'Dodged' | 'DodgedTelegraph' | 'Backstabbed' | 'Healed';
