import { UsageError } from '../../diagnostics/errors.ts';
import { attempt } from '../../files/files.ts';
import { globsOf, nameBelow } from '../../game/files.ts';
import { StructureReader } from '../../game/reader.ts';
import type { Edit } from '../../markdown/page.ts';
import type { Project } from '../../project/project.ts';
import { fold } from '../../yaml/index.ts';
import type { MappingNode, Pair } from '../../yaml/node.ts';
import { type Revision, revisionOf, wholeFile } from '../change.ts';
import { Inserter } from '../rename/insert.ts';

/** Words are left bare where no reader of YAML could take them for anything else. */
export function printValue(value: unknown, isBlock = true): string {
  if (Array.isArray(value)) return `[${value.map((item) => printValue(item, false)).join(', ')}]`;
  if (typeof value !== 'string') return JSON.stringify(value);
  const isBare = (
    isBlock ? /^\p{L}[^:#\p{C}\u2028\u2029]*(?<!\s)$/u : /^\p{L}[\p{L}\p{N} ._-]*(?<! )$/u
  ).test(value);
  return isBare && !/^(?:null|true|false|yes|no|on|off)$/i.test(value) ? value : JSON.stringify(value);
}

export function printEntries(values: Iterable<readonly [string, unknown]>): string {
  return Array.from(values, ([key, value]) => `${printValue(key, false)}: ${printValue(value)}\n`).join('');
}

/** Every pair of nested mappings, by its dotted key. */
function* pairsIn({ entries }: MappingNode, prefix = ''): Generator<[string, Pair]> {
  for (const [name, pair] of entries) {
    yield [prefix + name, pair];
    if (pair.node.kind === 'mapping') yield* pairsIn(pair.node, `${prefix}${name}.`);
  }
}

/** Sets values by their dotted keys, and leaves the rest of a YAML or JSON text alone. */
export function settingEdits(
  file: string,
  text: string,
  root: MappingNode,
  values: ReadonlyMap<string, unknown>,
): Edit[] {
  const pairs = new Map(pairsIn(root));
  const edits: Edit[] = [];
  const added = new Map<string, unknown>();
  for (const [key, value] of values) {
    const pair = pairs.get(key);
    if (!pair || (pair.node.kind === 'mapping' && typeof value === 'string')) added.set(key, value);
    else {
      const colon = text.indexOf(':', pair.key.end) + 1;
      // An alias stands where its anchor does, so its own end is that of its line.
      const end =
        pair.node.offset < colon - 1
          ? colon + text.slice(colon).search(/[\r\n]|$/)
          : text.slice(0, pair.node.end).trimEnd().length;
      edits.push({ span: [colon, Math.max(colon, end)], text: ` ${JSON.stringify(value)}` });
    }
  }
  return [...edits, ...new Inserter(file, text).entries(root, Object.fromEntries(added))];
}

/** Puts strings into a language's file, which is made if there is none. */
export function stringsRevision(
  project: Project,
  locale: string,
  values: ReadonlyMap<string, string>,
): Revision {
  const { files, paths } = project;
  const isOwn = (file: string): boolean => fold(nameBelow(paths.strings, file)) === fold(locale);
  const file = files.glob(globsOf(project).strings).find(isOwn) ?? `${paths.strings}/${locale}.yaml`;
  const bytes = attempt(() => files.bytes(file));
  if (!bytes) return wholeFile(file, printEntries(values));
  const text = bytes.toString();
  const root = new StructureReader(files, ({ severity, line, message }) => {
    if (severity === 'error') throw new UsageError(`${file}:${line}: ${message}`, 'Mend that first.');
  }).data(file)?.node;
  if (root?.kind === 'mapping') return revisionOf(file, bytes, settingEdits(file, text, root, values));
  const entries = /\.json$/i.test(file)
    ? `${JSON.stringify(Object.fromEntries(values), undefined, 2)}\n`
    : printEntries(values);
  return wholeFile(file, text.replace(/(?<=[^\n])$/, '\n') + entries, bytes);
}
