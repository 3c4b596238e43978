import type { PartName } from '@waylore/content';

/** The `.mdx` pages. That for `files[n]` comes out as `out/n.html`. */
export interface PagesTask {
  readonly kind: 'pages';
  readonly files: readonly string[];
  /** The text to build for each. */
  readonly sources: readonly string[];
  readonly base: string;
}

/** The project's parts of the theme. They come out as one module, `PARTS_MODULE`. */
export interface PartsTask {
  readonly kind: 'parts';
  readonly files: readonly string[];
  /** The part that each replaces. */
  readonly names: readonly PartName[];
  readonly dir: string;
  readonly siteUrl: string | undefined;
}

/** What the process that runs Astro is asked. Paths are absolute. */
export interface AstroJob<Task = PagesTask | PartsTask> {
  readonly task: Task;
  /** An empty folder. What the site needs of the output is in `out/` there, by its path in the site. */
  readonly scratch: string;
  /** A file from which Astro's packages resolve. */
  readonly from: string;
}

export interface AstroFault {
  readonly message: string;
  readonly hint?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

export interface AstroAnswer {
  /** Every file that Astro read, but for packages. */
  readonly inputs: readonly string[];
  readonly fault?: AstroFault;
}

/** Where in the site the images, styles and scripts of each task go. */
export const ASSET_FOLDERS = { pages: '_waylore/mdx', parts: '_waylore/theme' } as const;

export const PARTS_MODULE = 'out/parts.mjs';

/** Stands for the site's base in what a part prints, since on an offline site that differs from page to page. */
export const PARTS_BASE = '/_waylore-base/';
