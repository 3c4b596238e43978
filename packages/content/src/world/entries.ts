import { distance } from 'fastest-levenshtein';
import type { core, z } from 'zod';
import { nearest } from '../diagnostics/suggest.ts';
import { nameOf } from '../files/paths.ts';
import type { WorldKind } from '../project/config/world.ts';
import { asText, type Data, type DataNode, definitionOf, fold, isEmpty, validate } from '../yaml/index.ts';
import { COMMON_KEYS, type Section, type WorldFile } from './file.ts';
import { type FilesByKind, linkTarget } from './folder.ts';

export interface Fields<Value> {
  readonly value: Value;
  /** Under the schema's own keys, to report further faults at. */
  readonly data: Data;
  /** Whether the value at a place was written as a wikilink. */
  isLink(at: Data): boolean;
}

/** The kind that the key at `path` refers to, if any. */
export function kindAt(
  path: readonly string[],
  references: WorldKind['references'] = {},
): string | undefined {
  const folded = path.map(fold);
  return Object.entries(references).find(([pattern]) => {
    const steps = pattern.split('.');
    return steps.length === path.length && steps.every((step, n) => step === '*' || fold(step) === folded[n]);
  })?.[1];
}

/** Turns references into IDs and strips other wikilinks, then checks the result against the kind's schema. */
export function readFields<Schema extends z.ZodObject>(
  input: Data,
  { schema, references }: WorldKind<Schema>,
  filesOf: FilesByKind,
): Fields<z.output<Schema>> | undefined {
  const linkOffsets = new Set<number>();

  function link(data: Data, path: readonly string[]): DataNode {
    const { node } = data;
    const typed = node.kind === 'scalar' ? asText(node) : undefined;
    if (typed !== undefined) return linkText(typed, data, path);
    if (node.kind === 'list') {
      const items = data.items.map((item) => link(item, path));
      return { ...node, items: kindAt(path, references) ? items.filter((item) => !isEmpty(item)) : items };
    }
    if (node.kind === 'scalar') return node;
    const entries = Array.from(
      node.entries,
      ([key, entry]) => [key, { ...entry, node: link(data.at(key), [...path, key]) }] as const,
    );
    return { ...node, entries: new Map(entries) };
  }

  function linkText(typed: string, data: Data, path: readonly string[]): DataNode {
    const { offset, end } = data.node;
    const target = linkTarget(typed);
    const kind = kindAt(path, references);
    if (target !== undefined) linkOffsets.add(offset);
    if (kind === undefined) {
      return target === undefined ? data.node : { kind: 'scalar', offset, end, value: nameOf(target) };
    }
    if (target === undefined && typed.includes(',') && !filesOf(kind).find(typed)) {
      const names = typed.split(',').map((name) => linkText(name.trim(), data, path));
      return { kind: 'list', offset, end, items: names.filter((name) => !isEmpty(name)) };
    }
    // Obsidian leaves an empty text where a link was removed from a property.
    const value = typed === '' ? null : filesOf(kind).resolve(typed, path.at(-1) ?? '', data);
    return { kind: 'scalar', offset, end, value };
  }

  const linked = input.as(link(input, []));
  const isLink = (at: Data): boolean => linkOffsets.has(at.node.offset);
  warnOfNearMisses(linked, schema, isLink);
  const validated = validate(schema, linked);
  return validated && { ...validated, isLink };
}

/** Up to this length, two edits turn one ordinary word into another: `size` is no slip for `safe`. */
const SHORT = 7;

export function snakeCase(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function isSlip(typed: string, meant: string): boolean {
  const letters = (word: string): string => [...word].sort().join('');
  return distance(typed, meant) <= (meant.length <= SHORT ? 1 : 2) || letters(typed) === letters(meant);
}

/** The known key that an unknown one was meant to be. Both are folded. */
function meantBy(typed: string, isLink: boolean, known: string[], given: Set<string>): string | undefined {
  const near = nearest(typed, known);
  if (near !== undefined && isSlip(typed, near) && (isLink || !given.has(near))) return near;
  // A link under a known key that was written out in full: `exit_north`.
  return isLink ? known.findLast((key) => key.length > 4 && typed.startsWith(key)) : undefined;
}

/** A schema that keeps unknown keys cannot refuse a slip, so this reports the ones that look like it. */
function warnOfNearMisses(data: Data, schema: core.$ZodType, isLink: (at: Data) => boolean): void {
  const def = definitionOf(schema);
  if (def.type === 'array') for (const item of data.items) warnOfNearMisses(item, def.element, isLink);
  if (def.type === 'record')
    for (const [, item] of data.entries) warnOfNearMisses(item, def.valueType, isLink);
  if (def.type !== 'object') return;
  const keepsUnknownKeys = def.catchall !== undefined && definitionOf(def.catchall).type !== 'never';
  const known = new Map(Object.entries(def.shape).map((field) => [fold(field[0]), field]));
  const given = new Set(data.entries.flatMap(([key, item]) => (item.value === null ? [] : fold(key))));
  for (const [typed, item] of data.entries) {
    const field = known.get(fold(typed));
    if (field) warnOfNearMisses(item, field[1], isLink);
    if (field || !keepsUnknownKeys) continue;
    const [key] = known.get(meantBy(fold(typed), isLink(item), [...known.keys()], given) ?? '') ?? [];
    if (key === undefined) continue;
    const hint = `Did you mean "${/[a-z][A-Z]/.test(typed) ? key : snakeCase(key)}"?`;
    const message = `The key "${typed}" means nothing to Waylore, and is kept as data.`;
    item.key.warn('world-near-miss', message, hint);
  }
}

export interface Kind<Schema extends z.ZodObject = z.ZodObject> extends WorldKind<Schema> {
  /** The keys of a compiled entry that are not taken from its frontmatter. */
  readonly reserved: readonly string[];
}

/** A file whose frontmatter fits its kind. */
export interface CheckedFile<Value> extends Fields<Value> {
  readonly file: WorldFile;
}

export type CheckedFileOf<Of extends WorldKind> = CheckedFile<z.output<Of['schema']>>;

/** By its key as typed, else whatever its case and separators: `## First visit` is `first-visit`. */
export function findSection({ prose }: WorldFile, key: string): Section | undefined {
  return prose.sections.get(key) ?? prose.looseSections.get(fold(key));
}

/** A file's sections as prose by key, but for those that were taken. Nothing where none remains. */
export function otherSections(
  file: WorldFile,
  taken: readonly string[] = [],
): { sections?: Record<string, string> } {
  const used = new Set(taken.map((key) => findSection(file, key)));
  const rest = [...file.prose.sections.values()].filter((section) => !used.has(section));
  return rest.length > 0 ? { sections: Object.fromEntries(rest.map(({ key, text }) => [key, text])) } : {};
}

/** For a kind that shows only its sections. A title is there for Obsidian's sake, and is no loss. */
export function warnOfStrayProse({ prose }: WorldFile): void {
  if (/^(# .*)?$/.test(prose.opening.text.trim())) return;
  const hint = 'Move it under a "## key" heading, or make it a %% comment %%.';
  prose.opening.at.warn('world-stray-prose', 'This prose is in no section, so it is never shown.', hint);
}

/** Reports the keys that would be overwritten by what the compiler makes of a file. */
function hasReservedKeys(frontmatter: Data, reserved: readonly string[]): boolean {
  const taken = frontmatter.entries.filter(([key]) => reserved.includes(key));
  for (const [key, value] of taken) {
    const message = `"${key}" cannot be given in frontmatter, since Waylore makes it from the rest of the file.`;
    value.key.error('world-reserved-key', message, 'Remove the key, or give it another name.');
  }
  return taken.length > 0;
}

function requireSections(file: WorldFile, keys: readonly string[]): void {
  for (const key of keys.filter((each) => !findSection(file, each))) {
    const found = [...file.prose.sections.keys()].join(', ');
    const hint = found ? `Its sections are: ${found}.` : `Add a line "## ${key}", with the prose below it.`;
    file.prose.opening.at.error('world-missing-section', `Missing required section "## ${key}".`, hint);
  }
}

/** The one way in for every kind, built in or a project's own: references, schema and required sections. */
export function readEntries<Schema extends z.ZodObject>(
  name: string,
  kind: Kind<Schema>,
  filesOf: FilesByKind,
): CheckedFile<z.output<Schema>>[] {
  const common = Object.entries(COMMON_KEYS).filter(([key]) => !Object.hasOwn(kind.schema.shape, key));
  const known = kind.schema.safeExtend(Object.fromEntries(common));
  const schema = (known.def.catchall ? known : known.loose()) as Schema;
  return [...filesOf(name).files.values()].flatMap((file) => {
    if (!file.frontmatter) return [];
    requireSections(file, kind.sections ?? []);
    if (hasReservedKeys(file.frontmatter, kind.reserved)) return [];
    const fields = readFields(file.frontmatter, { ...kind, schema }, filesOf);
    return fields ? { ...fields, file } : [];
  });
}
