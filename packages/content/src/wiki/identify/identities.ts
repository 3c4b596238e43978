import type { Place } from '../../diagnostics/diagnostic.ts';
import { childOf, isMdx, isWithin } from '../../files/paths.ts';
import type { Heading } from '../../markdown/page.ts';
import type { Project } from '../../project/project.ts';
import { type Catalog, type CatalogEntry, placeOf, previousIdsOf } from './catalog.ts';

/** What the game may know of an article. */
export interface ArticleIdentity {
  readonly id: string;
  readonly stable: boolean;
  readonly previousIds: readonly string[];
  readonly inGame: boolean;
  readonly isScript: boolean;
  readonly place: Place;
  /** By language, for each that it is written in: the headings that open its sections, by ID. The original's come first. */
  readonly sections: ReadonlyMap<string, ReadonlyMap<string, Heading>>;
}

export function isInGame({ original: { file, root, path } }: CatalogEntry, { game }: Project): boolean {
  return (
    !isMdx(file) && game.some((folder) => isWithin(folder, file) || isWithin(folder, childOf(root, path)))
  );
}

export function identitiesOf(catalog: Catalog, project: Project): Map<string, ArticleIdentity> {
  const identities = new Map<string, ArticleIdentity>();
  for (const entry of [...catalog.entries.values(), ...catalog.scripts.values()]) {
    const sections = [...entry.versions].map(([locale, { facts }]): [string, Map<string, Heading>] => [
      locale,
      new Map(facts.headings.filter(({ explicit }) => explicit).map((heading) => [heading.id, heading])),
    ]);
    identities.set(entry.id, {
      id: entry.id,
      stable: entry.stable,
      previousIds: previousIdsOf(entry),
      inGame: isInGame(entry, project),
      isScript: catalog.scripts.has(entry.id),
      place: placeOf(entry.original, 'id'),
      sections: new Map(sections),
    });
  }
  return identities;
}
