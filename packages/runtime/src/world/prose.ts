import type { TreeNode } from '../articles/format.ts';
import { presentTree } from '../articles/tree.ts';
import type { Content } from '../bundle/content.ts';
import type { BundleFiles } from '../bundle/format.ts';
import { PROSE_FILE } from '../bundle/shapes.ts';
import { expectShape } from '../json/shape.ts';
import type { Runtime } from '../runtime.ts';

/**
 * Gives one of a world's texts as a tree that the player may see: a link to a locked article is its words.
 * A text that is not the world's is one plain paragraph.
 */
export type WorldProse = (text: string) => readonly TreeNode[];

/** A language's own version of some bundled data, where it has one. */
export function localData(content: Content, name: string): Promise<unknown> {
  const local = `${name}.${content.locale.code}`;
  return content.data(local in content.index.data ? local : name);
}

export async function loadWorldProse(lore: Runtime): Promise<WorldProse> {
  const file = await localData(lore.content, 'prose');
  expectShape(file, PROSE_FILE);
  const trees = new Map(Object.entries(file as BundleFiles['prose']));
  const reader = { isLocked: (ref: string) => !lore.wiki.has(ref), url: lore.content.url };
  return (text) => presentTree(trees.get(text) ?? [['p', {}, text]], reader);
}
