import type { ArticleId } from 'waylore/runtime';
import { creaturesInSight } from '../renderer/figures/figures.ts';
import { nearest, type Point } from '../simulation/geometry.ts';
import { isKnown, terrainAt } from '../simulation/maps/grid.ts';
import type { Run, Site } from '../simulation/state.ts';
import { stormFront } from '../simulation/storm.ts';
import type { Terrain } from '../simulation/tables.ts';

const SITES: Record<Site['kind'], ArticleId> = {
  berries: 'gameplay.gathering',
  herbs: 'gameplay.gathering',
  resin: 'world.beacon',
  beacon: 'world.beacon',
  camp: 'gameplay.rest',
  caps: 'discoveries.pale_caps',
  snare: 'discoveries.snared_fox',
  hermit: 'people.tansy',
};

const GROUND: Partial<Record<Terrain, ArticleId>> = {
  water: 'gameplay.water',
  bush: 'combat.stealth',
  wall: 'gameplay.loot',
  gate: 'gameplay.loot',
};

/** A figure is picked by its middle, which is this far above its feet. */
const WAIST = 0.4;

/** The article about whatever is at a place on the map. Help mode asks this of a click on the canvas. */
export function articleAt(run: Run, at: Point): ArticleId {
  const { area } = run;
  if (!isKnown(area, at) && run.systems.fog) return 'world.knowledge_map';
  const about = (thing: Point, article: ArticleId, lift = WAIST): Point & { article: ArticleId } => ({
    x: thing.x,
    y: thing.y - lift,
    article,
  });
  const things = [
    about(run.player, 'gameplay.controls'),
    ...creaturesInSight(run).map((creature) => about(creature, `bestiary.${creature.kind}`)),
    ...area.tracks.map((tracks) => about(tracks, 'world.tracks', 0)),
    ...area.sites.map((site) => about(site, SITES[site.kind])),
    ...[...area.chests, ...area.pickups].map((loot) => about(loot, 'gameplay.loot')),
    ...area.exits.map((exit) => about(exit, exit.to ? 'world.terrain' : 'tutorial.trials')),
  ];
  const ground = at.y > stormFront(run) ? 'gameplay.raids' : GROUND[terrainAt(area, at)];
  return nearest(at, things, 1)?.article ?? ground ?? 'world.terrain';
}
