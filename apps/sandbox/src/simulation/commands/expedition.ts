import { living, setMood } from '../creatures/senses.ts';
import { cue, end } from '../events.ts';
import { distance } from '../geometry.ts';
import type { ActivityKind, GameState } from '../state.ts';
import { isAvailable, startActivity, stopActivity } from '../survival/activities.ts';
import { enterMap, MAPS } from '../survival/expedition.ts';
import { siteNear, tracksNear } from '../survival/sites.ts';
import { preview } from '../survival/travel.ts';
import { balance, survival } from '../tables.ts';
import { type CommandType, duringExpedition, type Handler, type Handlers } from './command.ts';

type Types = Extract<CommandType, `${'core' | 'travel' | 'map' | 'site' | 'wolves' | 'beacon'}/${string}`>;

function starts<Type extends CommandType>(kind: ActivityKind): Handler<GameState, Type> {
  return duringExpedition({ can: (run) => isAvailable(run, kind), run: (run) => startActivity(run, kind) });
}

export const expeditionCommands: Handlers<Types> = {
  'travel/preview': duringExpedition({ run: preview }),
  'core/activity/startTravel': starts('travel'),
  'core/activity/startInspecting': starts('inspect'),
  'core/activity/startGathering': starts('gather'),
  'core/activity/startDrinking': starts('water'),
  'core/activity/startResting': starts('rest'),
  'core/activity/startHunting': starts('hunting'),
  'core/activity/stop': duringExpedition({ run: stopActivity }),
  'map/enter': duringExpedition({
    can: ({ area }, { map }) => Object.hasOwn(MAPS, map) && map !== area.name,
    run: (run, { map }) => enterMap(run, map),
  }),
  'map/addMarker': duringExpedition({
    run(run, { markerType }) {
      // Resin is marked where it grows, however far. Anything else is marked where it was found.
      const places =
        markerType === 'resin'
          ? run.area.sites.filter((site) => site.kind === 'resin' && !site.spent)
          : [tracksNear(run) ?? run.player];
      run.area.markers.push(...places.map(({ x, y }) => ({ x, y, type: markerType })));
    },
  }),
  'site/remove': duringExpedition({
    run(run, command) {
      const site = siteNear(run, ({ kind }) => kind === command.site);
      if (site) site.spent = true;
    },
  }),
  'wolves/scare': duringExpedition({
    run(run) {
      cue(run, 'flare', run.player);
      stopActivity(run);
      for (const creature of living(run.area)) {
        if (creature.kind === 'wolf' && distance(creature, run.player) < balance.player.sight) {
          setMood(creature, 'flee');
        }
      }
    },
  }),
  'beacon/light': duringExpedition({
    can: ({ player }) => player.pack.resin >= survival.beacon.resin,
    run(run) {
      for (const site of run.area.sites) if (site.kind === 'beacon') site.spent = true;
      run.area.known.fill(1);
      cue(run, 'flare', run.player);
      end(run, 'cleared');
    },
  }),
};
