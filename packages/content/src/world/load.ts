import type { World, WorldEntry } from '@waylore/runtime';
import type { z } from 'zod';
import type { Report } from '../diagnostics/diagnostic.ts';
import type { WorldKind } from '../project/config/world.ts';
import type { Data } from '../yaml/index.ts';
import { type CheckedFileOf, type Kind, readEntries } from './entries.ts';
import { Flags } from './flags.ts';
import { type FilesByKind, readKinds, type WorldFolder } from './folder.ts';
import { type CodedMachine, encounters, toEncounters } from './kinds/encounters.ts';
import { rooms, toRoom } from './kinds/rooms.ts';
import { endings, game, items, toEnding, toGame, toItem, toKindEntry } from './kinds/simple.ts';

export interface LoadOptions {
  readonly kinds: Readonly<Record<string, WorldKind>>;
  readonly machines: readonly CodedMachine[];
  /** Flags that are declared outside the world, and flags that are set there. */
  readonly declaredFlags?: readonly string[];
  readonly setFlags: readonly string[];
}

export interface LoadedWorld {
  /** An entry whose frontmatter does not fit its kind is left out. */
  readonly world: World;
  /** The frontmatter of each entry, by kind and then by ID. */
  readonly frontmatter: ReadonlyMap<string, ReadonlyMap<string, Data>>;
  readonly filesOf: FilesByKind;
  readonly flags: Flags;
}

function byId<Value extends WorldEntry>(values: readonly Value[]): Record<string, Value> {
  return Object.fromEntries(values.map((value) => [value.id, value]));
}

function warnOfMisplacedEncounters({ world, frontmatter }: LoadedWorld): void {
  for (const { id, startsIn } of Object.values(world.encounters)) {
    const room =
      startsIn !== undefined && Object.hasOwn(world.rooms, startsIn) ? world.rooms[startsIn] : undefined;
    if (!room || room.encounter === id) continue;
    const message = `The encounter "${id}" starts in "${room.id}", but that room does not name it.`;
    const hint = `Write encounter: "[[${id}]]" in the room.`;
    frontmatter.get('encounters')?.get(id)?.at('startsIn').warn('world-misplaced-encounter', message, hint);
  }
}

/** Turns the texts of a vault into a world, and reports every fault in them. */
export async function loadWorld(
  vault: WorldFolder,
  options: LoadOptions,
  report: Report,
): Promise<LoadedWorld> {
  const filesOf = await readKinds(vault, { rooms, items, encounters, endings, ...options.kinds }, report);
  const frontmatter = new Map<string, Map<string, Data>>();

  function read<Schema extends z.ZodObject>(name: string, kind: Kind<Schema>): CheckedFileOf<Kind<Schema>>[] {
    const entries = readEntries(name, kind, filesOf);
    frontmatter.set(name, new Map(entries.map(({ file, data }) => [file.id, data])));
    return entries;
  }

  const [gameFile] = read('game', game);
  const start = toGame(gameFile);
  const flags = new Flags(gameFile?.data.at('flags'), options.declaredFlags ?? [], options.setFlags);
  // Encounters come first: whether a lock names a flag depends on which flags they set.
  const encounterList = toEncounters(read('encounters', encounters), options.machines, filesOf, flags);
  const ownKinds = Object.entries(options.kinds).map(([name, kind]) => {
    const entries = read(name, { ...kind, reserved: ['body', 'sections'] });
    return [name, byId(entries.map((entry) => toKindEntry(entry, kind.sections)))];
  });
  const world: World = {
    ...start,
    rooms: byId(read('rooms', rooms).map((entry) => toRoom(entry, { items: filesOf('items'), flags }))),
    items: byId(read('items', items).map(toItem)),
    encounters: byId(encounterList),
    endings: byId(read('endings', endings).map((entry) => toEnding(entry, flags))),
    ...(ownKinds.length > 0 && { kinds: Object.fromEntries(ownKinds) }),
  };
  flags.check();
  const loaded = { world, frontmatter, filesOf, flags };
  warnOfMisplacedEncounters(loaded);
  return loaded;
}
