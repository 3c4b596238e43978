import { centreOf, type Point, radians } from '../geometry.ts';
import type { Area, Body, Chest, Creature } from '../state.ts';
import { creatures } from '../tables.ts';
import { gateOf, layGround } from './ground.ts';
import type { Layout } from './layout.ts';

/** Long enough ago for every cooldown. `Infinity` would not survive JSON. */
export const LONG_AGO = 99;

export function newBody(tile: Point, facing: number, health: number): Body {
  return {
    ...centreOf(tile),
    facing: radians(facing),
    health,
    stride: 0,
    moving: false,
    sinceHurt: LONG_AGO,
  };
}

function newCreature(enemy: Layout['enemies'][number], toughness: number): Creature {
  const body = newBody(enemy, enemy.facing, Math.round(creatures[enemy.kind].health * toughness));
  return {
    ...enemy,
    ...body,
    post: { x: body.x, y: body.y, facing: body.facing },
    patrol: enemy.patrol.map(centreOf),
    maxHealth: body.health,
    mood: 'calm',
    timer: 0,
    suspicion: 0,
    waypoint: 0,
    route: [],
    blows: 0,
  };
}

function centred<T extends Point>(thing: T): T {
  return { ...thing, ...centreOf(thing) };
}

function chestsOf({ chests, vault }: Layout): Chest[] {
  const prize = vault && {
    x: vault.x + vault.w / 2,
    y: vault.y + vault.h / 2,
    rarity: 'epic',
    loot: vault.loot,
  };
  return [...chests, ...(prize ? [prize] : [])].map((chest) => centred({ ...chest, open: false }));
}

export function buildArea(name: string, layout: Layout): Area {
  const grid = layGround(layout);
  const unvisited = { reached: false, inspected: false };
  return {
    ...grid,
    name,
    palette: layout.palette,
    seed: layout.wildSeed ?? grid.tiles.length,
    known: grid.tiles.map(() => 0),
    trails: layout.trails.map((trail) => trail.map(centreOf)),
    gate: layout.vault && { ...gateOf(layout.vault), open: false },
    creatures: layout.enemies.map((enemy) => newCreature(enemy, layout.toughness)),
    chests: chestsOf(layout),
    pickups: layout.grounds.map(centred),
    exits: layout.exits.map(centred),
    sites: layout.sites.map((site) => centred({ ...site, ...unvisited, spent: false })),
    tracks: layout.tracks.map((tracks) =>
      centred({ ...tracks, ...unvisited, heading: radians(tracks.heading) }),
    ),
    markers: [],
  };
}
