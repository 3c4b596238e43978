import type { Core } from '../core/core.ts';
import type { Entry } from '../encounters/entry.ts';
import type { Identified } from '../encounters/format.ts';
import { own } from '../json/json.ts';
import type { IdKind, Save } from './format.ts';
import type { Differences } from './report.ts';

/** Finds what a save's IDs mean in the content, and notes each that differs. */
export interface Follower {
  /** Gives `to`, or `id` where that is missing. */
  note(kind: IdKind, id: string, to: string | undefined): string;
  /** What an ID was called before, by the save's own record. */
  formerIds(kind: IdKind, id: string): readonly string[];
  /** `within` is the path of its owner as the save has it, and `now` as the content does. */
  item<Item extends Identified>(
    kind: IdKind,
    items: readonly Item[],
    id: string,
    within?: string,
    now?: string,
  ): Item | undefined;
  /** A game may name maps that the content has never had, so none is missing. */
  map(name: string | undefined): string | undefined;
  encounters(id: string, map: string | undefined): readonly Entry[];
  article(ref: string): string;
  differences(): Differences;
}

export function createFollower({ content, catalog }: Core, renames: Save['previousIds'] = {}): Follower {
  const { maps, previousMaps, goneSections } = content.index;
  const gone = new Set(goneSections?.map((ref) => content.locate(ref)?.ref));
  const notes = new Map<string, { kind: IdKind; id: string; to?: string }>();
  const formerIds = (kind: IdKind, id: string): readonly string[] => renames[`${kind}:${id}`] ?? [];

  function note(kind: IdKind, id: string, to: string | undefined, within = ''): string {
    if (to !== id) notes.set(kind + within + id, { kind, id: within + id, ...(to && { to: within + to }) });
    return to ?? id;
  }

  /** Content that is older than the save knows an ID only by what it was called before. */
  function seek<Found>(kind: IdKind, id: string, find: (id: string) => Found, within = ''): Found {
    return formerIds(kind, within + id).reduce((found, former) => found ?? find(former), find(id));
  }

  function map(name: string | undefined): string | undefined {
    if (name === undefined) return undefined;
    const found = seek('map', name, (each) => (own(maps, each) ? each : own(previousMaps, each)));
    return note('map', name, found ?? name);
  }

  return {
    note,
    formerIds,
    map,
    item(kind, items, id, within = '', now = within) {
      const find = (name: string): (typeof items)[number] | undefined =>
        items.find((each) => each.id === name) ?? items.find((each) => each.previousIds?.includes(name));
      const item = seek(kind, id, find, within);
      note(kind, id, item?.id, now);
      return item;
    },
    encounters(id, savedMap) {
      const name = map(savedMap);
      const find = (each: string): readonly Entry[] | undefined => {
        const entries = catalog.successors(each, name);
        return entries.length > 0 ? entries : undefined;
      };
      return seek('encounter', id, find) ?? [];
    },
    article(ref) {
      const [id = ''] = ref.split('#');
      const found =
        content.locate(ref) ?? seek('article', id, (each) => content.locate(each + ref.slice(id.length)));
      const kind = found?.section && found.id === id ? 'section' : 'article';
      if (found && gone.has(found.ref)) return note('section', found.ref, undefined);
      return note(kind, ref, found?.ref);
    },
    differences() {
      const all = [...notes.values()];
      return {
        missing: all.filter(({ to }) => to === undefined),
        renamed: all.flatMap(({ kind, id, to }) => (to === undefined ? [] : [{ kind, id, to }])),
      };
    },
  };
}
