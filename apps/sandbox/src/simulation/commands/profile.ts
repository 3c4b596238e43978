import { affords, equip, receive } from '../gear.ts';
import { newRun } from '../run.ts';
import type { Profile } from '../state.ts';
import { newExpedition } from '../survival/expedition.ts';
import { items } from '../tables.ts';
import { type CommandType, duringRun, type Handlers } from './command.ts';

/** A grant may be sent again, after a reload or a replayed stage. Its ID makes that harmless. */
function isNewGrant(profile: Profile, grantId: string): boolean {
  if (profile.granted.includes(grantId)) return false;
  profile.granted.push(grantId);
  return true;
}

export const profileCommands: Handlers<Extract<CommandType, `${'run' | 'gear' | 'gold'}/${string}`>> = {
  'run/start': {
    run(state, setup) {
      state.run = newRun(setup, state.profile.loadout);
    },
  },
  'run/startExpedition': {
    run(state, { loadout }) {
      state.run = newExpedition(loadout);
    },
  },
  'run/setExit': duringRun({
    run(run, { open }) {
      run.exitOpen = open;
    },
  }),
  'run/bank': {
    can: ({ run }) => run?.outcome === 'cleared',
    run({ run, profile }) {
      profile.gold += run?.player.pack.gold ?? 0;
    },
  },
  'run/leave': {
    run(state) {
      state.run = undefined;
    },
  },
  'gear/grant': {
    run({ profile }, { item, grantId }) {
      if (isNewGrant(profile, grantId)) receive(profile, item);
    },
  },
  'gold/grant': {
    run({ profile }, { amount, grantId }) {
      if (isNewGrant(profile, grantId)) profile.gold += amount;
    },
  },
  'gear/buy': {
    can: ({ profile }, { item }) => affords(profile, item),
    run({ profile }, { item }) {
      profile.gold -= items[item].price ?? 0;
      profile.stash.push(item);
      equip(profile, item);
    },
  },
  'gear/equip': {
    can: ({ profile }, { item }) => profile.stash.includes(item),
    run: ({ profile }, { item }) => equip(profile, item),
  },
};
