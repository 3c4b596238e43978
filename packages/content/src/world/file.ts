import { z } from 'zod';
import type { Report } from '../diagnostics/diagnostic.ts';
import { reasonOf } from '../diagnostics/errors.ts';
import { nameOf } from '../files/paths.ts';
import { type Skim, type Span, skimBody } from '../markdown/index.ts';
import { privateMarkOf } from '../markdown/private-mark.ts';
import { readFrontmatter } from '../yaml/frontmatter.ts';
import { Data, DataSource, fold, validate } from '../yaml/index.ts';

/** Prose as typed, without its comments and the blank lines around it. */
interface ProseBlock {
  readonly text: string;
  readonly at: Data;
}

export interface Section extends ProseBlock {
  readonly key: string;
}

export interface Prose {
  /** The whole body, headings and all. */
  readonly whole: string;
  /** What stands above the first section. */
  readonly opening: ProseBlock;
  readonly sections: ReadonlyMap<string, Section>;
  /** The same, by their keys without case or separators. */
  readonly looseSections: ReadonlyMap<string, Section>;
}

const isBlank = (line: string | undefined): boolean => line !== undefined && /^[ \t]*$/.test(line);

/** A comment is marked rather than cut at first, so that offsets hold. No text that was read has a lone `\r`. */
const GAP = '\r';

function markComments(text: string, comments: readonly Span[]): string {
  let marked = '';
  for (const [start, end] of comments) {
    marked += text.slice(marked.length, start);
    marked += GAP.repeat(Math.max(0, end - marked.length));
  }
  return marked + text.slice(marked.length);
}

/** A line that held only a comment goes with it, and so does the blank line that set it apart. */
function tidy(marked: string): string {
  const lines: string[] = [];
  let followsComment = false;
  for (const line of marked.split('\n')) {
    const rest = line.replaceAll(GAP, '');
    const isComment = rest !== line && isBlank(rest);
    if (!isComment && !(followsComment && isBlank(rest) && isBlank(lines.at(-1)))) lines.push(rest);
    followsComment = isComment;
  }
  const first = lines.findIndex((line) => !isBlank(line));
  return lines.slice(first, lines.findLastIndex((line) => !isBlank(line)) + 1).join('\n');
}

/** A body that is past a limit is reported, and taken as one comment so that none of it is used. */
async function skim(text: string, body: Data): Promise<Skim> {
  const start = body.node.offset;
  try {
    return await skimBody(text, start);
  } catch (error) {
    body.error('page-unreadable', reasonOf(error));
    return { headings: [], comments: [[start, text.length]] };
  }
}

/** Cuts the body of a file into its `## key` sections. `file` stands at the start of its text. */
async function readProse(file: Data, bodyStart: number): Promise<Prose> {
  const { text } = file.source;
  /** From an offset to the end of its line. */
  const at = (offset: number): Data => file.source.at(offset, offset + text.slice(offset).search(/$/m));
  const { headings, comments } = await skim(text, at(bodyStart));
  const [lastStart, lastEnd] = comments.at(-1) ?? [];
  if (lastStart !== undefined && /^(?:%%(?!.*%%$)|<!--(?!.*-->$))/s.test(text.slice(lastStart, lastEnd))) {
    const message = 'This comment is never closed, so the rest of the file is hidden.';
    at(lastStart).warn('comment-unclosed', message);
  }

  const marked = markComments(text, comments);
  const starts = headings.filter(({ depth }) => depth === 2);
  const sections = new Map<string, Section>();
  for (const [n, { text: key, span }] of starts.entries()) {
    const section = { key, text: tidy(marked.slice(span[1], starts[n + 1]?.span[0])), at: at(span[0]) };
    const first = sections.get(key);
    const message = `The section "## ${key}" is already on line ${first?.at.place.line}.`;
    if (first) section.at.error('world-duplicate-section', message);
    else sections.set(key, section);
  }
  const opening = marked.slice(bodyStart, starts[0]?.span[0]);
  return {
    whole: tidy(marked.slice(bodyStart)),
    opening: { text: tidy(opening), at: at(bodyStart + opening.search(/\S|$/)) },
    sections,
    looseSections: new Map([...sections.values()].map((section) => [fold(section.key), section])),
  };
}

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
  const name = nameOf(path);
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
    const hint = `To make it an entry, open it with "---", "id: ${name}", "---".`;
    start.source.report('note', start.node, 'world-note', message, hint);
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
