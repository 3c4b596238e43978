import type { Page, PageFacts } from '../../markdown/page.ts';
import { parsePage } from '../../markdown/parse-page.ts';
import type { Snippets } from './snippets.ts';

/** A page as it crosses threads. Its tree is JSON, which is far smaller than the objects. */
export interface Parsed {
  readonly facts: PageFacts;
  /** The digest of the snippets that it was parsed in. */
  readonly snippets: string;
  readonly tree?: string;
}

/** Texts to parse, which each thread takes one at a time. */
export interface Queue {
  readonly texts: readonly string[];
  /** The position of the next text that nobody has taken. */
  readonly next: Int32Array;
  readonly trees: boolean;
}

export async function parseText(text: string, snippets: Snippets): Promise<Page> {
  return parsePage(text, { ...snippets.settings.options, include: (path) => snippets.text(path) });
}

export async function parseQueued(
  { texts, trees }: Queue,
  index: number,
  snippets: Snippets,
): Promise<Parsed> {
  const page = await parseText(texts[index] ?? '', snippets);
  return {
    facts: page.facts,
    snippets: snippets.digest(page.facts.includes),
    tree: trees ? JSON.stringify(page.tree) : undefined,
  };
}

export function* takeFrom({ texts, next }: Queue): Generator<number> {
  for (let index = Atomics.add(next, 0, 1); index < texts.length; index = Atomics.add(next, 0, 1))
    yield index;
}
