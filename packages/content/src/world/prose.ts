import { reasonOf } from '../diagnostics/errors.ts';
import { LIMITS, type Skim, type Span, skimBody } from '../markdown/index.ts';
import { type Data, fold } from '../yaml/index.ts';

/** Prose as typed, without its comments and the blank lines around it. */
export interface ProseBlock {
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
  const refuse = (message: string): Skim => {
    body.error('page-unreadable', message);
    return { headings: [], comments: [[start, text.length]] };
  };
  if (text.length > LIMITS.pageSize) {
    return refuse(`This file has more than ${LIMITS.pageSize.toLocaleString('en')} characters.`);
  }
  return skimBody(text, start).catch((error: unknown) => refuse(reasonOf(error)));
}

/** Cuts the body of a file into its `## key` sections. `file` stands at the start of its text. */
export async function readProse(file: Data, bodyStart: number): Promise<Prose> {
  const { text } = file.source;
  /** From an offset to the end of its line. */
  const at = (offset: number): Data => file.source.at(offset, offset + text.slice(offset).search(/$/m));
  const { headings, comments } = await skim(text, at(bodyStart));
  const [lastStart, lastEnd] = comments.at(-1) ?? [];
  if (lastStart !== undefined && /^(?:%%(?!.*%%$)|<!--(?!.*-->$))/s.test(text.slice(lastStart, lastEnd))) {
    at(lastStart).warn(
      'comment-unclosed',
      'This comment is never closed, so the rest of the file is hidden.',
    );
  }

  const marked = markComments(text, comments);
  const starts = headings.filter(({ depth }) => depth === 2);
  const sections = new Map<string, Section>();
  for (const [n, { text: key, span }] of starts.entries()) {
    const section = { key, text: tidy(marked.slice(span[1], starts[n + 1]?.span[0])), at: at(span[0]) };
    const first = sections.get(key);
    if (!first) sections.set(key, section);
    else
      section.at.error(
        'world-duplicate-section',
        `The section "## ${key}" is already on line ${first.at.place.line}.`,
      );
  }
  const opening = marked.slice(bodyStart, starts[0]?.span[0]);
  return {
    whole: tidy(marked.slice(bodyStart)),
    opening: { text: tidy(opening), at: at(bodyStart + opening.search(/\S|$/)) },
    sections,
    looseSections: new Map([...sections.values()].map((section) => [fold(section.key), section])),
  };
}
