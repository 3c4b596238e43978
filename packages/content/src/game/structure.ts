import type { Encounter, Stage, Unlock } from '@waylore/runtime';
import type { Place, Report } from '../diagnostics/diagnostic.ts';
import type { Cache } from '../files/cache.ts';
import type { Project } from '../project/project.ts';

/** What structural files may know of an article. */
export interface ArticleIdentity {
  readonly id: string;
  readonly stable: boolean;
  readonly previousIds: readonly string[];
  readonly inGame: boolean;
  readonly place: Place;
  /** By language, for each that it is written in: its explicit heading IDs. */
  readonly sections: ReadonlyMap<string, readonly string[]>;
}

export interface StructureInput {
  readonly project: Project;
  readonly articles: ReadonlyMap<string, ArticleIdentity>;
  readonly report: Report;
  readonly cache?: Cache;
}

/** Everything that owns behaviour, compiled. A definition with an error is left out. */
export interface Structure {
  readonly encounters: readonly Encounter[];
  readonly maps: ReadonlyMap<string, readonly Encounter[]>;
  readonly stages: readonly Stage[];
  readonly unlocks: readonly Unlock[];
  /** By language, with fallbacks and built-in labels merged in and `{{data.…}}` filled. */
  readonly strings: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** By language: how many of the default language's strings it has. Empty without strings. */
  readonly coverage: ReadonlyMap<string, { readonly translated: number; readonly total: number }>;
  /** By file name, without its extension. */
  readonly tables: ReadonlyMap<string, unknown>;
  /** False if any file has an error, so that something may have been left out. */
  readonly isWhole: boolean;
}
