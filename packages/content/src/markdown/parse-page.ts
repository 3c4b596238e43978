import { type Frontmatter, readFrontmatter, readUnfenced } from '../yaml/frontmatter.ts';
import { ParseContext } from './context.ts';
import { element } from './draft.ts';
import { LIMITS, LimitError, pastLimit } from './limits.ts';
import { assignIds, type Body, collect, takeOpening, wrapSections } from './outline.ts';
import type { Page, PageFacts, ParseOptions } from './page.ts';
import { parseDialects } from './parser/dialects.ts';
import { bodySource } from './parser/masks.ts';
import { privateMarkOf } from './private-mark.ts';
import { render } from './render.ts';
import { contentsMarker, fillContents } from './syntax/contents-marker.ts';
import { abbreviations, annotate } from './syntax/explanations.ts';
import { inlineNotes, placeFootnotes } from './syntax/footnotes.ts';
import { breakLines } from './syntax/leniencies.ts';
import { checkFormulas } from './syntax/math.ts';
import { expandSnippets } from './syntax/snippets.ts';
import { reportStrayMarks } from './syntax/stray-marks.ts';
import { traceTitles } from './titles.ts';
import { textOf } from './tree.ts';

const NO_BODY: Body = { tree: [], headings: [], ids: [], references: [], placeholders: [], tags: [] };

async function readBody(text: string, head: Frontmatter, context: ParseContext): Promise<Body> {
  if (text.length > LIMITS.pageSize) throw pastLimit('This file', LIMITS.pageSize, 'characters');
  const source = expandSnippets(bodySource(text, head.bodyStart), context);
  const { parsed, used } = await parseDialects(source, context);
  reportStrayMarks(parsed, context);
  const root = render(parsed, context);
  for (const { transform } of used) transform?.(root, context);
  if (context.options.lineBreaks) breakLines(root);
  if (parsed.hasHtml) {
    const { weaveHtml } = await import('./html/weave.ts');
    weaveHtml(root, parsed.source, context);
  }
  if (parsed.source.text.includes('(1)')) annotate(root);
  if (context.formulas.length > 0) await checkFormulas(context);

  const title = takeOpening(root, head.data.title);
  wrapSections(root);
  if (used.includes(inlineNotes) || parsed.source.text.includes('[^')) placeFootnotes(root);
  assignIds(element('div', {}, title ? [title, root] : [root]), context);

  if (parsed.source.text.includes(']:') || used.includes(abbreviations)) traceTitles(root, text.length);
  if (used.includes(contentsMarker)) fillContents(root, title);
  return collect(root, title, context);
}

/** A file's frontmatter, and what it says of its privacy. */
export function readHead(text: string, options: ParseOptions): Frontmatter & Pick<PageFacts, 'mark'> {
  const frontmatter = (options.pythonMarkdown && readUnfenced(text)) || readFrontmatter(text);
  return { ...frontmatter, mark: privateMarkOf(text, frontmatter) };
}

const SUMMARY_KEY = /^(?:summary|description)$/i;
const INLINE_MARK = /[*[`<]|\b_|==|~~/;

/** A summary stands where only words can: in lists, tooltips and the head of a page. */
async function plainWordsOf(
  frontmatter: PageFacts['frontmatter'],
  options: ParseOptions,
): Promise<PageFacts['plainWords']> {
  let words: Record<string, string> | undefined;
  for (const [key, value] of Object.entries(frontmatter)) {
    if (typeof value !== 'string' || !SUMMARY_KEY.test(key) || !INLINE_MARK.test(value)) continue;
    // One line that opens with a no-break space is a paragraph, and no list, heading or snippet.
    const { tree } = await parsePage(`\u00a0${value.replace(/\s*[\r\n]\s*/g, ' ')}`, {
      githubWiki: options.githubWiki,
    });
    words = { ...words, [key]: textOf(tree) };
  }
  return words;
}

/** Reads one file's text. Whatever is wrong with it is among the page's faults; nothing is thrown. */
export async function parsePage(text: string, options: ParseOptions = {}): Promise<Page> {
  const head = readHead(text, options);
  const { data: frontmatter, keys, mark } = head;
  const context = new ParseContext(text, options);
  const { tree, ...facts } = await readBody(text, head, context).catch((error: unknown) => {
    const { at, message } =
      error instanceof LimitError ? error : new LimitError(`This page could not be read. ${error}`);
    context.faults.push({ code: 'page-unreadable', severity: 'error', ...context.locate(at), message });
    return NO_BODY;
  });
  const { includes } = context;
  const faults = [...head.faults, ...context.faults];
  const plainWords = await plainWordsOf(frontmatter, options);
  const optional = { ...(mark && { mark }), ...(plainWords && { plainWords }) };
  return { facts: { frontmatter, keys, ...optional, ...facts, includes, faults }, tree };
}
