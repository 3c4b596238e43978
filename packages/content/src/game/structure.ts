import type { Choice, ContentRef, Encounter, Objective, Outcome, Stage, Unlock } from '@waylore/runtime';
import type { Place, Report } from '../diagnostics/diagnostic.ts';
import type { Cache } from '../files/cache.ts';
import type { Project } from '../project/project.ts';
import type { Recorder } from '../references/references.ts';
import type { Identities } from '../wiki/identify/catalog.ts';

export interface StructureInput {
  readonly project: Project;
  readonly articles: Identities;
  readonly report: Report;
  readonly recorder: Recorder;
  readonly cache?: Cache;
}

export interface Typed {
  readonly text: string;
  readonly place: Place;
}

/** Everything that owns behaviour, compiled. A definition with an error is left out. */
export interface Structure {
  readonly encounters: readonly Encounter[];
  readonly maps: ReadonlyMap<string, readonly Encounter[]>;
  readonly objectives: readonly Objective[];
  readonly stages: readonly Stage[];
  readonly unlocks: readonly Unlock[];
  /** By language, with fallbacks and built-in labels merged in and `{{data.…}}` filled. */
  readonly strings: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** By language: the headings that label topics, choices and steps. */
  readonly labels: ReadonlyMap<string, ReadonlyMap<ContentRef, string>>;
  /** The articles and sections that definitions name. */
  readonly named: ReadonlySet<ContentRef>;
  /**
   * By language, in a project that has several: the strings as they are typed. The default language's are those
   * that a player may read, with the words that are typed into definitions.
   */
  readonly typed: ReadonlyMap<string, ReadonlyMap<string, Typed>>;
  /** By file name, without its extension. */
  readonly tables: ReadonlyMap<string, unknown>;
  /** False if any file has an error, so that something may have been left out. */
  readonly isWhole: boolean;
}

/** The definitions that have outcomes. */
export type Behaviour = Pick<Structure, 'encounters' | 'maps' | 'objectives'>;

export function allEncounters({ encounters, maps }: Pick<Structure, 'encounters' | 'maps'>): Encounter[] {
  return [encounters, ...maps.values()].flat();
}

/** An encounter's own outcomes, and those of all its nodes and choices. */
export function outcomesOf({ outcomes, nodes }: Encounter): Outcome[] {
  return [
    ...outcomes,
    ...nodes.flatMap((node) => [node, ...node.choices]).flatMap((each) => each.outcomes ?? []),
  ];
}

export function allOutcomes(behaviour: Behaviour): Outcome[] {
  const steps = behaviour.objectives.flatMap((objective) => objective.steps);
  return [...allEncounters(behaviour).flatMap(outcomesOf), ...steps.flatMap(({ outcomes }) => outcomes)];
}

export function isByChance({ branches = [] }: Pick<Choice, 'branches'>): boolean {
  return branches.some(({ chance, roll }) => chance !== undefined || roll !== undefined);
}
