import { join, posix } from 'node:path';
import { FILE_START, type Position, type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import { reasonOf } from '../../diagnostics/errors.ts';
import { rangeLocator } from '../../diagnostics/position.ts';
import type { ProjectFiles } from '../../files/files.ts';
import { folderOf } from '../../files/paths.ts';
import { type DataNode, mapScalars, scalarAt } from '../../yaml/node.ts';
import type { SettingsFile } from '../project.ts';
import { asTable, asText, isTable, type Table } from '../values.ts';

/** The settings of `mkdocs.yml` or `zensical.toml`, which have one shape. */
export interface MkdocsDocument {
  readonly settings: Table;
  /** The file, then those that it inherits from. */
  readonly origins: readonly [SettingsFile, ...SettingsFile[]];
  /** The YAML tags that only Python could follow. */
  readonly tags: ReadonlySet<string>;
}

type Fail = (message: string, position?: Position, hint?: string) => void;

export async function readDocument(
  files: ProjectFiles,
  file: string,
  report: Report,
): Promise<MkdocsDocument> {
  const origins: SettingsFile[] = [];
  const tags = new Set<string>();

  async function read(file: string): Promise<unknown> {
    const fail: Fail = (message, position = FILE_START, hint) =>
      reporterAt({ file, ...position }, report).error('mkdocs-unreadable', message, hint);
    try {
      const text = tidy(files.utf8(file));
      origins.push({ file, text });
      const own = await (file.endsWith('.toml') ? parseToml(text, fail) : parseYaml(text, tags, fail));
      if (own && !isTable(own)) fail('This file is not a mapping of settings to values.');
      const inherited = asText(asTable(own).get('INHERIT'));
      if (inherited === undefined) return own;
      const parent = posix.join(folderOf(file), inherited.replaceAll('\\', '/'));
      if (!origins.some((origin) => join(files.dir, origin.file) === join(files.dir, parent))) {
        return merge(await read(parent), own);
      }
      fail(`"${inherited}" cannot be inherited: it inherits this file.`);
      return own;
    } catch (error) {
      fail(`This file cannot be read: ${reasonOf(error)}.`);
      return undefined;
    }
  }

  const settings = asTable(await read(file));
  const [own = { file, text: '' }, ...inherited] = origins;
  return { settings, origins: [own, ...inherited], tags };
}

/** A lone CR ends a line, and a no-break space from a web page separates as a space does. No offset moves. */
function tidy(text: string): string {
  return text
    .replace(/\r(?!\n)/g, '\n')
    .replace(/^[ \u00a0-]+|[:=]\u00a0/gm, (gap) => gap.replaceAll('\u00a0', ' '));
}

function merge(inherited: unknown, own: unknown): unknown {
  if (!isTable(inherited) || !isTable(own)) return own;
  const merged = new Map(asTable(inherited));
  for (const [key, value] of asTable(own)) merged.set(key, merge(merged.get(key), value));
  return Object.fromEntries(merged);
}

async function parseToml(text: string, fail: Fail): Promise<unknown> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    const document = parse(text);
    return document.project ?? document;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    fail(`${reasonOf(error)}.`, { line: error.line, column: error.column });
    return undefined;
  }
}

async function parseYaml(text: string, tags: Set<string>, fail: Fail): Promise<unknown> {
  const { readYaml } = await import('../../yaml/yaml.ts');
  const { documents, problems } = readYaml(text, { foreign: (tag, node) => withoutPython(tag, node, tags) });
  const [document, second] = documents;
  const problem =
    problems[0] ??
    (second && {
      ...second,
      message: 'This file holds a second YAML document.',
      hint: 'Remove the "---" above this.',
    });
  // Each scalar is the text that was typed, so that a title `1.10` stays one.
  if (!problem)
    return document && mapScalars(document, ({ bare, value }) => (value === null ? null : (bare ?? value)));
  fail(problem.message, rangeLocator(text)(problem.offset, problem.end), problem.hint);
  return undefined;
}

/** `!ENV [NAME, default]` gives its default, so that a build depends on the project's files alone. */
function withoutPython(typed: string, node: DataNode, tags: Set<string>): DataNode {
  const tag = /^!(?:ENV|relative)$|python\/\w+/.exec(typed)?.[0];
  if (tag !== undefined) tags.add(tag.startsWith('!') ? tag : `!!${tag}`);
  // What a Python object is made with is plain data.
  if (tag === undefined || tag === '!relative' || (tag === 'python/object' && node.kind === 'mapping'))
    return node;
  const hasDefault = tag === '!ENV' && node.kind === 'list' && node.items.length > 1;
  return (hasDefault && node.items.at(-1)) || scalarAt(node, null);
}
