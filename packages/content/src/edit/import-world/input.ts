import { resolve } from 'node:path';
import type { World } from '@waylore/runtime';
import { z } from 'zod';
import { ProjectFiles } from '../../files/files.ts';
import { isRecord, LIMITS } from '../../yaml/index.ts';
import { isPlainName } from './names.ts';

export type Path = readonly PropertyKey[];

/** As it would be written in JavaScript: `rooms["old well"].items[0]`. */
export function pathName(path: Path): string {
  const steps = path.map((step) =>
    /^[a-z_]\w*$/i.test(String(step)) ? `.${String(step)}` : `[${JSON.stringify(step)}]`,
  );
  return steps.join('').replace(/^\./, '') || 'The world';
}

/** The value of a JSON file, or what a module exports as `world` or as its default. */
export async function readInput(file: string): Promise<unknown> {
  if (/\.json$/i.test(file))
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(new ProjectFiles('.').bytes(file)));
  if (!/\.[cm]?[jt]s$/i.test(file)) throw new Error('it must be JSON, JavaScript or TypeScript');
  const { createJiti } = await import('jiti');
  const path = resolve(file);
  const jiti = createJiti(path, { fsCache: false, moduleCache: false, interopDefault: false });
  const exports = await jiti.import<{ world?: unknown; default?: unknown }>(path);
  return exports.world ?? exports.default ?? { ...exports };
}

function* notJson(value: unknown, path: Path, ancestors: readonly unknown[]): Generator<string> {
  if (ancestors.includes(value) || path.length > LIMITS.depth) {
    yield `${pathName(path.slice(0, 8))} holds itself, or is nested too deeply.`;
  } else if (Array.isArray(value) || isRecord(value)) {
    const entries = Array.isArray(value) ? value.entries() : Object.entries(value);
    for (const [key, item] of entries) yield* notJson(item, [...path, key], [...ancestors, value]);
  } else if (value != null && !['string', 'boolean'].includes(typeof value) && !Number.isFinite(value)) {
    const what = typeof value === 'number' ? value : `a ${Object(value).constructor?.name}`;
    yield `${pathName(path)} is ${what}, which frontmatter cannot hold.`;
  }
}

const sections = z.record(z.string(), z.string()).optional();
const prose = z.string();
const lock = z.object({
  requires: z.object({ item: z.string().optional(), flag: z.string().optional() }),
  narration: prose,
});
const phase = z.object({
  description: prose,
  transitions: z.array(z.object({ narration: prose.optional() })),
});

/** Only what printing relies on. The loader judges the rest, when the files are read back. */
const SHAPES = {
  rooms: z.object({
    descriptions: z.object({ firstVisit: prose, revisit: prose, examined: prose }),
    exits: z.record(z.string(), z.string().nullish()).optional(),
    lockedExits: z.record(z.string(), lock).optional(),
    sections,
  }),
  items: z.object({ long: prose, sections }),
  encounters: z.object({
    phases: z.record(z.string(), phase),
    onFailed: z.object({ narration: prose.optional() }).optional(),
    defaultWrongVerbNarration: prose.optional(),
    sections,
  }),
  endings: z.object({ narration: prose }),
};
const KIND_ENTRY = z.object({ body: prose, sections });
const entries = z.record(z.string(), z.unknown());
const kindName = z
  .string()
  .refine((name) => isPlainName(name) && !Object.hasOwn(SHAPES, name.toLowerCase()) && name !== 'game');
const TOP = z.object({
  rooms: entries,
  items: entries.optional(),
  encounters: entries.optional(),
  endings: entries.optional(),
  kinds: z.record(kindName, entries).optional(),
  sections,
});

function misshapen(shape: z.ZodType, value: unknown, path: Path): string[] {
  const issues = shape.safeParse(value).error?.issues ?? [];
  return issues.map((issue) => `${pathName([...path, ...issue.path])}: ${issue.message}.`);
}

/** A value as a world that can be printed, or the reasons why it is none. */
export function asWorld(value: unknown): World | string[] {
  const faults = [...notJson(value, [], []), ...misshapen(TOP, value, [])];
  if (faults.length > 0) return faults;
  // A round through JSON drops the keys that are `undefined`.
  const world: World = { items: {}, encounters: {}, endings: {}, ...JSON.parse(JSON.stringify(value)) };
  const each = (shape: z.ZodType, all: unknown, path: Path): string[] =>
    Object.entries(all as object).flatMap(([id, entry]) => misshapen(shape, entry, [...path, id]));
  const entryFaults = [
    ...Object.entries(SHAPES).flatMap(([kind, shape]) => each(shape, world[kind], [kind])),
    ...Object.entries(world.kinds ?? {}).flatMap(([kind, all]) => each(KIND_ENTRY, all, ['kinds', kind])),
  ];
  return entryFaults.length > 0 ? entryFaults : world;
}
