import { z } from 'zod';
import { creatures, idsOf, items } from '../tables.ts';

const tile = z.strictObject({ x: z.int().min(0), y: z.int().min(0) });
const rectangle = tile.extend({ w: z.int().min(1), h: z.int().min(1) });
const patches = z.array(rectangle.extend({ round: z.boolean().default(false) })).default([]);
const item = z.enum(idsOf(items));
const creature = z.enum(idsOf(creatures));
/** Degrees: 0 is east and -90 is north. */
const direction = z.number().default(-90);

const loot = z.strictObject({
  gear: z.array(item).optional(),
  gold: z.int().optional(),
  poultices: z.int().optional(),
  meat: z.int().optional(),
  keys: z.int().optional(),
});

const siteKind = z.enum(['berries', 'herbs', 'resin', 'caps', 'camp', 'snare', 'hermit', 'beacon']);

/** A map, whether of a tutorial stage, a raid or the expedition. `waylore check` runs it on every stage. */
export const layoutSchema = z.strictObject({
  palette: z.enum(['dawn', 'wood', 'dusk', 'fen', 'ember']).default('wood'),
  size: z.strictObject({ w: z.int().min(5).max(96), h: z.int().min(5).max(96) }),
  spawn: tile,
  startHurt: z.boolean().default(false),
  /** Lent for the run, to each slot that is empty. */
  kit: z.array(item).default([]),
  /** A weapon that cannot backstab is left behind, for the one in the kit. */
  needsBlade: z.boolean().default(false),
  /** Multiplies every creature's health. */
  toughness: z.number().positive().default(1),
  /** Grows trees and bushes from this seed before anything else is placed. */
  wildSeed: z.int().optional(),
  clearings: patches,
  marsh: patches,
  water: patches,
  walls: patches,
  bushes: patches,
  flagstones: patches,
  trails: z.array(z.array(tile).min(2)).default([]),
  /** Its gate is in the middle of the south wall, and its prize in the middle of the room. */
  vault: rectangle.extend({ loot }).optional(),
  grounds: z.array(tile.extend({ loot })).default([]),
  chests: z
    .array(tile.extend({ loot, rarity: z.enum(['common', 'rare', 'epic']).default('common') }))
    .default([]),
  enemies: z
    .array(
      tile.extend({
        kind: creature,
        facing: direction,
        routine: z.enum(['hold', 'scan', 'patrol', 'roam']),
        patrol: z.array(tile).default([]),
        dropsKey: z.boolean().default(false),
      }),
    )
    .default([]),
  exits: z.array(tile.extend({ kind: z.enum(['waygate', 'descent', 'ford']), to: z.string().optional() })),
  sites: z.array(tile.extend({ kind: siteKind })).default([]),
  tracks: z
    .array(tile.extend({ of: creature, strength: z.number().min(0).max(1), heading: direction }))
    .default([]),
});

export type Layout = z.output<typeof layoutSchema>;
export type Loot = z.output<typeof loot>;
export type SiteKind = z.output<typeof siteKind>;
