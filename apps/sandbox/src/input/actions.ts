import type { GameCommand } from '../simulation/commands/command.ts';
import type { Run } from '../simulation/state.ts';
import type { Action } from './bindings.ts';

const COMMANDS: Partial<Record<Action, GameCommand>> = {
  attack: { type: 'player/attack' },
  dodge: { type: 'player/dodge' },
  heal: { type: 'player/heal' },
  use: { type: 'player/use' },
  eat: { type: 'player/eat' },
  inspect: { type: 'core/activity/startInspecting' },
  gather: { type: 'core/activity/startGathering' },
  water: { type: 'core/activity/startDrinking' },
  rest: { type: 'core/activity/startResting' },
  hunt: { type: 'core/activity/startHunting' },
};

/** What an action asks of the game right now, whether it came from a key, a gamepad or a HUD button. */
export function commandOf(action: Action, { player, expedition }: Run): GameCommand | undefined {
  const planning = expedition?.plan !== undefined;
  if (action === 'travel')
    return planning ? { type: 'core/activity/stop' } : { type: 'travel/preview', x: player.x, y: player.y };
  if (action === 'use' && planning) return { type: 'core/activity/startTravel' };
  return COMMANDS[action];
}
