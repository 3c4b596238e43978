import type { Attributes } from '@waylore/runtime';
import type { Nodes, Root } from 'mdast';
import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import { reasonOf } from '../../diagnostics/errors.ts';
import { readFrontmatter } from '../../markdown/index.ts';
import type { Article } from '../../registry.ts';
import { faultOfName, type Known, namesIn } from './names.ts';

/** The body alone, with every line where it was. */
function bodyOf(text: string): string {
  const { bodyStart } = readFrontmatter(text);
  return (text.slice(0, bodyStart).replace(/[^\r\n]/g, '') + text.slice(bodyStart)).replace(/^\uFEFF/, '');
}

/** An attribute that code computes is left out: only a build can tell its value. */
function elementOf(node: Nodes): [tag: string, attributes: Attributes] | undefined {
  if (node.type === 'link') return ['a', { href: node.url }];
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return undefined;
  const literal = node.attributes.flatMap((attribute) =>
    attribute.type === 'mdxJsxAttribute' && typeof attribute.value === 'string'
      ? [[attribute.name, attribute.value]]
      : [],
  );
  return [node.name ?? '', Object.fromEntries(literal)];
}

function* descendantsOf(node: Nodes): Generator<Nodes> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* descendantsOf(child);
}

/** This is Astro's own parser. On a platform that it is not built for, the game's content still compiles. */
async function parse(text: string, file: string, report: Report): Promise<Root | undefined> {
  const satteri = await import('satteri').catch(() => undefined);
  try {
    return await satteri?.mdxToMdast(bodyOf(text), { features: { frontmatter: false } });
  } catch (error) {
    const [, line = 1, column = 1, message = ''] =
      /^(?:(\d+):(\d+)\S*: )?(.*?)(?: \([a-z-]+:[a-z-]+\))?$/s.exec(reasonOf(error)) ?? [];
    report({
      code: 'mdx-failed',
      severity: 'error',
      file,
      line: Number(line),
      column: Number(column),
      message,
    });
    return undefined;
  }
}

/** Reports what is wrong with an `.mdx` page as it is written, without running it. */
export async function checkMdx(page: Article, text: string, known: Known, report: Report): Promise<void> {
  const file = page.file ?? '';
  const root = await parse(text, file, report);
  for (const node of root ? descendantsOf(root) : []) {
    const element = elementOf(node);
    const { line, column } = node.position?.start ?? FILE_START;
    for (const name of element ? namesIn(...element) : []) {
      const fault = faultOfName(name, page, known);
      if (fault) report({ ...fault, file, line, column });
    }
  }
}
