import type { Ending, Item, KindEntry, Room, World, WorldEncounter, WorldEntry } from '@waylore/runtime';
import { mapProse } from '../../world/kinds/machine.ts';
import { exitKeys, rooms, SIX_DIRECTIONS } from '../../world/kinds/rooms.ts';
import { UniqueNames } from './names.ts';

type Sections = readonly (readonly [key: string, prose: string])[];

/** A file before it is printed. Its frontmatter has the keys of its kind's schema, and plain IDs. */
export interface FileDraft {
  readonly frontmatter: object;
  readonly opening?: string;
  readonly sections?: Sections;
}

/** Gives the wikilink to an entry. */
export type LinkTo = (kind: string, id: string) => string;

const listed = (sections: WorldEntry['sections']): Sections => Object.entries(sections ?? {});

export function roomDraft(room: Room, linkTo: LinkTo): FileDraft {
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

export function itemDraft({ long, sections, ...frontmatter }: Item): FileDraft {
  return { frontmatter, opening: long, sections: listed(sections) };
}

export function endingDraft({ narration, ...frontmatter }: Ending): FileDraft {
  return { frontmatter, opening: narration };
}

export function kindEntryDraft({ body, sections, ...frontmatter }: KindEntry): FileDraft {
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

export function encounterDraft({ sections, ...encounter }: WorldEncounter): FileDraft {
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

export function gameDraft({
  rooms,
  items,
  encounters,
  endings,
  kinds,
  sections,
  ...frontmatter
}: World): FileDraft {
  return { frontmatter, sections: listed(sections) };
}
