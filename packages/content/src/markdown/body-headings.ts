import type { Position } from '../diagnostics/diagnostic.ts';
import type { Span } from './page.ts';
import { bodySource } from './parser/body.ts';
import { endOf, parse, startOf } from './parser/mdast.ts';
import { locator } from './source.ts';

export interface BodyHeading extends Position {
  readonly depth: number;
  /** As typed, without the `#` marks. */
  readonly text: string;
  /** From its first `#` to the end of its line, before the line end. */
  readonly span: Span;
}

/** The top-level `#` headings of a file's text from `bodyStart` on: none in a fence, quote or list. */
export async function findHeadings(text: string, bodyStart = 0): Promise<BodyHeading[]> {
  const source = bodySource(text, bodyStart);
  const locate = locator(text);
  const { root } = await parse(source);
  return root.children.flatMap((node) => {
    if (node.type !== 'heading' || node.position?.start.line !== node.position?.end.line) return [];
    const [first] = node.children;
    const typed = first ? source.text.slice(startOf(first), endOf(node.children.at(-1) ?? first)) : '';
    const start = source.origin(startOf(node));
    return [
      { depth: node.depth, text: typed, span: [start, source.origin(endOf(node) - 1) + 1], ...locate(start) },
    ];
  });
}
