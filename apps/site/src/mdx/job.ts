/** What the process that runs Astro is asked. Paths are absolute. */
export interface MdxJob {
  readonly files: readonly string[];
  /** The text to build for each. */
  readonly sources: readonly string[];
  /** An empty folder. The page for `files[n]` comes out as `out/n.html` in it. */
  readonly scratch: string;
  readonly base: string;
}

export interface MdxFault {
  readonly message: string;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

export interface MdxAnswer {
  /** Every file that Astro read, but for packages. */
  readonly inputs: readonly string[];
  readonly fault?: MdxFault;
}

/** Where in the site the images, styles and scripts of `.mdx` pages go. */
export const MDX_FOLDER = '_waylore/mdx';
