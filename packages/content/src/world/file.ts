import { z } from 'zod';
import type { Report } from '../diagnostics/diagnostic.ts';
import { type Fault, readFrontmatter } from '../markdown/index.ts';
import { Data, parseData, Source, validate } from '../yaml/index.ts';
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

/** Frontmatter as it was meant. Mending adds no line, so faults keep their places. */
function mended(frontmatter: string, faults: readonly Fault[]): string {
  const fixes = faults.flatMap(({ fix }) => fix ?? []);
  return fixes
    .reduceRight(
      (text, { span, text: fix }) => text.slice(0, span[0]) + fix + text.slice(span[1]),
      frontmatter,
    )
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

export async function readWorldFile(
  saved: string,
  { file, path }: { readonly file: string; readonly path: string },
  report: Report,
): Promise<WorldFile | PassedOver> {
  const text = saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const name = lastSegment(path);
  const start = new Data({ kind: 'scalar', offset: 0, value: undefined }, new Source(text, { file }, report));
  const { bodyStart, faults } = readFrontmatter(text);
  if (bodyStart === 0 && faults.length === 0) {
    const message = 'This file has no frontmatter, so it is passed over as a note.';
    start.source.report(
      'note',
      0,
      'world-note',
      message,
      `To make it an entry, open it with "---", "id: ${name}", "---".`,
    );
    return { names: [name], reason: `${file} has no frontmatter, so it is a note.` };
  }

  // An entry is structure, so frontmatter that cannot be read is an error even without an `id`.
  const unreadable = faults.find(({ fix }) => !fix);
  if (unreadable) report({ ...unreadable, file, severity: 'error' });
  const yaml = mended(text.slice(0, bodyStart), faults);
  const frontmatter = unreadable ? undefined : await parseData(yaml, { file, format: 'yaml' }, report);
  const keys = frontmatter && validate(common, frontmatter);
  const id = keys?.value.id ?? name;
  if (keys?.value.draft === true || keys?.value.publish === false) {
    return { names: [name, id], reason: `${file} is a draft, so it is no part of the world.` };
  }

  for (const { fix, ...fault } of faults)
    if (fix) report({ ...fault, file, hint: `Write ${fix.text.trim()}.` });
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
