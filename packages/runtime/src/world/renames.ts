import type { World } from './format.ts';
import { entryOf, type WorldState } from './situation.ts';

type Entries = Readonly<Record<string, { readonly previousIds?: readonly string[] }>>;

/** The ID that an entry has now. One that nothing has or had stays as it is. */
function presentId(entries: Entries, id: string): string {
  if (Object.hasOwn(entries, id)) return id;
  return Object.keys(entries).find((each) => entries[each]?.previousIds?.includes(id)) ?? id;
}

/** A saved state, with each former ID replaced by the present one. */
export function followRenames(world: World, { room, left, taken, phases, ending }: WorldState): WorldState {
  const presentPhases = Object.entries(phases).map(([former, phase]) => {
    const id = presentId(world.encounters, former);
    return [id, presentId(entryOf(world.encounters, id)?.phases ?? {}, phase)];
  });
  return {
    room: room && presentId(world.rooms, room),
    left: left.map((id) => presentId(world.rooms, id)),
    taken: taken.map((id) => presentId(world.items, id)),
    phases: Object.fromEntries(presentPhases),
    ending: ending && presentId(world.endings, ending),
  };
}
