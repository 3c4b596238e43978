import { isHidden, isSpotted, living } from './creatures/senses.ts';
import { affords, worn } from './gear.ts';
import { exitUnderfoot } from './run.ts';
import { type GameState, isExpedition, type Run } from './state.ts';
import { inStorm } from './storm.ts';
import { isAvailable } from './survival/activities.ts';
import type { Need } from './survival/needs.ts';
import { siteNear } from './survival/sites.ts';
import { features, idsOf, items } from './tables.ts';
import type { FactName } from './vocabulary.ts';

export type FactValue = string | number | boolean | undefined;
type Fact = (state: GameState, param: unknown) => FactValue;

/** A fact that has no value between runs. */
function ofRun(read: (run: Run, param: unknown) => FactValue): Fact {
  return ({ run }, param) => run && read(run, param);
}

function ofExpedition(name: Need | 'woodcraft'): Fact {
  return ofRun(({ expedition }) => expedition && Math.round(expedition[name]));
}

/** What content may ask of the game, in conditions and as `{{fact.…}}`. */
export const facts: Record<FactName, Fact> = {
  goldCollected: ofRun(({ player }) => player.pack.gold),
  mobsCleared: ofRun(({ area }) => living(area).length === 0),
  /** How many creatures live: all, or those of a kind, a routine or a mood. */
  alive: ofRun(
    ({ area }, sort) =>
      living(area).filter(
        ({ kind, routine, mood }) => !sort || [kind, routine, mood].some((is) => is === sort),
      ).length,
  ),
  atShutExit: ofRun((run) => !run.exitOpen && exitUnderfoot(run) !== undefined),
  bladeLent: ({ profile: { loadout }, run }) =>
    !!loadout.weapon && loadout.weapon !== run?.player.loadout.weapon,
  chestOpened: ofRun(({ area }) => area.chests.filter((chest) => chest.open).length),
  hasStarterKit: ofRun(
    ({ player }) => player.found.includes('worn_knife') && player.found.includes('leaf_cuirass'),
  ),
  hasItem: ofRun(({ player }, item) => player.found.some((id) => id === item)),
  equipped: ({ profile }, item) => worn(profile.loadout).some((id) => id === item),
  hasKey: ofRun(({ player }) => player.pack.keys > 0),
  gateOpen: ofRun(({ area }) => area.gate?.open),
  bossDown: ofRun(({ area }) =>
    area.creatures.some(({ kind, health }) => kind === 'gatekeeper' && health <= 0),
  ),
  spotted: ofRun(isSpotted),
  hidden: ofRun(isHidden),
  inStorm: ofRun(inStorm),
  feature: (_state, name) => Object.entries(features).some(([feature, on]) => on && feature === name),
  health: ofRun(({ player }) => Math.ceil(player.health)),
  hydration: ofExpedition('hydration'),
  nutrition: ofExpedition('nutrition'),
  fatigue: ofExpedition('fatigue'),
  woodcraft: ofExpedition('woodcraft'),
  resin: ofRun(({ player }) => player.pack.resin),
  poultices: ofRun(({ player }) => player.pack.poultices),
  meat: ofRun(({ player }) => player.pack.meat),
  purse: ({ profile }) => profile.gold,
  affords: ({ profile }, item) => idsOf(items).some((id) => id === item && affords(profile, id)),
  near: ofRun((run, kind) => siteNear(run, (site) => site.kind === kind && !site.spent) !== undefined),
  met: ofRun(({ met }, kind) => met.includes(String(kind))),
  activityAvailable: ofRun((run, kind) => isExpedition(run) && isAvailable(run, String(kind))),
};
