import type { DataNode, Extent, MappingNode } from './node.ts';

/** A game's own variables open no comment: `%a%%b%` is two of them, and `%d%%` is a percentage. */
const PERCENT = /%%(?!(?<=%[\w.-]{1,80}%%)[\w.-]{1,80}%)(?<!(?<!%)%[\d.$]{0,6}[dfis]%%)/;

/** The mark that opens a comment of either kind, in any text. */
export const COMMENT_OPENING = new RegExp(
  String.raw`(?:${PERCENT.source}|<!--)(?<!(?<!\\)\\(?:%%|<!--))`,
  'g',
);

/** A comment. Of one that is never closed, the group holds the rest of the text. */
export const COMMENT = new RegExp(
  String.raw`${COMMENT_OPENING.source}(?:(?<=%)[\s\S]*?%%|(?<=-)[\s\S]*?-->|([\s\S]*))`,
  'g',
);

/** A fence or a piece of code, for a reader that does not parse. No comment opens in one. */
export const CODE_SPAN = /^[ \t>]*(`{3,}|~{3,})[\s\S]*?^[ \t>]*\1|`[^`\n]+`/gm;

export function mayHoldComment(text: string): boolean {
  return /%%|<!--/.test(text);
}

/** For a part of a page, such as an attribute. A comment that is not closed in it is the page's to deal with. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, (comment, unclosed) => (unclosed === undefined ? '' : comment));
}

/**
 * For text that stands alone, such as a title or a label. As in a page, a comment that is never closed hides the
 * rest, since YAML may have cut it short at a comma or a `#`. `100%%` is text.
 */
export function uncommentedText(text: string, onUnclosed?: () => void): string {
  const kept = text.replace(COMMENT, (comment: string, unclosed: string | undefined, at: number) => {
    if (unclosed === undefined) return '';
    if (comment.startsWith('%') && /\S/.test(text.charAt(at - 1)))
      return `%%${uncommentedText(unclosed, onUnclosed)}`;
    onUnclosed?.();
    return '';
  });
  return kept === text ? text : kept.trim();
}

export const UNCLOSED = 'A comment in this text is never closed, so the rest of the text is hidden.';

/** Data without the comments in its texts and keys. Whatever reads it can then show any of them. */
export function uncommented<Node extends DataNode>(node: Node, onUnclosed: (at: Extent) => void): Node {
  if (node.kind === 'list')
    return { ...node, items: node.items.map((item) => uncommented(item, onUnclosed)) };
  if (node.kind === 'mapping') {
    const entries: MappingNode['entries'] = new Map();
    for (const [typed, { key, node: value }] of node.entries) {
      const name = uncommentedText(typed, () => onUnclosed(key));
      // An entry whose whole key is a comment goes with it.
      if (name !== '' || typed === '') entries.set(name, { key, node: uncommented(value, onUnclosed) });
    }
    return { ...node, entries };
  }
  if (typeof node.value !== 'string') return node;
  const value = uncommentedText(node.value, () => onUnclosed(node));
  return { ...node, value, bare: node.bare && uncommentedText(node.bare) };
}
