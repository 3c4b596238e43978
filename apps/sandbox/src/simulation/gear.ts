import type { Loadout, Profile } from './state.ts';
import { type ItemId, items, type Stat } from './tables.ts';

export const SLOTS = ['weapon', 'armor', 'boots'] as const;

export function worn(loadout: Loadout): ItemId[] {
  return SLOTS.flatMap((slot) => loadout[slot] ?? []);
}

export function statOf(loadout: Loadout, stat: Stat): number {
  return worn(loadout).reduce((sum, id) => sum + (items[id][stat] ?? 0), 0);
}

/** The loadout, with each item that finds its slot empty. */
export function filled(loadout: Loadout, spare: readonly ItemId[]): Loadout {
  return { ...Object.fromEntries(spare.map((id) => [items[id].slot, id])), ...loadout };
}

/** New gear fills an empty slot, else the stash. Nobody needs two of a thing. */
export function receive(profile: Profile, id: ItemId): void {
  if (profile.stash.includes(id)) return;
  profile.loadout = filled(profile.loadout, [id]);
  if (!worn(profile.loadout).includes(id)) profile.stash.push(id);
}

export function affords({ gold }: Profile, id: ItemId): boolean {
  return gold >= (items[id].price ?? Infinity);
}

export function equip(profile: Profile, id: ItemId): void {
  const previous = profile.loadout[items[id].slot];
  profile.stash = profile.stash.flatMap((held) => (held === id ? (previous ?? []) : held));
  profile.loadout[items[id].slot] = id;
}
