import { type Frontmatter, readFrontmatter, readUnfenced } from '../yaml/frontmatter.ts';
import { ParseContext } from './context.ts';
import { element } from './draft.ts';
import { LIMITS, LimitError, pastLimit } from './limits.ts';
import { assignIds, type Body, collect, takeOpening, wrapSections } from './outline.ts';
import type { Page, PageFacts, ParseOptions } from './page.ts';
import { parseDialects } from './parser/dialects.ts';
import { bodySource } from './parser/masks.ts';
import { render } from './render.ts';
import { withoutComments } from './syntax/comments.ts';
import { contentsMarker, fillContents } from './syntax/contents-marker.ts';
import { annotate } from './syntax/explanations.ts';
import { inlineNotes, placeFootnotes } from './syntax/footnotes.ts';
import { breakLines } from './syntax/leniencies.ts';
import { checkFormulas } from './syntax/math.ts';
import { expandSnippets } from './syntax/snippets.ts';

const NO_BODY: Body = { tree: [], headings: [], ids: [], references: [], placeholders: [], tags: [] };

async function readBody(text: string, head: Frontmatter, context: ParseContext): Promise<Body> {
  if (text.length > LIMITS.pageSize) throw pastLimit('This file', LIMITS.pageSize, 'characters');
  const source = expandSnippets(bodySource(text, head.bodyStart), context);
  const { parsed, used } = await parseDialects(source, context);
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

  if (used.includes(contentsMarker)) fillContents(root, title);
  return collect(root, title, context);
}

/** A title, a summary or an infobox is published, so a comment in it is taken out as one in the body is. */
function uncommented(data: PageFacts['frontmatter']): PageFacts['frontmatter'] {
  return JSON.parse(JSON.stringify(data), (_, value) => {
    const kept = typeof value === 'string' ? withoutComments(value) : value;
    return kept === value ? value : kept.trim();
  });
}

/** Reads one file's text. Whatever is wrong with it is among the page's faults; nothing is thrown. */
export async function parsePage(text: string, options: ParseOptions = {}): Promise<Page> {
  const opening = (options.pythonMarkdown && readUnfenced(text)) || readFrontmatter(text);
  const { data, keys, bodyStart, faults } = opening;
  const context = new ParseContext(text, options);
  const { tree, ...facts } = await readBody(text, opening, context).catch((error: unknown) => {
    const { at, message } =
      error instanceof LimitError ? error : new LimitError(`This page could not be read. ${error}`);
    context.faults.push({ code: 'page-unreadable', severity: 'error', ...context.locate(at), message });
    return NO_BODY;
  });
  const frontmatter = /%%|<!--/.test(text.slice(0, bodyStart)) ? uncommented(data) : data;
  const { includes } = context;
  return { facts: { frontmatter, keys, ...facts, includes, faults: [...faults, ...context.faults] }, tree };
}
