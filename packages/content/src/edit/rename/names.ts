import type { Encounter } from '@waylore/runtime';
import type { Span } from '../../diagnostics/diagnostic.ts';
import type { Name, Occurrence, References } from '../../references/references.ts';
import type { Registry } from '../../registry.ts';

export interface Renaming {
  readonly registry: Registry;
  readonly references: References;
  /** All of them go from one ID to the other. */
  readonly names: readonly Name[];
  readonly from: string;
  readonly to: string;
  textOf(file: string): string;
  spanOf(occurrence: Occurrence): Span;
}

/** A name's ID without its owner's. */
export function ownId({ id }: Name): string {
  return id.slice(id.lastIndexOf('#') + 1);
}

/** The ID of the article, encounter or objective that a name is, or is a part of. */
export function ownerId({ id }: Name): string {
  return id.replace(/#.*/s, '');
}

export function withOwnId({ kind, id, map }: Name, own: string): Name {
  return { kind, id: id.slice(0, id.lastIndexOf('#') + 1) + own, map };
}

/** Each compiled encounter with its map. */
export function encountersOf({ structure }: Registry): [Encounter, string | undefined][] {
  return [[undefined, structure.encounters] as const, ...structure.maps].flatMap(([map, encounters]) =>
    encounters.map((encounter): [Encounter, string | undefined] => [encounter, map]),
  );
}
