import type { Place } from '../../diagnostics/diagnostic.ts';
import { childOf, isMdx, isWithin } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import { type Catalog, type CatalogEntry, placeOf, previousIdsOf } from './catalog.ts';

/** What the game may know of an article. */
export interface ArticleIdentity {
  readonly id: string;
  readonly stable: boolean;
  readonly previousIds: readonly string[];
  readonly inGame: boolean;
  readonly place: Place;
  /** By language, for each that it is written in: its explicit heading IDs. */
  readonly sections: ReadonlyMap<string, readonly string[]>;
}

export function isInGame({ original: { file, root, path } }: CatalogEntry, { game }: Project): boolean {
  return (
    !isMdx(file) && game.some((folder) => isWithin(folder, file) || isWithin(folder, childOf(root, path)))
  );
}

export function identitiesOf(catalog: Catalog, project: Project): Map<string, ArticleIdentity> {
  const identities = new Map<string, ArticleIdentity>();
  for (const entry of catalog.entries.values()) {
    const sections = [...entry.versions].map(([locale, { facts }]): [string, string[]] => [
      locale,
      facts.headings.filter(({ explicit }) => explicit).map(({ id }) => id),
    ]);
    identities.set(entry.id, {
      id: entry.id,
      stable: entry.stable,
      previousIds: previousIdsOf(entry),
      inGame: isInGame(entry, project),
      place: placeOf(entry.original, 'id'),
      sections: new Map(sections),
    });
  }
  return identities;
}
