import { type MappedText, type Rewrite, replacing } from '../../diagnostics/mapped-text.ts';
import { rangeLocator } from '../../diagnostics/position.ts';
import { commentsIn } from '../../yaml/comments.ts';
import type { ParseContext } from '../context.ts';
import { LIMITS, pastLimit, tooDeep } from '../limits.ts';
import type { Span } from '../page.ts';
import { bodySource } from '../parser/masks.ts';

const SCISSORS = '-{1,9}8<-{1,9}';
const DIRECTIVE = new RegExp(
  String.raw`^([ \t>]*)(?:;(;*${SCISSORS}.*)|${SCISSORS}[ \t]+(["'])(.+)\3|${SCISSORS}[ \t]*\n((?:(?!.*8<).*\n){1,200})\1${SCISSORS})[ \t]*$`,
  'dgm',
);
/** One line of what a directive names, without indent or the marks of quotes. */
const NAME = /[^\s>](?:.*\S)?/g;
const SECTION_MARK = new RegExp(String.raw`${SCISSORS}[ \t]+\[ ?(start|end) ?: ?([\w-]+) ?\]`);

/** In any other file, the marks of a comment are as likely code. */
const PROSE_FILE = /^[^.]*$|\.(?:mdx?|markdown|txt|html?)$/i;

/** Whether some lines hold a part of a comment without the whole, so that it would no longer be one. */
function cutsComment(text: string, selected: readonly number[]): boolean {
  const chosen = new Set(selected);
  const locate = rangeLocator(text);
  return commentsIn(text).some(({ offset, end }) => {
    const first = locate(offset, end).line - 1;
    const lines = text.slice(offset, end).split('\n');
    const isShown = lines.map((line, index) => chosen.has(first + index) && !SECTION_MARK.test(line));
    return isShown.includes(true) && !(isShown[0] && isShown.at(-1));
  });
}

/** The indexes of the lines that `file:4:9`, `file:1:3,7:9` or `file:section` asks for. */
function select(lines: readonly string[], part: string): number[] | undefined {
  const indexes = [...lines.keys()];
  if (/^[-\d:,]+$/.test(part)) {
    const index = (line: number): number => (line > 0 ? line - 1 : line);
    return part.split(',').flatMap((range) => {
      const [first = 0, last = 0] = range.split(':').map(Number);
      return indexes.slice(index(first), last < 0 ? last + 1 || undefined : last || undefined);
    });
  }
  const find = (end: string): number =>
    lines.findIndex((line) => SECTION_MARK.exec(line)?.slice(1).join() === `${end},${part}`);
  const [start, end] = [find('start'), find('end')];
  return start < 0 ? undefined : indexes.slice(start + 1, end < 0 ? undefined : end);
}

/** Puts in the files that `--8<-- "file"` names, in code as well, and those that every page ends with. */
export function expandSnippets(source: MappedText, context: ParseContext): MappedText {
  let count = 0;
  let size = 0;

  /** `within` lists the snippets being included, the first of which the page asks for at `outer`. */
  function rewritesIn(source: MappedText, within: readonly string[], outer?: Span): Rewrite[] {
    if (!source.text.includes('8<')) return [];
    return Array.from(
      source.text.matchAll(DIRECTIVE),
      ({ 0: found, 1: lead = '', 2: escaped, 4: one, 5: many, index, indices }) => {
        const [listStart = 0] = indices?.[4] ?? indices?.[5] ?? [];
        const included = Array.from((one ?? many ?? '').matchAll(NAME))
          .filter(([name]) => !name.startsWith(';'))
          .map(({ 0: name, index: offset }) => {
            const start = listStart + offset;
            const at = outer ?? source.extent(start, start + name.replace(/:.*/, '').length);
            return textOf(name, within, at);
          });
        const content = escaped ?? included.join('\n');
        const at = outer ?? source.extent(index + lead.length, index + found.length);
        spend(content.split('\n').length * lead.length, at);
        return {
          start: index + lead.length,
          end: index + found.length,
          text: content.replaceAll('\n', `\n${lead}`),
        };
      },
    );
  }

  function textOf(name: string, within: readonly string[], at?: Span): string {
    if (++count > LIMITS.snippets) throw pastLimit('This page', LIMITS.snippets, 'snippets', at);
    if (within.length > LIMITS.nesting) throw tooDeep(at);
    const missing = (reason: string): string => {
      context.warn('snippet-missing', at, `The snippet "${name}" ${reason}.`);
      return '';
    };
    if (within.includes(name)) return missing('includes itself');
    if (/^https?:/.test(name)) return missing('is on the web, and nothing is fetched');
    const [path = '', ...part] = name.split(':');
    const span = within.length === 0 && at;
    context.includes.push({ path, ...context.locate(at), ...(span && { span }) });
    const file = context.options.include?.(path);
    if (file === undefined) return missing('was not found among the files that may be published');
    spend(file.length, at);
    const lines = bodySource(file).text.replace(/\n$/, '').split('\n');
    const selected = part.length > 0 ? select(lines, part.join(':')) : [...lines.keys()];
    if (!selected) return missing('names a section that its file does not have');
    if (part.length > 0 && PROSE_FILE.test(path) && cutsComment(lines.join('\n'), selected)) {
      return missing('names lines inside a comment');
    }
    const source = bodySource(
      selected
        .map((index) => lines[index] ?? '')
        .filter((line) => !SECTION_MARK.test(line))
        .join('\n'),
    );
    spend(Math.max(0, source.text.length - file.length), at);
    return source.rewrite(rewritesIn(source, [...within, name], at ?? [0, 0])).text;
  }

  function spend(characters: number, at?: Span): void {
    size += characters;
    if (size > LIMITS.pageSize)
      throw pastLimit('With its snippets, this page', LIMITS.pageSize, 'characters', at);
  }

  const { length } = source.text;
  const appended = (context.options.append ?? []).map((name) => ({
    start: length,
    end: length,
    text: `\n\n${textOf(name, [])}`,
  }));
  const marks = source.text.includes('8<')
    ? replacing(source.text, /^.*8<.*$/gm, (line) => line).filter(
        ({ text }) => SECTION_MARK.test(text) && !/;-+8</.test(text),
      )
    : [];
  return source.rewrite([
    ...rewritesIn(source, []),
    ...marks.map(({ start, end }) => ({ start, end: Math.min(end + 1, length), text: '' })),
    ...appended,
  ]);
}
