import type { Registry } from '@waylore/content';
import type { CompiledMdx } from '../mdx/compile.ts';
import type { CompiledParts } from '../parts/compile.ts';
import type { Prebuilt } from '../theme/prebuilt.ts';

/** What every page of a site shares. */
export interface Site {
  readonly registry: Registry;
  readonly prebuilt: Prebuilt;
  readonly offline: boolean;
  /** Whether the development server gives it. */
  readonly development: boolean;
  readonly mdx: CompiledMdx;
  readonly parts: CompiledParts;
}

/** A page to link to. `url` is like an article's. */
export interface Target {
  readonly title: string;
  readonly url: string;
}

export interface Page {
  readonly url: string;
  readonly inSitemap: boolean;
  /** Whether it only sends the reader on. */
  readonly redirects?: true;
  print(): string | Promise<string>;
}
