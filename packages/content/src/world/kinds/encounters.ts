import { isDeepStrictEqual } from 'node:util';
import type { WorldEncounter } from '@waylore/runtime';
import { didYouMean, suggestOrList } from '../../diagnostics/suggest.ts';
import type { Narration } from '../../project/config/world.ts';
import type { Data } from '../../yaml/index.ts';
import { type CheckedFile, findSection, otherSections, warnOfStrayProse } from '../entries.ts';
import { type Fields, readFields, snakeCase } from '../fields.ts';
import type { WorldFile } from '../file.ts';
import type { Flags } from '../flags.ts';
import type { FilesByKind, KindFiles } from '../folder.ts';
import type { Section } from '../prose.ts';
import { encounters, type Machine, mapProse, noteFlags, transitionsIn } from './machine.ts';

/** Hands state machines their prose, and remembers which sections were asked for. */
class Narrations {
  readonly #encounters: KindFiles;
  readonly #used = new Set<Section>();

  constructor(encounters: KindFiles) {
    this.#encounters = encounters;
  }

  /** For a key in the frontmatter of `file`. */
  section(file: WorldFile, key: string, at: Data, subject = `"${key}"`): string {
    const section = findSection(file, key);
    if (section) {
      this.#used.add(section);
      return section.text;
    }
    const keys = [...file.prose.sections.keys()];
    const available = keys.length > 0 ? `Available: ${keys.join(', ')}.` : 'It has no sections.';
    const hint = [didYouMean(key, keys), available].filter(Boolean).join(' ');
    at.error('world-unknown-narration', `${subject} has no matching section in ${file.path}.md.`, hint);
    return '';
  }

  /** For a call of `narration()`. */
  call({ encounter, key }: Narration, at: Data): string {
    const subject = `narration('${encounter}', '${key}')`;
    const file = this.#encounters.files.get(this.#encounters.resolve(encounter, subject, at));
    return file ? this.section(file, key, at, subject) : '';
  }

  reportOrphans(file: WorldFile): void {
    for (const section of file.prose.sections.values()) {
      if (this.#used.has(section)) continue;
      const message = `Nothing refers to the section "## ${section.key}", so it is never shown.`;
      section.at.error('world-orphaned-section', message, 'Use it in a phase or a transition, or remove it.');
    }
  }
}

const ENDS = ['resolved', 'failed'];

/** A state machine from the config, placed in the TypeScript file that it was written in. */
export interface CodedMachine {
  readonly id: string;
  readonly data: Data;
  /** Where the `narration()` at a path was called. */
  callAt(path: readonly (string | number)[]): Data | undefined;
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
  const narrations = new Narrations(files);

  function define(fields: Fields<Machine>, narrate: Parameters<typeof mapProse>[1]): Definition {
    noteFlags(fields, flags);
    return { data: fields.data, value: mapProse(fields.value, narrate) };
  }

  function codedDefinition({ data, callAt }: CodedMachine): Definition | undefined {
    const fields = readFields(data, encounters, filesOf);
    if (!fields) return undefined;
    return define(fields, (prose, path) =>
      typeof prose === 'string' ? prose : narrations.call(prose, callAt(path) ?? fields.data.at(...path)),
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
      narrations.section(file, typeof prose === 'string' ? prose : prose.key, data.at(...path)),
    );
    const hasFaultyMachine = coded.has(file.id) && !coded.get(file.id);
    return hasFaultyMachine ? [] : { file, encounter: merge(entry, written, coded.get(file.id)) };
  });
  for (const { file, encounter } of made) if (!encounter.sections) narrations.reportOrphans(file);
  return made.map(({ encounter }) => encounter);
}
