import { attack, canAttack, wound } from '../combat.ts';
import { trigger } from '../events.ts';
import { addToPack, chestInReach, openChest } from '../loot.ts';
import { canDodge, canHeal, dodge } from '../player.ts';
import { eat, nextMeal } from '../survival/needs.ts';
import { storyNear } from '../survival/sites.ts';
import { type CommandType, duringExpedition, duringRun, type Handlers } from './command.ts';

export const playerCommands: Handlers<Extract<CommandType, `${'player' | 'pack'}/${string}`>> = {
  'player/move': duringRun({
    run({ player }, { x, y, sprint }) {
      player.intent = { x, y, sprint };
    },
  }),
  'player/attack': duringRun({ can: ({ player }) => canAttack(player), run: attack }),
  'player/dodge': duringRun({ can: ({ player }) => canDodge(player), run: dodge }),
  'player/heal': duringRun({
    can: ({ player }) => canHeal(player),
    run({ player }) {
      player.healing = 0;
    },
  }),
  'player/use': duringRun({
    can: (run) => (chestInReach(run) ?? storyNear(run)) !== undefined,
    run(run) {
      const chest = chestInReach(run);
      if (chest) openChest(run, chest);
      else trigger(run, 'site_reached');
    },
  }),
  'player/eat': duringExpedition({ can: (run) => nextMeal(run) !== undefined, run: eat }),
  'player/hurt': duringRun({ run: (run, { amount }) => wound(run, amount) }),
  'pack/change': duringRun({
    can: ({ player }, { supply, amount }) => player.pack[supply] + amount >= 0,
    run: (run, { supply, amount }) => addToPack(run, supply, amount),
  }),
};
