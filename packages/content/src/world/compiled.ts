import type { TreeNode, World, WorldMap } from '@waylore/runtime';
import type { Walkthrough } from './reach/walkthroughs.ts';

/** A project's world, as the registry holds it. */
export interface CompiledWorld {
  /** What the bundle holds. */
  readonly data: World;
  /** Whether the site may show it. */
  readonly publish: boolean;
  /** False while it has errors, when faulty entries are left out. */
  readonly isWhole: boolean;
  readonly counts: Readonly<Record<string, number>>;
  /** None while the world has errors, or no starting room. */
  walkthroughs(): Walkthrough[];
  map(): WorldMap;
  /** A piece of its prose as a sanitised tree. Links and embeds are left as their text. */
  tree(prose: string): Promise<TreeNode[]>;
}
