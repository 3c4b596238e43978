import { join, resolve } from 'node:path';
import type { World } from '@waylore/runtime';
import type { Report } from '../../diagnostics/diagnostic.ts';
import { reasonOf, UsageError } from '../../diagnostics/errors.ts';
import { ProjectFiles } from '../../files/files.ts';
import { makeFolder } from '../../files/write.ts';
import type { WorldFolder } from '../../world/folder.ts';
import { loadWorld } from '../../world/load.ts';
import { isRecord } from '../../yaml/index.ts';
import { wholeFile } from '../change.ts';
import { transact } from '../transaction.ts';
import { asWorld, type Path, pathName, readInput } from './input.ts';
import { ANY_KIND, printWorld } from './print.ts';

/** Why a text comes back changed. The first that matches is given. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/\r/, 'it holds a carriage return, and line ends are read as plain newlines'],
  [/^[ \t]*\n|\n[ \t]*$|^[ \t]+$/, 'it opens or closes with a blank line, which belongs to no section'],
  [/%%|<!--/, 'part of it would be read as a comment'],
  [/^ {0,3}##(\s|$)/m, 'a line of it would start a new section'],
  [/^\s*\[\[.*\]\]\s*$/s, 'it would be read as a wikilink'],
  [/^ {0,3}(```|~~~|<)/m, 'it leaves a fence or an HTML block open'],
];

function shown(value: unknown): string {
  const json = JSON.stringify(value) ?? 'nothing';
  return json.length > 60 ? `${json.slice(0, 60)}…` : json;
}

function isNothing(value: unknown): boolean {
  return value === null || (isRecord(value) && Object.keys(value).length === 0);
}

/** Each part of `given` that `loaded` lacks or has otherwise. `loaded` may have defaults beyond it. */
export function* differences(given: unknown, loaded: unknown, path: Path = []): Generator<string> {
  if (isRecord(given) && isRecord(loaded)) {
    for (const [key, item] of Object.entries(given)) {
      yield* differences(item, Object.hasOwn(loaded, key) ? loaded[key] : undefined, [...path, key]);
    }
  } else if (Array.isArray(given) && Array.isArray(loaded) && given.length === loaded.length) {
    for (const [index, item] of given.entries()) yield* differences(item, loaded[index], [...path, index]);
  } else if (given !== loaded && !(loaded === undefined && isNothing(given))) {
    const cause =
      typeof given === 'string' ? CAUSES.find(([pattern]) => pattern.test(given))?.[1] : undefined;
    yield `${pathName(path)} cannot be written as Markdown: ${cause ?? `it would load as ${shown(loaded)}`}.`;
  }
}

export interface Imported {
  /** Relative to the folder. Empty where there are refusals. */
  readonly written: readonly string[];
  readonly refusals: readonly string[];
}

const refuse = (refusals: readonly string[]): Imported => ({ written: [], refusals });

/** Reads the files back with the real loader, so that nothing is written that would not load as it was given. */
async function lossesIn(files: ReadonlyMap<string, Buffer>, world: World): Promise<string[]> {
  const vault: WorldFolder = {
    folder: '',
    paths: [...files.keys()],
    text: (path) => files.get(path)?.toString(),
  };
  const kinds = Object.fromEntries(Object.keys(world.kinds ?? {}).map((name) => [name, ANY_KIND]));
  const errors: string[] = [];
  const report: Report = ({ severity, file, message, hint }) => {
    if (severity === 'error') errors.push(`${file} would not load: ${message}${hint ? ` ${hint}` : ''}`);
  };
  const loaded = await loadWorld(vault, { kinds, machines: [], setFlags: [] }, report);
  return [...differences(world, loaded.world), ...errors];
}

async function writeAll(files: ReadonlyMap<string, Buffer>, out: string): Promise<Imported> {
  const folder = new ProjectFiles(out);
  let existing: string[] = [];
  try {
    makeFolder(resolve(out));
    const { revisions: made } = await transact(out, () => {
      existing = [...files.keys()].filter((path) => folder.kind(path) !== undefined);
      const revisions = [...files].map(([path, bytes]) => wholeFile(path, bytes.toString()));
      return { revisions: existing.length > 0 ? [] : revisions };
    });
    return {
      written: made.map(({ file }) => file),
      refusals: existing.map((path) => `${join(out, path)} already exists.`),
    };
  } catch (error) {
    return refuse([
      error instanceof UsageError ? error.message : `${out} cannot be written: ${reasonOf(error)}.`,
    ]);
  }
}

/** Turns a world object, in a JSON file or a module, into a vault. It writes all of it or none, over nothing. */
export async function importWorld(file: string, out: string): Promise<Imported> {
  const world = await readInput(file).then(asWorld, (error) => [
    `${file} cannot be read: ${reasonOf(error)}.`,
  ]);
  if (Array.isArray(world)) return refuse(world);
  const files = new Map(Array.from(printWorld(world), ([path, text]) => [path, Buffer.from(text)]));
  const losses = await lossesIn(files, world);
  return losses.length > 0 ? refuse(losses) : writeAll(files, out);
}
