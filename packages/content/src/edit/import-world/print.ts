import type { Ending, Item, KindEntry, Room, World, WorldEncounter, WorldEntry } from '@waylore/runtime';
import { stringify } from 'yaml';
import { type core, z } from 'zod';
import type { WorldKind } from '../../project/config/world.ts';
import { kindAt, snakeCase } from '../../world/entries.ts';
import { encounters, mapProse } from '../../world/kinds/encounters.ts';
import { exitKeys, rooms, SIX_DIRECTIONS } from '../../world/kinds/rooms.ts';
import { endings, game, items } from '../../world/kinds/simple.ts';
import { definitionOf, isRecord } from '../../yaml/index.ts';
import { fileNames, UniqueNames } from './names.ts';

type Sections = readonly (readonly [key: string, prose: string])[];

/** A file before it is printed. Its frontmatter has the keys of its kind's schema, and plain IDs. */
interface FileDraft {
  readonly frontmatter: object;
  readonly opening?: string;
  readonly sections?: Sections;
}

/** Gives the wikilink to an entry. */
type LinkTo = (kind: string, id: string) => string;

const listed = (sections: WorldEntry['sections']): Sections => Object.entries(sections ?? {});

function roomDraft(room: Room, linkTo: LinkTo): FileDraft {
  const { id, title, descriptions, exits, lockedExits, sections, ...rest } = room;
  const exitFields = SIX_DIRECTIONS.flatMap((direction) => {
    const keys = exitKeys(direction);
    const lock = lockedExits?.[direction];
    const { item, flag } = lock?.requires ?? {};
    return [
      [keys.to, exits?.[direction] ?? null],
      [keys.requires, item === undefined ? flag : linkTo('items', item)],
      [keys.text, lock?.narration],
    ];
  });
  const prose = [descriptions.firstVisit, descriptions.revisit, descriptions.examined];
  return {
    frontmatter: { id, title, ...Object.fromEntries(exitFields), ...rest },
    sections: [...rooms.sections.map((key, n) => [key, prose[n] ?? ''] as const), ...listed(sections)],
  };
}

function itemDraft({ long, sections, ...frontmatter }: Item): FileDraft {
  return { frontmatter, opening: long, sections: listed(sections) };
}

function endingDraft({ narration, ...frontmatter }: Ending): FileDraft {
  return { frontmatter, opening: narration };
}

function kindEntryDraft({ body, sections, ...frontmatter }: KindEntry): FileDraft {
  return { frontmatter, opening: body, sections: listed(sections) };
}

/** A section is named for the phase that it describes, or for the verb that it answers. */
function wishedKey(
  { phases }: WorldEncounter,
  [field, phase = '', , index]: readonly (string | number)[],
): string {
  if (field !== 'phases') return field === 'onFailed' ? 'failed' : 'wrong-verb';
  const transition = phases[phase]?.transitions[Number(index)];
  return transition ? `${transition.verb} ${transition.target ?? ''}` : String(phase);
}

function encounterDraft({ sections, ...encounter }: WorldEncounter): FileDraft {
  const names = new UniqueNames();
  const keys = new Map<string, string>();
  const frontmatter = mapProse(encounter, (reference, path) => {
    const prose = String(reference);
    const key = keys.get(prose) ?? names.invent(wishedKey(encounter, path));
    keys.set(prose, key);
    return key;
  });
  return {
    frontmatter,
    sections: [...Array.from(keys, ([prose, key]) => [key, prose] as const), ...listed(sections)],
  };
}

function gameDraft(world: World): FileDraft {
  const { rooms, items, encounters, endings, kinds, sections, ...frontmatter } = world;
  return { frontmatter, sections: listed(sections) };
}

/** A project's own schemas are in its config, so their entries are written, and read back, as they are. */
export const ANY_KIND: WorldKind = { schema: z.looseObject({}) };

/** All text is quoted, so that none of it can be taken for a number, a date or a yes. */
const YAML_STYLE = {
  defaultStringType: 'QUOTE_DOUBLE',
  defaultKeyType: 'PLAIN',
  doubleQuotedAsJSON: true,
  aliasDuplicateObjects: false,
  lineWidth: 0,
} as const;

/** Frontmatter as an author types it: the schema's keys in snake_case, and references as wikilinks. */
function asTyped(frontmatter: object, { schema, references }: WorldKind, linkTo: LinkTo): unknown {
  function spell(value: unknown, expected: core.$ZodType | undefined, path: readonly string[]): unknown {
    const kind = typeof value === 'string' && kindAt(path, references);
    if (kind) return linkTo(kind, value);
    const def = expected && definitionOf(expected);
    if (def?.type === 'array' && Array.isArray(value))
      return value.map((item) => spell(item, def.element, path));
    if ((def?.type !== 'object' && def?.type !== 'record') || !isRecord(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => {
      if (def.type === 'record') return [key, spell(item, def.valueType, [...path, key])];
      return Object.hasOwn(def.shape, key)
        ? [snakeCase(key), spell(item, def.shape[key], [...path, key])]
        : [key, item];
    });
    return Object.fromEntries(entries);
  }
  return spell(frontmatter, schema, []);
}

function printDraft(
  { frontmatter, opening, sections = [] }: FileDraft,
  kind: WorldKind,
  linkTo: LinkTo,
): string {
  const yaml = stringify(asTyped(frontmatter, kind, linkTo), YAML_STYLE);
  const blocks = [
    `---\n${yaml}---`,
    opening,
    ...sections.map(([key, prose]) => `## ${key}\n${prose}`.replace(/^(.*)\n$/, '$1')),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** The text of each file of a world, by its path in the vault. */
export function printWorld(world: World): Map<string, string> {
  const { kinds = {} } = world;
  const all = {
    rooms: world.rooms,
    items: world.items,
    encounters: world.encounters,
    endings: world.endings,
    ...kinds,
  };
  const names = new Map(
    Object.entries(all).map(([kind, entries]) => [kind, fileNames(Object.keys(entries))]),
  );
  const nameOf = (kind: string, id: string): string => names.get(kind)?.get(id) ?? id;

  // Obsidian knows no kinds, so a name that two of them share needs its folder.
  const linkTo: LinkTo = (kind, id) => {
    const isShared = [...names].some(([other, ids]) => other !== kind && ids.has(id));
    return `[[${isShared ? `${kind}/` : ''}${nameOf(kind, id)}]]`;
  };

  const files = new Map([['game.md', printDraft(gameDraft(world), game, linkTo)]]);
  function print<Value extends WorldEntry>(
    name: string,
    kind: WorldKind,
    entries: Readonly<Record<string, Value>>,
    draft: (entry: Value, linkTo: LinkTo) => FileDraft,
  ): void {
    for (const [id, entry] of Object.entries(entries)) {
      const identified = { ...{ id }, ...entry };
      files.set(`${name}/${nameOf(name, id)}.md`, printDraft(draft(identified, linkTo), kind, linkTo));
    }
  }
  print('rooms', rooms, world.rooms, roomDraft);
  print('items', items, world.items, itemDraft);
  print('encounters', encounters, world.encounters, encounterDraft);
  print('endings', endings, world.endings, endingDraft);
  for (const [name, entries] of Object.entries(kinds)) print(name, ANY_KIND, entries, kindEntryDraft);
  return files;
}
