import type { Registry } from '@waylore/content';
import type { CompiledMdx } from '../mdx/compile.ts';
import type { CompiledParts } from '../parts/compile.ts';
import type { SearchPage } from '../search/format.ts';
import type { Prebuilt } from '../theme/prebuilt.ts';

/** What every page of a site shares. */
export interface Site {
  readonly registry: Registry;
  readonly prebuilt: Prebuilt;
  readonly offline: boolean;
  /** Names of further scripts of ours for every page. */
  readonly scripts: readonly string[];
  readonly mdx: CompiledMdx;
  readonly parts: CompiledParts;
}

/** A page to link to. `url` is like an article's. */
export interface Target {
  readonly title: string;
  readonly url: string;
}

export interface SearchEntry {
  readonly lang: string;
  readonly page: SearchPage;
}

/** A page whose body is made. Search can start on it while its layout waits to be printed. */
export interface Draft {
  readonly search?: SearchEntry | undefined;
  print(): string | Promise<Uint8Array>;
}

export interface Page {
  readonly url: string;
  readonly inSitemap: boolean;
  /** Whether it only sends the reader on. */
  readonly redirects?: true;
  draft(): Draft | Promise<Draft>;
}
