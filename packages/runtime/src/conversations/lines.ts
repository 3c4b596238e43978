import type { TreeElement, TreeNode } from '../articles/format.ts';
import { textOf } from '../articles/tree.ts';
import type { ArticleId } from '../vocabulary.ts';

export interface Speaker {
  readonly id: ArticleId;
  /** As the line writes it. */
  readonly name: string;
  /** Whether the player may read the speaker's article. */
  readonly readable: boolean;
  readonly mood: string | undefined;
  /** An address: that of the mood's portrait, if it has one. */
  readonly portrait: string | undefined;
}

export interface Line {
  /** A `choice` is the label that the player picked. */
  readonly kind: 'speech' | 'narration' | 'choice';
  readonly speaker?: Speaker;
  /** Blocks, without the speaker's name, and with live values as text. */
  readonly tree: readonly TreeNode[];
  readonly text: string;
}

export function choiceLine(text: string): Line {
  return { kind: 'choice', speaker: undefined, tree: [['p', {}, text]], text };
}

export function lineOf(kind: Line['kind'], tree: readonly TreeNode[], speaker?: Speaker): Line {
  return { kind, speaker, tree, text: textOf(tree).trim() };
}

/** A tree with each live value replaced by its text. */
export function fillTree(nodes: readonly TreeNode[], live: (name: string) => string | undefined): TreeNode[] {
  return nodes.map((node) => {
    if (typeof node === 'string') return node;
    const [tag, attributes, ...children] = node;
    const name = attributes['data-live'];
    return name ? (live(name) ?? textOf(children)) : [tag, attributes, ...fillTree(children, live)];
  });
}

function toLine(block: TreeElement): Line {
  const [tag, { 'data-speaker': id, 'data-mood': mood, 'data-portrait': portrait }, label = '', , ...words] =
    block;
  if (id === undefined) return lineOf('narration', [block]);
  // A link to an article that is locked has already become its text.
  const name = (label as TreeElement)[2] ?? '';
  const speaker = { id, name: textOf([name]), readable: typeof name !== 'string', mood, portrait };
  return lineOf('speech', [[tag, {}, ...words]], speaker);
}

/** Each block of a script's section is a line. */
export function toLines(blocks: readonly TreeNode[]): Line[] {
  return blocks.filter((block) => typeof block !== 'string').map(toLine);
}
