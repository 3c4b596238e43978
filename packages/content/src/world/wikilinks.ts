import type { DataNode } from '../yaml/index.ts';

const WIKILINK = /^\s*\[\[([^[\]]+)\]\]\s*$/;
const UNQUOTED_WIKILINK = /\[\[[^[\]\n]+\]\]/y;

/** The path that a wikilink points at, without its heading, label or extension. Undefined for other text. */
export function linkTarget(text: string): string | undefined {
  const [path] = WIKILINK.exec(text)?.[1]?.split(/\\?\||#/) ?? [];
  return path?.trim().replace(/\.md$/i, '');
}

export function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** To YAML an unquoted `[[hall]]` is a list in a list. This gives the text that its author saw. */
export function unquotedLink(node: DataNode, source: string): string | undefined {
  if (node.kind !== 'list') return undefined;
  const [inner] = node.items;
  if (inner?.kind !== 'list' || (inner.items.length > 1 && inner.items.every(isNumber))) return undefined;
  UNQUOTED_WIKILINK.lastIndex = node.offset;
  return UNQUOTED_WIKILINK.exec(source)?.[0];
}

function isNumber(node: DataNode): boolean {
  return node.kind === 'scalar' && typeof node.value === 'number';
}
