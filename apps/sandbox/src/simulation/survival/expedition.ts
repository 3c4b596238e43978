import fernhollow from '../../../../../assets/fernhollow/map.json' with { type: 'json' };
import greyfen from '../../../../../assets/greyfen/map.json' with { type: 'json' };
import { trigger } from '../events.ts';
import { centreOf } from '../geometry.ts';
import { buildArea } from '../maps/area.ts';
import { type Layout, layoutSchema } from '../maps/layout.ts';
import { lookAround, newRun } from '../run.ts';
import type { ExpeditionRun, Loadout } from '../state.ts';
import { survival } from '../tables.ts';
import { stepActivity, stopActivity } from './activities.ts';
import { stepNeeds } from './needs.ts';
import { stepDiscoveries } from './sites.ts';
import { steerPlan } from './travel.ts';

/** Each is named for its folder in assets/, which also holds its own encounters. */
export const MAPS: Readonly<Record<string, unknown>> = { fernhollow, greyfen };
const FIRST_MAP = 'fernhollow';
/** How far from a ford the player lands, so that they do not cross straight back. */
const LANDING = 2;

function layoutOf(name: string): Layout {
  return layoutSchema.parse(MAPS[name]);
}

function announceMap(run: ExpeditionRun): void {
  run.events.push({ kind: 'map', name: run.area.name });
  trigger(run, 'map_entered');
}

export function newExpedition(loadout: Loadout): ExpeditionRun {
  const systems = { fog: true, minimap: true, storm: false, timer: 0 };
  const run: ExpeditionRun = {
    ...newRun({ mode: 'expedition', name: FIRST_MAP, layout: layoutOf(FIRST_MAP), systems }, loadout),
    expedition: {
      hydration: survival.hydration.start,
      nutrition: survival.nutrition.start,
      fatigue: survival.fatigue.start,
      woodcraft: 0,
      elsewhere: [],
    },
  };
  announceMap(run);
  trigger(run, 'gameplay_started');
  return run;
}

export function enterMap(run: ExpeditionRun, name: string): void {
  const left = run.area;
  const layout = layoutOf(name);
  const { elsewhere } = run.expedition;
  run.area = elsewhere.find((area) => area.name === name) ?? buildArea(name, layout);
  run.expedition.elsewhere = [...elsewhere.filter((area) => area !== run.area), left];
  const ford = run.area.exits.find((exit) => exit.to === left.name) ?? layout.spawn;
  const inland = Math.sign(run.area.height / 2 - ford.y);
  Object.assign(run.player, centreOf({ x: ford.x, y: ford.y + inland * LANDING }));
  run.leaving = 0;
  stopActivity(run);
  lookAround(run);
  announceMap(run);
}

export function stepExpedition(run: ExpeditionRun): void {
  if (run.expedition.plan) steerPlan(run, run.expedition.plan);
  stepActivity(run);
  stepNeeds(run);
  stepDiscoveries(run);
}
