import type { TreeNode, World, WorldMap } from '@waylore/runtime';
import type { Walkthrough } from './reach/walkthroughs.ts';

export interface EntryRef {
  readonly kind: string;
  readonly id: string;
}

/** What prose may refer to: an entry, an article by its ID, or a file of the project. */
export type ProseTarget =
  { readonly entry: EntryRef } | { readonly article: string } | { readonly file: string };

/** Undefined leaves the reference as its words. */
export type AddressOf = (target: ProseTarget) => string | undefined;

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
  /** The files that its prose refers to. None unless it is published. */
  readonly files: ReadonlySet<string>;
  /** A piece of an entry's prose as a sanitised tree. */
  tree(prose: string, from: EntryRef, addressOf: AddressOf): Promise<TreeNode[]>;
}
