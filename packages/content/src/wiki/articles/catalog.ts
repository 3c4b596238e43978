import { append } from '../../collections/groups.ts';
import { FILE_START, type Place, type Report } from '../../diagnostics/diagnostic.ts';
import { folderOf } from '../../files/paths.ts';
import { isIndexName, isMdx, stemOf } from './layout.ts';
import type { MetadataKey } from './metadata.ts';
import type { Source } from './sources.ts';

/** An article in all its languages. */
export interface Entry {
  readonly id: string;
  readonly stable: boolean;
  /** In the default language, where it is written in that. */
  readonly original: Source;
  readonly versions: ReadonlyMap<string, Source>;
}

export interface Catalog {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly entryOf: ReadonlyMap<Source, Entry>;
  /** By the IDs that they had before. */
  readonly renamed: ReadonlyMap<string, Entry>;
}

/** The sources of one article. The first is the original. */
type Group = [Source, ...Source[]];

export function versionOf(entry: Entry, locale: string): Source {
  return entry.versions.get(locale) ?? entry.original;
}

export function placeOf({ file, metadata }: Source, key: MetadataKey): Place {
  return { file, ...(metadata.positions.get(key) ?? FILE_START) };
}

export function previousIdsOf({ versions }: Entry): string[] {
  return [...new Set([...versions.values()].flatMap(({ metadata }) => metadata.previousIds))];
}

/** The ID of a page that has none: its path. It gives way to an ID that someone typed. */
export function derivedId(path: string, taken: { has(id: string): boolean }): string {
  let id = stemOf(path).normalize('NFC').replaceAll('#', '%23');
  while (taken.has(id)) id += '~';
  return id;
}

function idOf(group: Group): string | undefined {
  return group.find(({ metadata }) => metadata.id !== undefined)?.metadata.id;
}

/** What ties a translation to its original, the strongest first. */
function tiesOf({ metadata: { id, permalink }, path }: Source): string[] {
  const [kind, stem] = [isMdx(path) ? 'mdx' : 'path', stemOf(path).normalize('NFC')];
  return [
    id && `id ${id}`,
    permalink && `permalink ${permalink.replace(/^\/|\/$/g, '')}`,
    `${kind} ${stem}`,
    isIndexName(path) ? `${kind}-index ${folderOf(stem)}` : undefined,
  ].filter((tie) => tie !== undefined);
}

function groupTranslations(sources: readonly Source[], locales: readonly string[], report: Report): Group[] {
  if (locales.length === 1) return sources.map((source) => [source]);
  // In each language, a page that names its original is placed before one that only shares its path.
  const isNamed = ({ metadata }: Source): boolean => (metadata.id ?? metadata.permalink) !== undefined;
  const byPrecedence = (a: Source, b: Source): number =>
    locales.indexOf(a.locale) - locales.indexOf(b.locale) ||
    Number(a.metadata.private) - Number(b.metadata.private) ||
    Number(b.marked) - Number(a.marked) ||
    Number(isNamed(b)) - Number(isNamed(a));
  const groups: Group[] = [];
  const tied = new Map<string, Group>();
  for (const source of sources.toSorted(byPrecedence)) {
    const ties = tiesOf(source);
    const group = ties
      .map((tie) => tied.get(tie))
      .find((each) => each?.every(({ locale }) => locale !== source.locale));
    const own: Group = group ?? [source];
    if (group) {
      reportOtherId(source, group, report);
      group.push(source);
    } else groups.push(own);
    for (const tie of ties) if (!tied.has(tie)) tied.set(tie, own);
  }
  return groups;
}

function reportOtherId(source: Source, group: Group, report: Report): void {
  const [own, theirs] = [source.metadata.id, idOf(group)];
  if (own === undefined || theirs === undefined || own === theirs || source.metadata.private) return;
  report({
    code: 'translation-id',
    severity: 'error',
    ...placeOf(source, 'id'),
    message: `This translates ${group[0].file}, whose ID is "${theirs}", but its own is "${own}".`,
    hint: `Write "id: ${theirs}". An ID is the same in every language.`,
  });
}

/** A private original keeps its translations private. */
function published([original, ...translations]: Group): Group[] {
  return original.metadata.private
    ? []
    : [[original, ...translations.filter(({ metadata }) => !metadata.private)]];
}

/** Gives every published source its article and ID. Of two with one ID, the second gets a derived one. */
export function catalogOf(sources: readonly Source[], locales: readonly string[], report: Report): Catalog {
  const groups = groupTranslations(sources, locales, report).flatMap(published);
  const claims = new Map<string, Group[]>();
  for (const group of groups) {
    const id = idOf(group);
    if (id !== undefined) append(claims, id, group);
  }

  const entries = new Map<string, Entry>();
  const entryOf = new Map<Source, Entry>();
  const taken = { has: (id: string): boolean => claims.has(id) || entries.has(id) };
  for (const group of groups) {
    const typed = idOf(group);
    const [first] = (typed !== undefined && claims.get(typed)) || [];
    if (typed !== undefined && first && first !== group) reportDuplicate(typed, group[0], first[0], report);
    const id = typed !== undefined && first === group ? typed : derivedId(group[0].path, taken);
    const versions = new Map(group.map((source) => [source.locale, source]));
    const entry = { id, stable: id === typed, original: group[0], versions };
    entries.set(id, entry);
    for (const source of group) entryOf.set(source, entry);
  }
  return { entries, entryOf, renamed: renamedIn(entries, report) };
}

function reportDuplicate(id: string, source: Source, first: Source, report: Report): void {
  report({
    code: 'duplicate-id',
    severity: 'error',
    ...placeOf(source, 'id'),
    message: `The ID "${id}" is given to both ${first.file} and ${source.file}.`,
    hint:
      source.path.slice(source.path.indexOf('/')) === first.path.slice(first.path.indexOf('/'))
        ? 'If one translates the other, declare the languages: "locales" in the config, or --locales.'
        : 'Give one of them another ID.',
  });
}

function renamedIn(entries: ReadonlyMap<string, Entry>, report: Report): Map<string, Entry> {
  const renamed = new Map<string, Entry>();
  for (const entry of entries.values()) {
    for (const source of entry.versions.values()) {
      const refuse = (message: string): void =>
        report({ code: 'previous-id', severity: 'error', ...placeOf(source, 'previousIds'), message });
      for (const id of source.metadata.previousIds) {
        const live = entries.get(id);
        const owner = live?.stable ? live : renamed.get(id);
        if (!entry.stable) refuse('"previousIds" needs an "id" for them to lead to.');
        else if (owner && owner !== entry)
          refuse(`The former ID "${id}" also belongs to ${owner.original.file}.`);
        else if (id !== entry.id) renamed.set(id, entry);
      }
    }
  }
  return renamed;
}
