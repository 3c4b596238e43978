import type { z } from 'zod';
import type { WorldKind } from '../project/config/world.ts';
import { type Data, fold } from '../yaml/index.ts';
import { type Fields, readFields } from './fields.ts';
import { COMMON_KEYS, type WorldFile } from './file.ts';
import type { FilesByKind } from './folder.ts';
import type { Section } from './prose.ts';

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
