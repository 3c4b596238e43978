import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Place, Report } from '../diagnostics/diagnostic.ts';
import { attempt, type ProjectFiles } from '../files/files.ts';
import type { WorldSettings } from '../project/config/world.ts';
import { type Data, isRecord, valueData } from '../yaml/index.ts';
import type { FilesByKind } from './folder.ts';
import type { CodedMachine } from './kinds/encounters.ts';
import type { GameEffects } from './reach/outline.ts';

/** Where a project's config is, so that faults in what it says of the world are reported there. */
export interface ConfigFile {
  readonly files: ProjectFiles;
  readonly file: string;
  readonly report: Report;
}

const FIRST_FRAME = /^\s*at (?:.*? \()?(.+?):(\d+):\d+\)?$/m;

type Call = Omit<Place, 'column'>;

/** Where in the project a `narration()` was called. Undefined for any other value. */
function callOf(value: unknown, dir: string): Call | undefined {
  if (!isRecord(value) || value.kind !== 'narration') return undefined;
  const [, location, line] = FIRST_FRAME.exec(String(value.stack)) ?? [];
  const path = location?.startsWith('file:') ? fileURLToPath(location) : location;
  if (path === undefined || !isAbsolute(path)) return undefined;
  return { file: relative(dir, path).replaceAll(sep, '/'), line: Number(line) };
}

function valueAt(value: unknown, path: readonly (string | number)[]): unknown {
  return path.reduce((holder, step) => (holder as Record<string, unknown> | undefined)?.[step], value);
}

function firstCall(machine: unknown, dir: string): Call | undefined {
  const phases = valueAt(machine, ['phases']);
  return isRecord(phases) ? callOf(valueAt(Object.values(phases), [0, 'description']), dir) : undefined;
}

function dataAtCall(data: Data, line: number): Data {
  const lines = data.source.text.split('\n', line);
  const call = /narration\([^)]*\)?/.exec(lines.pop() ?? '');
  const offset = lines.reduce((sum, each) => sum + each.length + 1, call?.index ?? 0);
  return data.source.at(offset, offset + (call?.[0].length ?? 0));
}

function placed(value: unknown, file: string, { files, report }: ConfigFile): Data {
  return valueData(value, { file, text: attempt(() => files.text(file)) ?? '' }, report);
}

/** Places each machine in the file that calls `narration()` for it, and failing that in the config. */
export function placeMachines(machines: WorldSettings['encounters'], config: ConfigFile): CodedMachine[] {
  return Object.entries(machines).map(([id, machine]) => {
    const file = firstCall(machine, config.files.dir)?.file ?? config.file;
    const data = placed({ [id]: machine }, file, config).at(id);
    const callAt: CodedMachine['callAt'] = (path) => {
      const call = callOf(valueAt(machine, path), config.files.dir);
      return call?.file === file ? dataAtCall(data, call.line) : undefined;
    };
    return { id, data, callAt };
  });
}

/** The entries that the config says the game's own code deals with, each checked. */
export function configuredIds(
  { rooms, items, endings }: WorldSettings,
  filesOf: FilesByKind,
  config: ConfigFile,
): Omit<GameEffects, 'flags'> {
  const data = placed({ world: { rooms, items, endings } }, config.file, config).at('world');
  const idsOf = (kind: string): string[] =>
    data.at(kind).items.map((at) => filesOf(kind).resolve(String(at.value), `world.${kind}`, at));
  return { rooms: idsOf('rooms'), items: idsOf('items'), endings: idsOf('endings') };
}
