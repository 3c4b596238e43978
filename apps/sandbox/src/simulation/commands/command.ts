import type { Point } from '../geometry.ts';
import type { SiteKind } from '../maps/layout.ts';
import type { RunSetup } from '../run.ts';
import {
  type ExpeditionRun,
  type GameState,
  isExpedition,
  type Loadout,
  type Run,
  type Supply,
} from '../state.ts';
import type { ItemId } from '../tables.ts';

/** Every way to change the game, with its fields. Keys, buttons, encounters and grants all send these. */
interface Fields {
  'run/start': RunSetup;
  'run/startExpedition': { loadout: Loadout };
  'run/setExit': { open: boolean };
  'run/bank': object;
  'run/leave': object;
  'gear/grant': { item: ItemId; grantId: string };
  'gold/grant': { amount: number; grantId: string };
  'gear/buy': { item: ItemId };
  'gear/equip': { item: ItemId };

  'player/move': Point & { sprint: boolean };
  'player/attack': object;
  'player/dodge': object;
  'player/heal': object;
  'player/use': object;
  'player/hurt': { amount: number };
  'pack/change': { supply: Supply; amount: number };

  'player/eat': object;
  'travel/preview': Point;
  'core/activity/startTravel': object;
  'core/activity/startInspecting': object;
  'core/activity/startGathering': object;
  'core/activity/startDrinking': object;
  'core/activity/startResting': object;
  'core/activity/startHunting': object;
  'core/activity/stop': object;
  'map/enter': { map: string };
  'map/addMarker': { markerType: string };
  'site/remove': { site: SiteKind };
  'wolves/scare': object;
  'beacon/light': object;
}

export type CommandType = keyof Fields;
export type GameCommand<Type extends CommandType = CommandType> = {
  [T in Type]: { readonly type: T } & Fields[T];
}[Type];

export interface Handler<Subject, Type extends CommandType> {
  can?(subject: Subject, command: GameCommand<Type>): boolean;
  run(subject: Subject, command: GameCommand<Type>): void;
}

export type Handlers<Types extends CommandType = CommandType> = { [T in Types]: Handler<GameState, T> };

function within<Subject>(subjectOf: (state: GameState) => Subject | undefined) {
  return <Type extends CommandType>(handler: Handler<Subject, Type>): Handler<GameState, Type> => ({
    can(state, command) {
      const subject = subjectOf(state);
      return subject !== undefined && (handler.can?.(subject, command) ?? true);
    },
    run(state, command) {
      const subject = subjectOf(state);
      if (subject) handler.run(subject, command);
    },
  });
}

/** A command that is refused unless a run is under way. */
export const duringRun = within<Run>(({ run }) => (run?.outcome ? undefined : run));
export const duringExpedition = within<ExpeditionRun>(({ run }) =>
  isExpedition(run) && !run.outcome ? run : undefined,
);
