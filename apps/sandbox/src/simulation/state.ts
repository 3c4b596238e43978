// All of the game's state. It is plain JSON, so a save is `JSON.stringify(state)`.
import type { GameEvent } from './events.ts';
import type { Point } from './geometry.ts';
import type { Layout, Loot, SiteKind } from './maps/layout.ts';
import type { CreatureKind, ItemId, Terrain } from './tables.ts';

/** The item in each slot. */
export type Loadout = Partial<Record<string, ItemId>>;

/** What outlives a run. */
export interface Profile {
  loadout: Loadout;
  stash: ItemId[];
  gold: number;
  /** The IDs of the tutorial grants received. */
  granted: string[];
}

export interface Body extends Point {
  facing: number;
  health: number;
  /** Tiles walked, and whether any were this step. */
  stride: number;
  moving: boolean;
  /** Seconds since the last wound. */
  sinceHurt: number;
}

export type Supply = 'gold' | 'keys' | 'poultices' | 'berries' | 'meat' | 'water' | 'resin';

export interface Player extends Body {
  intent: Point & { sprint: boolean };
  sprinting: boolean;
  sinceDodge: number;
  sinceSwing: number;
  /** Seconds spent on the poultice being applied. */
  healing?: number;
  loadout: Loadout;
  /** Gear picked up in this run. */
  found: ItemId[];
  pack: Record<Supply, number>;
}

export interface Telegraph extends Point {
  radius: number;
  seconds: number;
}

export interface Creature extends Body {
  readonly kind: CreatureKind;
  readonly post: Point & { facing: number };
  readonly routine: Layout['enemies'][number]['routine'];
  readonly patrol: Point[];
  readonly dropsKey: boolean;
  readonly maxHealth: number;
  mood: 'calm' | 'search' | 'chase' | 'windup' | 'recover' | 'flee';
  /** Seconds in this mood. */
  timer: number;
  /** From 0 to 1, where it has seen enough. */
  suspicion: number;
  waypoint: number;
  route: Point[];
  blows: number;
  telegraph?: Telegraph;
}

export interface Chest extends Point {
  readonly rarity: string;
  readonly loot: Loot;
  open: boolean;
}

export interface Pickup extends Point {
  readonly loot: Loot;
}

export interface Site extends Point {
  readonly kind: SiteKind;
  reached: boolean;
  inspected: boolean;
  spent: boolean;
}

export interface Tracks extends Point {
  readonly of: CreatureKind;
  readonly strength: number;
  readonly heading: number;
  reached: boolean;
  inspected: boolean;
}

export type Exit = Layout['exits'][number];

export interface Marker extends Point {
  readonly type: string;
}

export interface Area {
  readonly name: string;
  readonly palette: Layout['palette'];
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  /** Row by row, like `known`. */
  tiles: Terrain[];
  known: (0 | 1)[];
  /** The lines that the trail tiles follow. */
  readonly trails: Point[][];
  gate?: Point & { open: boolean };
  creatures: Creature[];
  chests: Chest[];
  pickups: Pickup[];
  exits: Exit[];
  sites: Site[];
  tracks: Tracks[];
  markers: Marker[];
}

export type ActivityKind = 'travel' | 'inspect' | 'gather' | 'water' | 'rest' | 'hunting';

export interface Activity {
  readonly kind: ActivityKind;
  seconds: number;
  route: Point[];
  /** The position in `Area.creatures` of what is hunted. */
  quarry?: number;
}

/** A journey that is previewed but not begun. Its route is empty where no known way leads. */
export interface Plan {
  target: Point;
  route: Point[];
}

export interface Expedition {
  hydration: number;
  nutrition: number;
  fatigue: number;
  woodcraft: number;
  activity?: Activity;
  plan?: Plan;
  /** Maps that were left, as they were left. */
  elsewhere: Area[];
}

export interface Systems {
  readonly fog: boolean;
  readonly minimap: boolean;
  readonly storm: boolean;
  /** Seconds allowed, or 0 for no limit. */
  readonly timer: number;
}

export interface Run {
  readonly mode: 'stage' | 'raid' | 'expedition';
  readonly systems: Systems;
  tick: number;
  player: Player;
  area: Area;
  exitOpen: boolean;
  /** Seconds that the player has stood in an open exit. */
  leaving: number;
  /** The kinds of creature that the player has seen. */
  met: string[];
  expedition?: Expedition;
  outcome?: 'cleared' | 'fallen' | 'late';
  /** Empty between steps. */
  events: GameEvent[];
}

export type ExpeditionRun = Run & { expedition: Expedition };

export function isExpedition(run: Run | undefined): run is ExpeditionRun {
  return run?.expedition !== undefined;
}

export interface GameState {
  profile: Profile;
  run?: Run;
}

export function newGameState(): GameState {
  return { profile: { loadout: {}, stash: [], gold: 0, granted: [] } };
}
