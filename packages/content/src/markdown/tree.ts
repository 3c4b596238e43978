import type { Attributes, TreeElement, TreeNode } from '@waylore/runtime';

export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

export const VOID_TAGS = words('area base br col embed hr img input link meta source track wbr');

export const BLOCK_TAGS =
  words(`address article aside blockquote caption center dd details div dl dt figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr li main nav ol p pre section summary table tbody td
  tfoot th thead tr ul`);

const ESCAPES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ESCAPES[character] ?? character);
}

export function childrenOf(element: TreeElement): TreeNode[] {
  return element.slice(2) as TreeNode[];
}

function printAttributes(attributes: Attributes): string {
  let html = '';
  for (const name in attributes) html += ` ${name}="${escapeHtml(attributes[name] ?? '')}"`;
  return html;
}

export function printHtml(nodes: readonly TreeNode[]): string {
  let html = '';
  for (const node of nodes) {
    if (typeof node === 'string') {
      html += escapeHtml(node);
      continue;
    }
    const tag = node[0];
    html += `<${tag}${printAttributes(node[1])}>`;
    if (!VOID_TAGS.has(tag)) html += `${printHtml(childrenOf(node))}</${tag}>`;
  }
  return html;
}

function spacedText(nodes: readonly TreeNode[]): string {
  let text = '';
  for (const node of nodes) {
    if (typeof node === 'string') text += node;
    else if (BLOCK_TAGS.has(node[0]) || node[0] === 'br' || node[0] === 'label') {
      text += ` ${spacedText(childrenOf(node))} `;
    } else if (node[1].role !== 'doc-noteref' && node[1].role !== 'doc-backlink') {
      text += spacedText(childrenOf(node));
    }
  }
  return text;
}

/** The words that a reader sees, on one line, without the marks of footnotes. */
export function textOf(nodes: readonly TreeNode[]): string {
  return spacedText(nodes)
    .replace(/[ \t\n]{2,}|[\t\n]/g, ' ')
    .trim();
}

/**
 * Rebuilds a tree from the leaves up. `change` gets each element with its children already mapped, and
 * returns the nodes to put in its place, or undefined to keep it.
 */
export function mapTree(
  nodes: readonly TreeNode[],
  change: (element: TreeElement) => readonly TreeNode[] | undefined,
): TreeNode[] {
  const mapped: TreeNode[] = [];
  for (const node of nodes) {
    if (typeof node === 'string') {
      mapped.push(node);
      continue;
    }
    const element: TreeElement = [node[0], node[1], ...mapTree(childrenOf(node), change)];
    for (const result of change(element) ?? [element]) mapped.push(result);
  }
  return mapped;
}
