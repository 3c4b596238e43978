import { DT, secondsOf, TICKS_PER_HOUR } from '../clock.ts';
import { isSpotted } from '../creatures/senses.ts';
import { cue, trigger } from '../events.ts';
import { addToPack } from '../loot.ts';
import { reveal } from '../maps/sight.ts';
import { isWeary, restoreHealth } from '../player.ts';
import type { Activity, ActivityKind, ExpeditionRun } from '../state.ts';
import { balance, survival } from '../tables.ts';
import { quarryOf, stalk } from './hunting.ts';
import { changeNeed } from './needs.ts';
import { harvestOf, isBesideWater, siteNear, unreadNear } from './sites.ts';
import { walkRoute } from './travel.ts';

interface Rules {
  available(run: ExpeditionRun): boolean;
  start?(run: ExpeditionRun, activity: Activity): void;
  /** One step of it. False once it is over. */
  carryOn(run: ExpeditionRun, activity: Activity): boolean;
}

const SURVEY_RANGE = balance.player.sight * 2;

/** How much of a timed activity is done, from 0 to 1. */
export function progressOf({ kind, seconds }: Activity): number | undefined {
  const timed = kind === 'inspect' || kind === 'gather' || kind === 'water';
  return timed ? seconds / secondsOf(survival.minutes[kind]) : undefined;
}

function whenDone(finish: (run: ExpeditionRun) => void): Rules['carryOn'] {
  return (run, activity) => {
    if ((progressOf(activity) ?? 1) < 1) return true;
    finish(run);
    return false;
  };
}

function inspect(run: ExpeditionRun): void {
  reveal(run.area, run.player, SURVEY_RANGE);
  cue(run, 'inspect', run.player, { amount: SURVEY_RANGE });
  const sign = unreadNear(run);
  if (!sign) return;
  sign.inspected = true;
  run.expedition.woodcraft++;
  cue(run, 'found', run.player, { amount: 1, label: 'hud.woodcraft' });
}

function gather(run: ExpeditionRun): void {
  const site = siteNear(run, harvestOf);
  const harvest = site && harvestOf(site);
  if (!harvest) return;
  site.spent = true;
  addToPack(run, harvest.supply, harvest.amount);
}

function drink(run: ExpeditionRun): void {
  const atSource = isBesideWater(run);
  run.player.pack.water = atSource ? survival.hydration.skin : run.player.pack.water - 1;
  changeNeed(run, 'hydration', atSource ? 100 : survival.hydration.sip);
  cue(run, 'splash', run.player);
  if (atSource) trigger(run, 'water_drawn');
}

function rest(run: ExpeditionRun): boolean {
  const byFire = siteNear(run, (site) => site.kind === 'camp');
  const perHour = survival.fatigue.perHour + (byFire ? survival.fatigue.campRest : survival.fatigue.rest);
  changeNeed(run, 'fatigue', -perHour / TICKS_PER_HOUR);
  restoreHealth(run.player, survival.health.resting / TICKS_PER_HOUR);
  return run.expedition.fatigue > 0 && !isSpotted(run);
}

const activities: Record<ActivityKind, Rules> = {
  travel: {
    available: ({ expedition }) => Boolean(expedition.plan?.route.length),
    start: ({ expedition }, activity) => activity.route.push(...(expedition.plan?.route ?? [])),
    carryOn: (run, activity) => walkRoute(run, activity.route),
  },
  inspect: { available: () => true, carryOn: whenDone(inspect) },
  gather: {
    available: (run) => siteNear(run, harvestOf) !== undefined,
    start: (run) => trigger(run, 'gathering_started'),
    carryOn: whenDone(gather),
  },
  water: { available: (run) => isBesideWater(run) || run.player.pack.water > 0, carryOn: whenDone(drink) },
  rest: { available: (run) => !isSpotted(run), carryOn: rest },
  hunting: {
    available: (run) => !isWeary(run) && quarryOf(run) !== undefined,
    start(run, activity) {
      const quarry = quarryOf(run);
      activity.quarry = quarry && run.area.creatures.indexOf(quarry);
    },
    carryOn: stalk,
  },
};

export function isAvailable(run: ExpeditionRun, kind: string): boolean {
  return Object.entries(activities).some(([name, rules]) => name === kind && rules.available(run));
}

export function stopActivity({ expedition }: ExpeditionRun): void {
  expedition.activity = undefined;
  expedition.plan = undefined;
}

export function startActivity(run: ExpeditionRun, kind: ActivityKind): void {
  const activity: Activity = { kind, seconds: 0, route: [] };
  activities[kind].start?.(run, activity);
  stopActivity(run);
  run.expedition.activity = activity;
  // A key that was held on the way here must not break off what has only just begun.
  run.player.intent = { x: 0, y: 0, sprint: false };
}

export function stepActivity(run: ExpeditionRun): void {
  const { activity } = run.expedition;
  if (!activity) return;
  activity.seconds += DT;
  if (run.player.moving || !activities[activity.kind].carryOn(run, activity)) stopActivity(run);
}
