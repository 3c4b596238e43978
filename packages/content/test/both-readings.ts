import type { Nodes } from 'mdast';
import { endOf, loadRemark, parserFor, startOf } from '../src/markdown/parser/mdast.ts';

type Essence = Record<string, unknown>;

const PLACED = /^(?:heading|image|definition|inlineCode|\w+Reference)$/;
const UNREAD = new Set(['position', 'data', 'label', 'children']);

/** White space at the end of raw HTML or of a fence's first line shows nowhere. */
function trimmed(node: Nodes): Nodes {
  if (node.type === 'html') return { ...node, value: node.value.trimEnd() };
  return node.type === 'code' ? { ...node, meta: node.meta?.trim() || null } : node;
}

/** What the compiler reads of a tree: no labels, text in one piece, and the places of what it points at. */
function essence(node: Nodes): Essence {
  const children: Essence[] = [];
  for (const child of 'children' in node ? node.children : []) {
    const last = children.at(-1);
    if (child.type === 'text' && last?.type === 'text') last.value += child.value;
    else children.push(essence(child));
  }
  const fields = Object.entries(trimmed(node)).filter(([name, value]) => value !== null && !UNREAD.has(name));
  return {
    ...Object.fromEntries(fields),
    children,
    at: PLACED.test(node.type) && [startOf(node), endOf(node)],
  };
}

/** A text as remark reads it and as the parser that it gets does. The two must be deeply equal. */
export async function bothReadings(
  markdown: string,
): Promise<{ defined: Essence; served: Essence; native: boolean }> {
  const [remark, parse] = await Promise.all([loadRemark(), parserFor(markdown)]);
  return { defined: essence(remark(markdown)), served: essence(parse(markdown)), native: parse !== remark };
}
