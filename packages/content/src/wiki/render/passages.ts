import type { ContentRef, Passage, TreeElement, TreeNode } from '@waylore/runtime';
import { childrenOf, textOf } from '../../markdown/tree.ts';
import type { Article } from '../article.ts';

interface Draft {
  readonly anchor?: string;
  readonly heading: string;
  readonly gates: readonly ContentRef[];
  readonly nodes: TreeNode[];
}

function isHeading([tag, { id }]: TreeElement): boolean {
  return id !== undefined && /^h[1-6]$/.test(tag);
}

function startsPassage(node: TreeNode): boolean {
  if (typeof node === 'string') return false;
  if (isHeading(node) || 'data-gate' in node[1]) return true;
  for (let index = 2; index < node.length; index++) if (startsPassage(node[index] as TreeNode)) return true;
  return false;
}

/** An article's plain text, a passage to each heading. Withheld text has passages of its own, with their gates. */
export function passagesOf(article: Article, tree: readonly TreeNode[]): Passage[] {
  if (!article.searchable) return [];
  const opening: Draft = {
    heading: article.title,
    gates: article.locked ? [article.id] : [],
    nodes: article.summary ? [article.summary, ' '] : [],
  };
  const drafts = [opening];

  function start(draft: Draft): Draft {
    drafts.push(draft);
    return draft;
  }

  /** Returns the passage that text after these nodes belongs to. */
  function read(nodes: readonly TreeNode[], first: Draft): Draft {
    let current = first;
    for (const node of nodes) {
      if (typeof node === 'string' || !startsPassage(node)) {
        current.nodes.push(node);
        continue;
      }
      const { id: anchor, 'data-gate': gate } = node[1];
      current.nodes.push(' ');
      if (gate !== undefined) {
        read(childrenOf(node), start({ ...current, gates: [...current.gates, gate], nodes: [] }));
      } else if (isHeading(node)) {
        const heading = textOf(childrenOf(node).filter((child) => !startsPassage(child)));
        current = start({ anchor, heading, gates: current.gates, nodes: [] });
      } else current = read(childrenOf(node), current);
    }
    return current;
  }

  read(tree, opening);
  const seen = new Set<string | undefined>();
  const { id, aliases, tags, fallback } = article;
  const about = {
    ...(aliases.length > 0 && { aliases }),
    ...(tags.length > 0 && { tags }),
    ...(fallback && { fallback }),
  };
  return drafts.flatMap(({ anchor, heading, gates, nodes }, index): Passage[] => {
    const text = textOf(nodes);
    if (text === '' && seen.has(anchor)) return [];
    seen.add(anchor);
    return [
      {
        id,
        ...(anchor && { anchor }),
        heading,
        text,
        ...(gates.length > 0 && { gates }),
        ...(index === 0 && about),
      },
    ];
  });
}
