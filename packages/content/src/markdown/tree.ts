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

type Change = (element: TreeElement) => readonly TreeNode[] | undefined;

/**
 * Rebuilds a tree from the leaves up. `change` gets each element with its children already mapped, and
 * returns the nodes to put in its place, or undefined to keep it.
 */
export function mapTree(nodes: readonly TreeNode[], change: Change): TreeNode[] {
  const mapped: TreeNode[] = [];
  mapInto(mapped, nodes, 0, change);
  return mapped;
}

/** Every body passes through here, so each array is made only once. */
function mapInto(mapped: unknown[], nodes: readonly unknown[], from: number, change: Change): void {
  for (let index = from; index < nodes.length; index++) {
    const node = nodes[index] as TreeNode;
    if (typeof node === 'string') {
      mapped.push(node);
      continue;
    }
    const element: [string, Attributes] = [node[0], node[1]];
    mapInto(element, node, 2, change);
    const changed = change(element);
    if (!changed) mapped.push(element);
    else for (const result of changed) mapped.push(result);
  }
}
