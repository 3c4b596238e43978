import { isDeepStrictEqual } from 'node:util';
import type { WorldEncounter } from '@waylore/runtime';
import { suggestOrList } from '../../game/suggestions.ts';
import type { Data } from '../../yaml/index.ts';
import type { Catalogs } from '../catalog.ts';
import { type Entry, otherSections, warnOfStrayProse } from '../entries.ts';
import { type Fields, readFields } from '../fields.ts';
import type { Flags } from '../flags.ts';
import { snakeCase } from '../near-misses.ts';
import { encounters, type Machine, mapProse, noteFlags, transitionsIn } from './machine.ts';
import { Narrations } from './narrator.ts';

const ENDS = ['resolved', 'failed'];

/** A state machine from the config, placed in the TypeScript file that it was written in. */
export interface CodedMachine {
  readonly id: string;
  readonly data: Data;
  /** Where the `narration()` at a path was called. */
  callAt(path: readonly (string | number)[]): Data | undefined;
}

/** One of the two places that an encounter is defined in, with its prose filled in. */
interface Half {
  readonly data: Data;
  readonly value: Partial<WorldEncounter>;
}

function checkPhases(halves: readonly Half[], phases: WorldEncounter['phases']): void {
  const check = (at: Data, ends: readonly string[]): void => {
    const name = at.value;
    if (typeof name !== 'string' || Object.hasOwn(phases, name) || ends.includes(name)) return;
    const hint = suggestOrList(name, new Set([...Object.keys(phases), ...ends]));
    at.error('world-unknown-phase', `This encounter has no phase "${name}".`, hint);
  };
  for (const { data } of halves) {
    check(data.at('initialPhase'), []);
    for (const transition of transitionsIn(data)) check(transition.at('to'), ENDS);
  }
}

function checkAgreement(written: Half, coded: Half): void {
  const show = (value: unknown): string => (typeof value === 'string' ? `"${value}"` : 'something else');
  for (const [key, value] of Object.entries(written.value)) {
    if (!Object.hasOwn(coded.value, key) || isDeepStrictEqual(value, coded.value[key])) continue;
    const { file, line } = coded.data.at(key).place;
    const here = typeof value === 'string' ? `is "${value}"` : 'is given';
    const message = `${snakeCase(key)} ${here} here, but ${file}:${line} has ${show(coded.value[key])}.`;
    written.data.at(key).error('world-machine-mismatch', message, 'Make them agree, or keep only one.');
  }
}

function merge({ file }: Entry<Machine>, written: Half, coded: Half | undefined): WorldEncounter {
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
  entries: readonly Entry<Machine>[],
  machines: readonly CodedMachine[],
  catalogs: Catalogs,
  flags: Flags,
): WorldEncounter[] {
  const catalog = catalogs('encounters');
  const narrations = new Narrations(catalog);

  function half(fields: Fields<Machine>, narrate: Parameters<typeof mapProse>[1]): Half {
    noteFlags(fields, flags);
    return { data: fields.data, value: mapProse(fields.value, narrate) };
  }

  function codedHalf({ data, callAt }: CodedMachine): Half | undefined {
    const fields = readFields(data, encounters, catalogs);
    if (!fields) return undefined;
    return half(fields, (prose, path) =>
      typeof prose === 'string' ? prose : narrations.call(prose, callAt(path) ?? fields.data.at(...path)),
    );
  }

  const coded = new Map(
    machines.map((machine) => [
      catalog.resolve(machine.id, 'world.encounters', machine.data.key),
      codedHalf(machine),
    ]),
  );
  const made = entries.flatMap((entry) => {
    const { file, data } = entry;
    warnOfStrayProse(file);
    const written = half(entry, (prose, path) =>
      narrations.section(file, typeof prose === 'string' ? prose : prose.key, data.at(...path)),
    );
    const hasFaultyMachine = coded.has(file.id) && !coded.get(file.id);
    return hasFaultyMachine ? [] : { file, encounter: merge(entry, written, coded.get(file.id)) };
  });
  for (const { file, encounter } of made) if (!encounter.sections) narrations.reportOrphans(file);
  return made.map(({ encounter }) => encounter);
}
