import { z } from 'zod';
import type { Report } from '../diagnostics/diagnostic.ts';
import { privateMarkOf } from '../markdown/private-mark.ts';
import { readFrontmatter } from '../yaml/frontmatter.ts';
import { Data, DataSource, validate } from '../yaml/index.ts';
import { type Prose, readProse } from './prose.ts';
import { lastSegment } from './wikilinks.ts';

/** One Markdown file of a kind. */
export interface WorldFile {
  /** Its `id`, else its name. */
  readonly id: string;
  readonly previousIds: readonly string[];
  /** In the vault, without the extension. */
  readonly path: string;
  readonly name: string;
  /** Where to report a fault of the file as a whole. */
  readonly at: Data;
  /** Absent, with the fault reported, where the file cannot be understood. */
  readonly frontmatter?: Data;
  readonly prose: Prose;
}

/** A file in a kind's folder that is no entry. */
export interface PassedOver {
  readonly names: readonly string[];
  readonly reason: string;
}

/** The keys that every kind has. */
export const COMMON_KEYS = {
  id: z.string().min(1).optional(),
  previousIds: z.array(z.string()).optional(),
  draft: z.boolean().optional(),
  publish: z.boolean().optional(),
};

const common = z.looseObject(COMMON_KEYS);

export async function readWorldFile(
  saved: string,
  { file, path }: { readonly file: string; readonly path: string },
  report: Report,
): Promise<WorldFile | PassedOver> {
  const text = saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const name = lastSegment(path);
  const start = new DataSource(text, file, report).at(0, text.search(/$/m));
  const head = readFrontmatter(text);
  const { root, bodyStart, faults } = head;
  // An entry is structure, so frontmatter that cannot be read is an error even without an `id`.
  const unreadable = faults.find(({ code }) => code === 'frontmatter-unreadable');
  const mark = unreadable ? undefined : privateMarkOf(text, head);
  if (mark?.isPrivate) {
    for (const fault of mark.faults) report({ ...fault, file });
    const names = [name, String(head.data.id ?? name)];
    return { names, reason: `${file} is a draft, so it is no part of the world.` };
  }
  if (bodyStart === 0 && faults.length === 0) {
    const message = 'This file has no frontmatter, so it is passed over as a note.';
    start.source.report(
      'note',
      start.node,
      'world-note',
      message,
      `To make it an entry, open it with "---", "id: ${name}", "---".`,
    );
    return { names: [name], reason: `${file} has no frontmatter, so it is a note.` };
  }

  if (unreadable) report({ ...unreadable, file, severity: 'error' });
  const frontmatter = root && new Data(root, start.source);
  const keys = frontmatter && validate(common, frontmatter);
  const id = keys?.value.id ?? name;

  for (const { fix, ...fault } of unreadable ? [] : faults)
    report({ ...fault, file, ...(fix && { hint: `Write ${fix.text.trim()}.` }) });
  const prose = await readProse(start, bodyStart);
  const previousIds = keys?.value.previousIds ?? [];
  return {
    id,
    previousIds,
    path,
    name,
    at: keys?.data.at('id') ?? start,
    frontmatter: keys && frontmatter,
    prose,
  };
}
