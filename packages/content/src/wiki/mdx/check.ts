import type { Attributes } from '@waylore/runtime';
import type { Nodes, Root } from 'mdast';
import { FILE_START, type Range, type Report } from '../../diagnostics/diagnostic.ts';
import { reasonOf } from '../../diagnostics/errors.ts';
import { rangeBetween } from '../../diagnostics/position.ts';
import { isMdx } from '../../files/paths.ts';
import type { Editions } from '../article.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Wiki } from '../wiki.ts';
import type { MdxNames } from './names.ts';

/** The body alone, with every line where it was. */
async function bodyOf(text: string): Promise<string> {
  const { readFrontmatter } = await import('../../yaml/frontmatter.ts');
  const { bodyStart } = readFrontmatter(text);
  return (text.slice(0, bodyStart).replace(/[^\r\n]/g, '') + text.slice(bodyStart)).replace(/^\uFEFF/, '');
}

/** An attribute that code computes is left out: only a build can tell its value. */
function elementOf(node: Nodes): Omit<MdxElement, 'range'> | undefined {
  if (node.type === 'link') return { tag: 'a', attributes: { href: node.url } };
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return undefined;
  const literal = node.attributes.flatMap((attribute) =>
    attribute.type === 'mdxJsxAttribute' && typeof attribute.value === 'string'
      ? [[attribute.name, attribute.value]]
      : [],
  );
  return { tag: node.name ?? '', attributes: Object.fromEntries(literal) };
}

function* descendantsOf(node: Nodes): Generator<Nodes> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* descendantsOf(child);
}

/** This is Astro's own parser. On a platform that it is not built for, the game's content still compiles. */
async function parse(text: string, file: string, report: Report): Promise<Root | undefined> {
  const satteri = await import('satteri').catch(() => undefined);
  try {
    return await satteri?.mdxToMdast(await bodyOf(text), { features: { frontmatter: false } });
  } catch (error) {
    const [, line = 1, column = 1, endLine = line, endColumn = column, message = ''] =
      /^(?:(\d+):(\d+)(?:-(\d+):(\d+))?\S*: )?(.*?)(?: \([a-z-]+:[a-z-]+\))?$/s.exec(reasonOf(error)) ?? [];
    report({
      code: 'mdx-failed',
      severity: 'error',
      file,
      line: Number(line),
      column: Number(column),
      endLine: Number(endLine),
      endColumn: Number(endColumn),
      message,
    });
    return undefined;
  }
}

/** An element as an `.mdx` page writes it. */
export interface MdxElement {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly range: Range;
}

export async function elementsIn({ file, bytes }: WikiPage, report: Report): Promise<MdxElement[]> {
  const root = await parse(bytes.toString(), file, report);
  return [...(root ? descendantsOf(root) : [])].flatMap((node) => {
    const element = elementOf(node);
    const { start = FILE_START, end = start } = node.position ?? {};
    return element ? { ...element, range: rangeBetween(start, end) } : [];
  });
}

/** Reports what is wrong with the `.mdx` pages as they are written, without running them. */
export async function checkMdx(
  { catalog }: Wiki,
  editions: Editions,
  names: MdxNames,
  report: Report,
): Promise<void> {
  for (const [page, { id }] of catalog.entryOf) {
    const article =
      isMdx(page.file) && editions.find(({ locale }) => locale === page.locale)?.articles.get(id);
    if (!article) continue;
    for (const { tag, attributes, range } of await elementsIn(page, report)) {
      for (const fault of names.faultsOf(tag, attributes, article))
        report({ ...fault, file: page.file, ...range });
    }
  }
}
