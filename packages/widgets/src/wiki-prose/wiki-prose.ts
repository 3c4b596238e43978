import type { TreeNode } from '@waylore/runtime';
import { load } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';

/**
 * Draws a tree as an article's body is drawn, in the flow of the page and in the font and colour around it.
 *
 * @csspart prose - The text.
 */
export class WikiProse extends LazyElement {
  static override properties = { tree: { attribute: false } };

  /** An article's tree, or one of a world's texts. */
  declare tree: readonly TreeNode[] | undefined;

  protected async loadView(): Promise<View> {
    return (await load('prose')).createProseView(this);
  }
}

/** A new `<wiki-prose>` for a line's tree, or an article's. */
export function drawTree(tree: readonly TreeNode[]): WikiProse {
  return Object.assign(document.createElement('wiki-prose'), { tree });
}
