import { isDeepStrictEqual } from 'node:util';
import type { WorldEncounter } from '@waylore/runtime';
import { z } from 'zod';
import { didYouMean, suggestOrList } from '../../diagnostics/suggest.ts';
import type { Narration } from '../../project/config/world.ts';
import type { Data } from '../../yaml/index.ts';
import {
  type CheckedFile,
  type Fields,
  findSection,
  type Kind,
  otherSections,
  readFields,
  snakeCase,
  warnOfStrayProse,
} from '../entries.ts';
import type { Section, WorldFile } from '../file.ts';
import { type Flags, flagValues } from '../flags.ts';
import type { FilesByKind } from '../folder.ts';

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

type Machine = z.output<typeof encounters.schema>;

type Path = readonly (string | number)[];

/** Gives the prose for what stands at `path`. */
type Narrator = (reference: string | Narration, path: Path) => string;

/** A machine with each piece of prose replaced. The loader puts sections in, and the importer takes them out. */
export function mapProse(machine: Machine | WorldEncounter, narrate: Narrator): Partial<WorldEncounter> {
  const mapped = structuredClone(machine) as Machine;
  const replace = (holder: Record<string, unknown> | undefined, key: string, ...path: Path): void => {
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

function transitionsIn(machine: Data): Data[] {
  return machine.at('phases').entries.flatMap(([, each]) => each.at('transitions').items);
}

const ENDS = ['resolved', 'failed'];

/** A state machine from the config, placed in the TypeScript file that it was written in. */
export interface CodedMachine {
  readonly id: string;
  readonly data: Data;
  /** Where the `narration()` at a path was called. */
  callAt(path: Path): Data | undefined;
}

/** One of the two places that an encounter is defined in, with its prose filled in. */
interface Definition {
  readonly data: Data;
  readonly value: Partial<WorldEncounter>;
}

function checkPhases(definitions: readonly Definition[], phases: WorldEncounter['phases']): void {
  const check = (at: Data, ends: readonly string[]): void => {
    const name = at.value;
    if (typeof name !== 'string' || Object.hasOwn(phases, name) || ends.includes(name)) return;
    const hint = suggestOrList(name, new Set([...Object.keys(phases), ...ends]));
    at.error('world-unknown-phase', `This encounter has no phase "${name}".`, hint);
  };
  for (const { data } of definitions) {
    check(data.at('initialPhase'), []);
    for (const transition of transitionsIn(data)) check(transition.at('to'), ENDS);
  }
}

function checkAgreement(written: Definition, coded: Definition): void {
  const show = (value: unknown): string => (typeof value === 'string' ? `"${value}"` : 'something else');
  for (const [key, value] of Object.entries(written.value)) {
    if (!Object.hasOwn(coded.value, key) || isDeepStrictEqual(value, coded.value[key])) continue;
    const { file, line } = coded.data.at(key).place;
    const here = typeof value === 'string' ? `is "${value}"` : 'is given';
    const message = `${snakeCase(key)} ${here} here, but ${file}:${line} has ${show(coded.value[key])}.`;
    written.data.at(key).error('world-machine-mismatch', message, 'Make them agree, or keep only one.');
  }
}

function merge(
  { file }: CheckedFile<Machine>,
  written: Definition,
  coded: Definition | undefined,
): WorldEncounter {
  if (coded) checkAgreement(written, coded);
  const encounter = { ...written.value, ...coded?.value, id: file.id };
  const { phases = {} } = encounter;
  const [firstPhase] = Object.keys(phases);
  if (firstPhase === undefined) {
    const hint = 'Give it "phases" in frontmatter, or a state machine in the config\'s world.encounters.';
    file.at.warn('world-no-machine', `The encounter "${file.id}" has no phases, so it never plays.`, hint);
    return { ...encounter, phases, ...otherSections(file) };
  }
  checkPhases(coded ? [written, coded] : [written], phases);
  return { initialPhase: firstPhase, ...encounter, phases };
}

export function toEncounters(
  entries: readonly CheckedFile<Machine>[],
  machines: readonly CodedMachine[],
  filesOf: FilesByKind,
  flags: Flags,
): WorldEncounter[] {
  const files = filesOf('encounters');
  /** The sections that some machine has asked for. */
  const used = new Set<Section>();

  /** For a key in the frontmatter of `file`. */
  function narrate(file: WorldFile, key: string, at: Data, subject = `"${key}"`): string {
    const section = findSection(file, key);
    if (section) {
      used.add(section);
      return section.text;
    }
    const keys = [...file.prose.sections.keys()];
    const available = keys.length > 0 ? `Available: ${keys.join(', ')}.` : 'It has no sections.';
    const hint = [didYouMean(key, keys), available].filter(Boolean).join(' ');
    at.error('world-unknown-narration', `${subject} has no matching section in ${file.path}.md.`, hint);
    return '';
  }

  /** For a call of `narration()`. */
  function narrateCall({ encounter, key }: Narration, at: Data): string {
    const subject = `narration('${encounter}', '${key}')`;
    const file = files.files.get(files.resolve(encounter, subject, at));
    return file ? narrate(file, key, at, subject) : '';
  }

  function reportOrphans(file: WorldFile): void {
    for (const section of file.prose.sections.values()) {
      if (used.has(section)) continue;
      const message = `Nothing refers to the section "## ${section.key}", so it is never shown.`;
      section.at.error('world-orphaned-section', message, 'Use it in a phase or a transition, or remove it.');
    }
  }

  function define(fields: Fields<Machine>, narrator: Narrator): Definition {
    const { data } = fields;
    const transitions = transitionsIn(data);
    for (const setter of [...transitions, data.at('onResolved'), data.at('onFailed')])
      flags.set(setter.at('setFlags'));
    for (const step of transitions) flags.read(step.at('requires', 'flag'));
    return { data, value: mapProse(fields.value, narrator) };
  }

  function codedDefinition({ data, callAt }: CodedMachine): Definition | undefined {
    const fields = readFields(data, encounters, filesOf);
    if (!fields) return undefined;
    return define(fields, (prose, path) =>
      typeof prose === 'string' ? prose : narrateCall(prose, callAt(path) ?? fields.data.at(...path)),
    );
  }

  const coded = new Map(
    machines.map((machine) => [
      files.resolve(machine.id, 'world.encounters', machine.data.key),
      codedDefinition(machine),
    ]),
  );
  const made = entries.flatMap((entry) => {
    const { file, data } = entry;
    warnOfStrayProse(file);
    const written = define(entry, (prose, path) =>
      narrate(file, typeof prose === 'string' ? prose : prose.key, data.at(...path)),
    );
    const hasFaultyMachine = coded.has(file.id) && !coded.get(file.id);
    return hasFaultyMachine ? [] : { file, encounter: merge(entry, written, coded.get(file.id)) };
  });
  for (const { file, encounter } of made) if (!encounter.sections) reportOrphans(file);
  return made.map(({ encounter }) => encounter);
}
