import { compilationOf } from '../compile.ts';
import { FILE_START, type Place } from '../diagnostics/diagnostic.ts';
import { spanLocator } from '../diagnostics/position.ts';
import { encountersOf } from '../edit/rename/names.ts';
import type { Name, Occurrence } from '../references/references.ts';
import type { Registry } from '../registry.ts';
import type { CatalogEntry } from '../wiki/identify/catalog.ts';
import { type DataNode, readYaml } from '../yaml/index.ts';
import { type Cursor, namesAt, positionOf } from './cursor.ts';

/** The article or script that an ID names, or whose section it names. */
export function entryOf(registry: Registry, id: string): CatalogEntry | undefined {
  const { entries, scripts, renamed } = compilationOf(registry).wiki.catalog;
  const [article = ''] = id.split('#');
  return entries.get(article) ?? scripts.get(article) ?? renamed.get(article);
}

function keyOf({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

function placesOf(occurrences: readonly Occurrence[]): Place[] {
  return [...new Map(occurrences.map(({ place }) => [keyOf(place), place])).values()];
}

export async function definitionsAt(registry: Registry, cursor: Cursor): Promise<Place[]> {
  const names = await namesAt(registry, cursor);
  const [here] = names;
  if (!here) return [];
  if (here.kind === 'file')
    return registry.project.files.exists(here.id) ? [{ file: here.id, ...FILE_START }] : [];
  const pages = names.flatMap(({ id }) => [...(entryOf(registry, id)?.versions.values() ?? [])]);
  const references = await registry.references(pages.map(({ file }) => file));
  const places = placesOf(names.flatMap((name) => references.definitionsOf(name)));
  // A topic defines a choice and names a section. The section is where to go.
  const elsewhere = places.filter((place) => keyOf(place) !== keyOf(here.place));
  return elsewhere.length > 0 ? elsewhere : places;
}

export async function referencesAt(
  registry: Registry,
  cursor: Cursor,
  withDefinitions: boolean,
): Promise<Place[]> {
  const names = await namesAt(registry, cursor);
  if (names.length === 0) return [];
  const references = await registry.references();
  return placesOf(
    names.flatMap((name) => [
      ...(withDefinitions ? references.definitionsOf(name) : []),
      ...references.usesOf(name),
    ]),
  );
}

/** Where to start playing. */
export interface Scene {
  readonly encounter: string;
  readonly map?: string;
  readonly node?: string;
}

/** The first node that shows the section around the cursor, else the first encounter that shows its page. */
function sceneInPage(registry: Registry, cursor: Cursor): Scene | undefined {
  const { resolver, catalog } = compilationOf(registry).wiki;
  const page = resolver.places.pageIn(cursor.file);
  const id = page && (catalog.entryOf.get(page) ?? catalog.scriptOf.get(page))?.id;
  if (!page || id === undefined) return undefined;
  const { line } = positionOf(cursor);
  const sections = page.facts.headings.findLast((heading) => heading.line <= line)?.sections ?? [];
  const encounters = encountersOf(registry);
  for (const section of sections.toReversed()) {
    for (const [{ id: encounter, nodes, contentId }, map] of encounters) {
      const node = nodes.find((each) => each.contentId === `${id}#${section}`)?.id;
      if (node !== undefined || contentId === `${id}#${section}`) return { encounter, map, node };
    }
  }
  const [encounter, map] =
    encounters.find(([each]) =>
      [each, ...each.nodes].some(({ contentId }) => contentId?.split('#')[0] === id),
    ) ?? [];
  return encounter && { encounter: encounter.id, map };
}

/** The encounter, and the node of it, whose definition holds the cursor or that shows the words there. */
export async function encounterAt(registry: Registry, cursor: Cursor): Promise<Scene | undefined> {
  const { file, text, offset } = cursor;
  const defined = (await registry.references([])).in(file).filter(({ role }) => role === 'definition');
  if (!defined.some(({ kind }) => kind === 'encounter')) return sceneInPage(registry, cursor);

  const lineEnd = offset + text.slice(offset).search(/[\r\n]|$/);
  const definitions = readYaml(text).documents.flatMap((root) => (root.kind === 'list' ? root.items : root));
  const around = definitions.findLast((each) => each.offset <= lineEnd) ?? definitions[0];
  const spanOf = spanLocator(text);
  const last = (kind: Name['kind'], { offset: from }: DataNode, to: number): Name | undefined =>
    defined.findLast(
      ({ kind: own, place }) => own === kind && spanOf(place)[0] >= from && spanOf(place)[0] <= to,
    );
  const encounter = around && last('encounter', around, around.end);
  if (!encounter) return undefined;
  const nodes = around.kind === 'mapping' ? around.entries.get('nodes')?.node : undefined;
  const node = nodes && offset <= nodes.end ? last('node', nodes, lineEnd) : undefined;
  return { encounter: encounter.id, map: encounter.map, node: node?.id.slice(encounter.id.length + 1) };
}
