import type { TreeElement, TreeNode } from '@waylore/runtime';
import type { ParseOptions } from '../../markdown/page.ts';
import { childrenOf, textOf } from '../../markdown/tree.ts';
import { FOOTER_FILE, SIDEBAR_FILE } from '../../project/find.ts';
import type { Nav, NavEntry } from '../../project/project.ts';
import type { WikiPage } from '../identify/pages.ts';
import { resolveReference } from './check.ts';
import type { Resolver } from './resolver.ts';

/** What GitHub shows around every page of a wiki. */
export interface GithubFrame {
  readonly sidebar?: Nav;
  readonly footer?: string;
}

const isList = (node: TreeNode): boolean => typeof node !== 'string' && /^[ou]l$/.test(node[0]);

function elementsIn(nodes: readonly TreeNode[]): TreeElement[] {
  return nodes.filter((node) => typeof node !== 'string');
}

function linksIn(nodes: readonly TreeNode[]): TreeElement[] {
  return elementsIn(nodes).flatMap((node) => (node[0] === 'a' ? [node] : linksIn(childrenOf(node))));
}

/** The links of a sidebar. A heading, a fold's summary or a line of text names the section below it. */
function sidebarEntries(tree: readonly TreeNode[], entryOf: (link: TreeElement) => NavEntry[]): NavEntry[] {
  /** `line` with what stands below it. */
  function entriesOf(line: readonly TreeNode[], children: NavEntry[]): NavEntry[] {
    const links = linksIn(line);
    if (links.length === 0) return textOf(line) ? [{ title: textOf(line), children }] : children;
    const entries = links.flatMap(entryOf);
    const [only] = entries;
    return only && links.length === 1 ? [{ ...only, children }] : [...entries, ...children];
  }

  function read(nodes: readonly TreeNode[]): NavEntry[] {
    const groups: { line: TreeNode[]; below: NavEntry[] }[] = [{ line: [], below: [] }];
    for (const node of elementsIn(nodes)) {
      const [tag] = node;
      const content = childrenOf(node);
      const below = groups.at(-1)?.below;
      if (/^(?:h\d|summary)$/.test(tag) || (tag === 'p' && linksIn(content).length === 0))
        groups.push({ line: content, below: [] });
      else if (tag === 'li')
        below?.push(
          ...entriesOf(
            content.filter((each) => !isList(each)),
            read(content.filter(isList)),
          ),
        );
      else
        below?.push(...(tag === 'a' ? entryOf(node) : tag === 'p' ? entriesOf(content, []) : read(content)));
    }
    return groups.flatMap(({ line, below }) => entriesOf(line, below));
  }

  return read(tree);
}

/** No snippet is included: only those of articles are checked for what is private. */
export async function readFrame(
  pages: readonly WikiPage[],
  resolver: Resolver,
  options: ParseOptions,
): Promise<GithubFrame> {
  const { parsePage } = await import('../../markdown/parse-page.ts');
  const [sidebar, footer] = [SIDEBAR_FILE, FOOTER_FILE].map((name) =>
    pages.find(({ path, isFrame }) => isFrame && path === name),
  );

  async function navOf(page: WikiPage): Promise<Nav | undefined> {
    const text = page.bytes.toString();
    const { tree, facts } = await parsePage(text, options);
    const entries = sidebarEntries(tree, (link) => {
      const reference = facts.references[Number(link[1]['data-ref'])];
      const found = reference && resolveReference(reference, page, resolver)?.target;
      if (found && found.kind !== 'article') return [];
      const target = found?.page?.path ?? reference?.path ?? link[1].href;
      return target ? [{ title: textOf([link]) || undefined, target, children: [] }] : [];
    });
    return linksIn(tree).length > 0 ? { entries, origin: { file: page.file, text } } : undefined;
  }

  return {
    sidebar: sidebar && (await navOf(sidebar)),
    footer: footer && textOf((await parsePage(footer.bytes.toString(), options)).tree),
  };
}
