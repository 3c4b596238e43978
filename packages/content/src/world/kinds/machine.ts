import type { WorldEncounter } from '@waylore/runtime';
import { z } from 'zod';
import type { Narration } from '../../project/config/world.ts';
import type { Data } from '../../yaml/index.ts';
import type { Kind } from '../entries.ts';
import type { Fields } from '../fields.ts';
import { type Flags, flagValues } from '../flags.ts';

/** A section's key in frontmatter. In TypeScript, a `narration()` or the prose itself. */
const prose = z.union([
  z.string(),
  z.object({ kind: z.literal('narration'), encounter: z.string(), key: z.string() }),
]);

const transition = z.looseObject({
  verb: z.string(),
  target: z.string().optional(),
  label: z.string().optional(),
  chipLabel: z.string().optional(),
  requires: z.looseObject({ item: z.string().optional(), flag: z.string().optional() }).optional(),
  narration: prose.optional(),
  setFlags: flagValues.optional(),
  to: z.string(),
});

const phase = z.looseObject({
  previousIds: z.array(z.string()).optional(),
  description: prose,
  transitions: z.array(transition).default([]),
});

/** The frontmatter of an encounter's file, and a state machine in the config alike. */
export const encounters = {
  schema: z.looseObject({
    title: z.string().optional(),
    startsIn: z.string().optional(),
    initialPhase: z.string().optional(),
    phases: z.record(z.string(), phase).optional(),
    onResolved: z.looseObject({ setFlags: flagValues.optional() }).optional(),
    onFailed: z
      .looseObject({
        narration: prose.optional(),
        retreatTo: z.string().optional(),
        setFlags: flagValues.optional(),
      })
      .optional(),
    defaultWrongVerbNarration: prose.optional(),
  }),
  references: {
    startsIn: 'rooms',
    'onFailed.retreatTo': 'rooms',
    'phases.*.transitions.requires.item': 'items',
  },
  reserved: ['sections'],
} satisfies Kind;

export type Machine = z.output<typeof encounters.schema>;

/** Gives the prose for what stands at `path`. */
export type Narrator = (reference: string | Narration, path: readonly (string | number)[]) => string;

/** A machine with each piece of prose replaced. The loader puts sections in, and the importer takes them out. */
export function mapProse(machine: Machine | WorldEncounter, narrate: Narrator): Partial<WorldEncounter> {
  const mapped = structuredClone(machine) as Machine;
  const replace = (
    holder: Record<string, unknown> | undefined,
    key: string,
    ...path: (string | number)[]
  ): void => {
    if (holder?.[key] !== undefined) holder[key] = narrate(holder[key] as string | Narration, [...path, key]);
  };
  for (const [name, each] of Object.entries(mapped.phases ?? {})) {
    replace(each, 'description', 'phases', name);
    for (const [n, step] of each.transitions.entries())
      replace(step, 'narration', 'phases', name, 'transitions', n);
  }
  replace(mapped.onFailed, 'narration', 'onFailed');
  replace(mapped, 'defaultWrongVerbNarration');
  return mapped as Partial<WorldEncounter>;
}

export function transitionsIn(machine: Data): Data[] {
  return machine.at('phases').entries.flatMap(([, each]) => each.at('transitions').items);
}

export function noteFlags({ data }: Fields<Machine>, flags: Flags): void {
  const transitions = transitionsIn(data);
  for (const setter of [...transitions, data.at('onResolved'), data.at('onFailed')])
    flags.set(setter.at('setFlags'));
  for (const step of transitions) flags.read(step.at('requires', 'flag'));
}
