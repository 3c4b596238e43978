import { trigger } from '../events.ts';
import { distance, nearest } from '../geometry.ts';
import { terrainAt, tilesAround } from '../maps/grid.ts';
import type { Run, Site, Supply, Tracks } from '../state.ts';
import { survival } from '../tables.ts';

const SITE_REACH = 2.2;

const HARVESTS: Partial<Record<Site['kind'], { supply: Supply; amount: number }>> = {
  berries: { supply: 'berries', amount: survival.gather.berries },
  herbs: { supply: 'poultices', amount: survival.gather.herbs },
  resin: { supply: 'resin', amount: survival.gather.resin },
};

export function harvestOf(site: Site): { supply: Supply; amount: number } | undefined {
  return site.spent ? undefined : HARVESTS[site.kind];
}

export function siteNear({ area, player }: Run, wanted: (site: Site) => unknown): Site | undefined {
  return nearest(player, area.sites.filter(wanted), SITE_REACH);
}

function hasStory({ kind, spent }: Site): boolean {
  return !spent && kind !== 'camp' && !(kind in HARVESTS);
}

/** A place with a story, which the player can take up again. */
export function storyNear(run: Run): Site | undefined {
  return siteNear(run, hasStory);
}

export function tracksNear({ area, player }: Run): Tracks | undefined {
  return nearest(player, area.tracks, SITE_REACH + 1);
}

export function unreadNear({ area, player }: Run): Site | Tracks | undefined {
  const unread = [...area.sites, ...area.tracks].filter((sign) => !sign.inspected);
  return nearest(player, unread, SITE_REACH + 1);
}

export function isBesideWater({ area, player }: Run): boolean {
  return tilesAround(player, 1).some((tile) => terrainAt(area, tile) === 'water');
}

/** Tells of each story and each set of tracks the first time that the player comes to it. */
export function stepDiscoveries(run: Run): void {
  for (const sign of [...run.area.sites, ...run.area.tracks]) {
    if (sign.reached || distance(run.player, sign) > SITE_REACH - 0.3) continue;
    sign.reached = true;
    if ('strength' in sign) trigger(run, 'trail_discovered', sign.strength);
    else if (hasStory(sign)) trigger(run, 'site_reached');
  }
}
