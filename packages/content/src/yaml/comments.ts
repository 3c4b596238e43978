import type { DataNode, Extent, MappingNode } from './node.ts';

/** A game's own variables open no comment: `%a%%b%` is two of them, and `%d%%` is a percentage. */
const PERCENT = /%%(?!(?<=%[\w.-]{1,80}%%)[\w.-]{1,80}%)(?<!(?<!%)%[\d.$]{0,6}[dfis]%%)/;

/** The mark that opens a comment of either kind, in any text. */
export const COMMENT_OPENING = new RegExp(
  String.raw`(?:${PERCENT.source}|<!--)(?<!(?<!\\)\\(?:%%|<!--))`,
  'g',
);

/** A comment. Of one that is never closed, the group holds the rest of the text. */
const COMMENT = new RegExp(
  String.raw`${COMMENT_OPENING.source}(?:(?<=%)[\s\S]*?%%|(?<=-)[\s\S]*?-->|([\s\S]*))`,
  'g',
);

const CODE = /^[ \t>]*(`{3,}|~{3,})[\s\S]*?^[ \t>]*\1|`[^`\n]+`/;
const CODE_OR_COMMENT = new RegExp(`(?:${CODE.source})|${COMMENT.source}`, 'gm');

/** Whether an unclosed mark is only text, as in `100%%`. */
function followsWord(text: string, at: number): boolean {
  return text[at] === '%' && /\S/.test(text.charAt(at - 1));
}

/** The comments of Markdown that is not parsed as a page: those outside its fences and code spans. */
export function commentsIn(text: string): Extent[] {
  return [...text.matchAll(CODE_OR_COMMENT)]
    .filter(
      ({ 0: found, 2: unclosed, index }) =>
        /^(?:%%|<!--)/.test(found) && !(unclosed !== undefined && followsWord(text, index)),
    )
    .map(({ 0: found, index }) => ({ offset: index, end: index + found.length }));
}

/** Such Markdown with spaces for its comments, so that nothing else moves. */
export function blankComments(text: string): string {
  let blanked = '';
  for (const { offset, end } of commentsIn(text)) {
    blanked += text.slice(blanked.length, offset) + text.slice(offset, end).replace(/./g, ' ');
  }
  return blanked + text.slice(blanked.length);
}

export function mayHoldComment(text: string): boolean {
  return /%%|<!--/.test(text);
}

/** For a part of a page, such as an attribute. A comment that is not closed in it is the page's to deal with. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, (comment, unclosed) => (unclosed === undefined ? '' : comment));
}

function withoutCommentsToEnd(text: string, onUnclosed?: () => void): string {
  return text.replace(COMMENT, (_, unclosed: string | undefined, at: number) => {
    if (unclosed === undefined) return '';
    if (followsWord(text, at)) return `%%${withoutCommentsToEnd(unclosed, onUnclosed)}`;
    onUnclosed?.();
    return '';
  });
}

/**
 * For text that stands alone, such as a title or a label. As in a page, a comment that is never closed hides the
 * rest, since YAML may have cut it short at a comma or a `#`. `100%%` is text, and so is a mark after a backslash.
 */
export function uncommentedText(text: string, onUnclosed?: () => void): string {
  const kept = withoutCommentsToEnd(text, onUnclosed);
  return (kept === text ? text : kept.trim()).replace(/\\(?=%%|<!--)/g, '');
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
