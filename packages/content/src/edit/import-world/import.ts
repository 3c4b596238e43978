import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { World } from '@waylore/runtime';
import type { Report } from '../../diagnostics/diagnostic.ts';
import { reasonOf } from '../../diagnostics/errors.ts';
import { loadWorld } from '../../world/load.ts';
import type { Vault } from '../../world/vault.ts';
import { differences } from './differences.ts';
import { ANY_KIND, printWorld } from './print.ts';
import { asWorld, readSource } from './source.ts';

export interface Imported {
  /** Relative to the folder. Empty where there are refusals. */
  readonly written: readonly string[];
  readonly refusals: readonly string[];
}

const refuse = (refusals: readonly string[]): Imported => ({ written: [], refusals });

/** Reads the files back with the real loader, so that nothing is written that would not load as it was given. */
async function lossesIn(files: ReadonlyMap<string, Buffer>, world: World): Promise<string[]> {
  const vault: Vault = { folder: '', paths: [...files.keys()], text: (path) => files.get(path)?.toString() };
  const kinds = Object.fromEntries(Object.keys(world.kinds ?? {}).map((name) => [name, ANY_KIND]));
  const errors: string[] = [];
  const report: Report = ({ severity, file, message, hint }) => {
    if (severity === 'error') errors.push(`${file} would not load: ${message}${hint ? ` ${hint}` : ''}`);
  };
  const loaded = await loadWorld(vault, { kinds, machines: [], setFlags: [] }, report);
  return [...differences(world, loaded.world), ...errors];
}

function writeAll(files: ReadonlyMap<string, Buffer>, out: string): Imported {
  const written: string[] = [];
  try {
    const existing = [...files.keys()].filter((path) =>
      lstatSync(join(out, path), { throwIfNoEntry: false }),
    );
    if (existing.length > 0) return refuse(existing.map((path) => `${join(out, path)} already exists.`));
    for (const [path, bytes] of files) {
      mkdirSync(dirname(join(out, path)), { recursive: true });
      writeFileSync(join(out, path), bytes, { flag: 'wx' });
      written.push(path);
    }
    return { written, refusals: [] };
  } catch (error) {
    for (const path of written) rmSync(join(out, path));
    return refuse([`${out} cannot be written: ${reasonOf(error)}.`]);
  }
}

/** Turns a world object, in a JSON file or a module, into a vault. It writes all of it or none, over nothing. */
export async function importWorld(file: string, out: string): Promise<Imported> {
  const world = await readSource(file).then(asWorld, (error) => [
    `${file} cannot be read: ${reasonOf(error)}.`,
  ]);
  if (Array.isArray(world)) return refuse(world);
  const files = new Map(Array.from(printWorld(world), ([path, text]) => [path, Buffer.from(text)]));
  const losses = await lossesIn(files, world);
  return losses.length > 0 ? refuse(losses) : writeAll(files, out);
}
