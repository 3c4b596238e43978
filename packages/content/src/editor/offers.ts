import { compilationOf } from '../compile.ts';
import type { Place } from '../diagnostics/diagnostic.ts';
import { labelKeyOf } from '../game/strings/labels.ts';
import { lookUp, membersOf, show } from '../game/tables/tables.ts';
import { VOCABULARY_KINDS } from '../game/vocabulary.ts';
import type { Vocabulary } from '../project/project.ts';
import type { Name, Occurrence } from '../references/references.ts';
import type { Registry } from '../registry.ts';
import { isInGame } from '../wiki/identify/catalog.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import { titleOf } from '../wiki/publish/article.ts';

/** Something that may be typed at a cursor. */
export interface Offer {
  readonly label: string;
  /** `key` and `value` are the schema's own words. */
  readonly kind: Name['kind'] | 'speaker' | 'key' | 'value';
  readonly detail?: string;
  /** What is inserted, if not the label. */
  readonly text?: string;
}

/** What fits at a cursor. */
export interface Offers {
  /** What has been typed of it, up to the cursor. */
  readonly typed: string;
  readonly offers: Iterable<Offer>;
}

/** The line that is being typed. */
export type Here = Pick<Place, 'file' | 'line'>;

/** The registries that offers come from, the newest first. */
export type Known = readonly [Registry, ...Registry[]];

export function offersOf(kind: Offer['kind'], labels: Iterable<string>): Offer[] {
  return Array.from(labels, (label) => ({ label, kind }));
}

/** Finds what was typed, in any letter case. */
export function patternOf(typed: string): RegExp {
  return new RegExp(typed.normalize().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'iu');
}

/** The articles that have an ID of their own. They may be many, so those that do not fit are passed over here. */
export function* articles(registry: Registry, use: 'game' | 'wiki', typed: string): Generator<Offer> {
  const { project, catalog } = compilationOf(registry).wiki;
  const pattern = patternOf(typed);
  for (const group of use === 'game' ? [catalog.scripts, catalog.entries] : [catalog.entries]) {
    for (const entry of group.values()) {
      const detail = titleOf(entry.original, project);
      if (!entry.stable || !(pattern.test(entry.id) || pattern.test(detail))) continue;
      if (use === 'wiki' || isInGame(entry, project)) yield { label: entry.id, kind: 'article', detail };
    }
  }
}

export function sections(page: WikiPage | undefined, which: 'explicit' | 'all'): Offer[] {
  return (page?.facts.headings ?? [])
    .filter(({ explicit }) => explicit || which === 'all')
    .map(({ id, text }) => ({ label: id, kind: 'section', detail: text }));
}

/** What the structural files, the world and the config hold of one kind of name. */
async function occurrences(known: Known, kind: Name['kind']): Promise<Occurrence[]> {
  const indexes = await Promise.all(known.map((registry) => registry.references([])));
  return indexes.flatMap(({ all }) => all.filter((each) => each.kind === kind));
}

export async function defined(known: Known, kind: Name['kind']): Promise<Offer[]> {
  return (await occurrences(known, kind))
    .filter(({ role }) => role === 'definition')
    .map(({ id, place }) => ({ label: id, kind, detail: place.file }));
}

/** The names that the config lists. Without a list, those that are in use elsewhere than on the cursor's line. */
export async function vocabulary(known: Known, list: keyof Vocabulary, here: Here): Promise<Offer[]> {
  const kind = VOCABULARY_KINDS[list];
  const declared = known[0].project.vocabulary[list];
  if (declared) return offersOf(kind, declared);
  const used = await occurrences(known, kind);
  const others = used.filter(({ place }) => place.file !== here.file || place.line !== here.line);
  return offersOf(
    kind,
    others.map(({ id }) => id),
  );
}

export function* strings(known: Known): Generator<Offer> {
  for (const { project, structure } of known) {
    for (const [label, detail] of structure.strings.get(project.locales[0].code) ?? [])
      yield { label, kind: 'string', detail };
  }
}

/** The IDs of the choices that have a label without being given one. */
export function labelledChoices(known: Known): Offer[] {
  const lead = labelKeyOf('');
  return [...strings(known)]
    .filter(({ label }) => label.startsWith(lead))
    .map(({ label, detail }) => ({ label: label.slice(lead.length), kind: 'choice', detail }));
}

const VALUE_KINDS = ['data', 'fact', 'flag', 'key'];

function dataPaths(known: Known, typed: string): Offers {
  const path = typed.slice(0, Math.max(0, typed.lastIndexOf('.')));
  const offers = known.flatMap(({ structure: { tables } }) => {
    const reached = lookUp(path, tables);
    const lead = path && `${path}.`;
    const inner = [...tables].flatMap(([name, value]) =>
      name.startsWith(lead) ? [[name.slice(lead.length), value] as const] : [],
    );
    return [...(reached.found ? membersOf(reached.value) : []), ...inner].map(
      ([label, value]): Offer => ({
        label,
        kind: 'table',
        detail: membersOf(value).size > 0 ? undefined : show(value),
      }),
    );
  });
  return { typed: typed.slice(typed.lastIndexOf('.') + 1), offers };
}

/** What may follow `{{`, in a page or in a text of a structural file. */
export async function placeholders(known: Known, line: string, here: Here): Promise<Offers | undefined> {
  const [whole, kind, typed = ''] = /\{\{\s*(?:(\w+)\.)?([^\s{}|]*)$/.exec(line) ?? [];
  if (whole === undefined) return undefined;
  if (kind === undefined) return { typed, offers: offersOf('value', VALUE_KINDS) };
  if (kind === 'data') return dataPaths(known, typed);
  if (kind === 'fact' || kind === 'flag') return { typed, offers: await vocabulary(known, `${kind}s`, here) };
  const keys = kind === 'key' ? Object.entries(known[0].project.keys) : [];
  return { typed, offers: keys.map(([label, detail]) => ({ label, kind: 'value', detail })) };
}
