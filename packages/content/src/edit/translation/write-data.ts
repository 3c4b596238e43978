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
function printValue(value: unknown, isBlock = true): string {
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

/** A mapping and those inside it, the innermost first, each with the start of its dotted keys. */
function* mappingsIn(mapping: MappingNode, prefix = ''): Generator<[string, MappingNode]> {
  for (const [name, { key, node }] of mapping.entries) {
    if (node.kind === 'mapping' && node.offset > key.offset) yield* mappingsIn(node, `${prefix}${name}.`);
  }
  yield [prefix, mapping];
}

function valueEdit({ key, node }: Pair, text: string, printed: string): Edit {
  const colon = text.indexOf(':', key.end) + 1;
  // An alias stands where its anchor does, so its own end is that of its line.
  const end =
    node.offset < colon - 1
      ? colon + text.slice(colon).search(/[\r\n]|$/)
      : text.slice(0, node.end).trimEnd().length;
  return { span: [colon, Math.max(colon, end)], text: ` ${printed}` };
}

/** Sets values by their dotted keys, each as deep as mappings go, and leaves the rest of a YAML or JSON text alone. */
export function settingEdits(
  file: string,
  text: string,
  root: MappingNode,
  values: ReadonlyMap<string, unknown>,
): Edit[] {
  const mappings = [...mappingsIn(root)];
  const unset = new Map(values);
  const changed = mappings.flatMap(([prefix, mapping]) =>
    [...mapping.entries].flatMap(([name, pair]) => {
      const value = unset.get(prefix + name);
      if (value === undefined || (pair.node.kind === 'mapping' && typeof value === 'string')) return [];
      unset.delete(prefix + name);
      return valueEdit(pair, text, text[mapping.offset] === '{' ? JSON.stringify(value) : printValue(value));
    }),
  );
  const inserter = new Inserter(file, text);
  const added = mappings.flatMap(([prefix, mapping]) => {
    const own = [...unset].filter(
      ([key]) => key.startsWith(prefix) && !mapping.entries.has(key.slice(prefix.length)),
    );
    for (const [key] of own) unset.delete(key);
    return inserter.entries(
      mapping,
      Object.fromEntries(own.map(([key, value]) => [key.slice(prefix.length), value])),
    );
  });
  return [...changed, ...added];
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
