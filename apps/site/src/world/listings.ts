import type { CompiledWorld, EntryRef } from '@waylore/content';
import type { Strings } from '../strings/strings.ts';

type World = CompiledWorld['data'];
type Room = World['rooms'][string];
type Encounter = World['encounters'][string];

/** Prose, with the heading that it stands under, if any. */
type ProseBlock = readonly [heading: string, prose: string | undefined];

/** Text, or a link to an entry. */
type Cell = string | EntryRef;
export type InfoboxRow = readonly [term: string, ...values: Cell[]];

/** What the page of one entry says. */
export interface EntryPage {
  readonly id: string;
  readonly title: string;
  readonly infobox: readonly InfoboxRow[];
  readonly prose: readonly ProseBlock[];
}

export interface KindListing {
  readonly kind: string;
  readonly heading: string;
  readonly entries: readonly EntryPage[];
}

const DIRECTIONS = { n: 'north', s: 'south', e: 'east', w: 'west', u: 'up', d: 'down' } as const;

function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

const inWords = (key: string): string => capitalised(key.replace(/[-_]+/g, ' '));

function linksTo(kind: string, ids: readonly (string | undefined)[]): Cell[] {
  return ids.flatMap((id) => (id === undefined ? [] : [', ', { kind, id }])).slice(1);
}

function sectionsOf({ sections = {} }: Pick<Room, 'sections'>): ProseBlock[] {
  return Object.entries(sections).map(([key, prose]) => [inWords(key), prose]);
}

function exitRows({ exits, lockedExits }: Room, strings: Strings): InfoboxRow[] {
  return (Object.keys(DIRECTIONS) as (keyof typeof DIRECTIONS)[]).map((direction) => {
    const { item, flag } = lockedExits?.[direction]?.requires ?? {};
    const key = item === undefined ? flag : { kind: 'items', id: item };
    const lock = key === undefined ? [] : [` (${strings.unlockedBy} `, key, ')'];
    return [strings[DIRECTIONS[direction]], ...linksTo('rooms', [exits[direction]]), ...lock];
  });
}

function showRoom(room: Room, strings: Strings): EntryPage {
  const { id, title, descriptions, items, encounter } = room;
  return {
    id,
    title,
    infobox: [
      ...exitRows(room, strings),
      [strings.items, ...linksTo('items', items)],
      [strings.encounter, ...linksTo('encounters', [encounter])],
    ],
    prose: [
      ['', descriptions.firstVisit],
      [strings.revisit, descriptions.revisit],
      [strings.examined, descriptions.examined],
      ...sectionsOf(room),
    ],
  };
}

function showEncounter(encounter: Encounter, strings: Strings): EntryPage {
  const { id, title = inWords(id), startsIn, phases, onFailed } = encounter;
  const story = Object.entries(phases).flatMap(([name, { description, transitions }]): ProseBlock[] => [
    [inWords(name), description],
    ...transitions.map(
      ({ label, chipLabel, verb, narration }): ProseBlock => [label ?? chipLabel ?? inWords(verb), narration],
    ),
  ]);
  return {
    id,
    title,
    infobox: [[strings.location, ...linksTo('rooms', [startsIn])]],
    prose: [...story, [strings.failed, onFailed?.narration], ...sectionsOf(encounter)],
  };
}

function roomsByItem({ rooms }: World): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const { id, items } of Object.values(rooms)) {
    for (const item of items) if (!found.get(item)?.push(id)) found.set(item, [id]);
  }
  return found;
}

/** What there is to show of a world, kind by kind. */
export function listingsOf({ data: world }: CompiledWorld, strings: Strings): KindListing[] {
  const holders = roomsByItem(world);
  const items = Object.values(world.items).map(
    (item): EntryPage => ({
      id: item.id,
      title: capitalised(item.short),
      infobox: [[strings.location, ...linksTo('rooms', holders.get(item.id) ?? [])]],
      prose: [['', item.long], ...sectionsOf(item)],
    }),
  );
  const endings = Object.values(world.endings).map(
    ({ id, title = inWords(id), narration }): EntryPage => ({
      id,
      title,
      infobox: [],
      prose: [['', narration]],
    }),
  );
  const own = Object.entries(world.kinds ?? {}).map(
    ([kind, entries]): KindListing => ({
      kind,
      heading: inWords(kind),
      entries: Object.values(entries).map((entry) => ({
        id: entry.id,
        title: typeof entry.title === 'string' ? entry.title : inWords(entry.id),
        infobox: [],
        prose: [['', entry.body], ...sectionsOf(entry)],
      })),
    }),
  );
  const rooms = Object.values(world.rooms).map((room) => showRoom(room, strings));
  const encounters = Object.values(world.encounters).map((each) => showEncounter(each, strings));
  return [
    { kind: 'rooms', heading: strings.rooms, entries: rooms },
    { kind: 'items', heading: strings.items, entries: items },
    { kind: 'encounters', heading: strings.encounters, entries: encounters },
    { kind: 'endings', heading: strings.endings, entries: endings },
    ...own,
  ];
}
