import { readdirSync } from 'node:fs';
import { Cache, digestOf, stampOf, stampOfOutput } from '@waylore/content';
import type { Site } from '../pages/page.ts';

/** What a build was made from, and what came of it. */
export interface Built {
  /** A digest of everything. */
  readonly inputs: string | undefined;
  /** A digest of what Pagefind read. */
  readonly documents: string | undefined;
  /** The stamp of its folder. */
  readonly output: string;
  readonly pages: number;
}

const CACHED = 'last-build';

/** Of all that a site is made from. There is none if it runs the project's own code, which may read anything. */
export function digestOfSite({ registry, prebuilt, offline, mdx, parts }: Site): string | undefined {
  if (mdx.bodies.size + parts.printers.size > 0) return undefined;
  const { project, assets } = registry;
  return digestOf(
    registry.digest(),
    `${offline} ${process.version}`,
    stampOf(project.dir, [...assets.keys(), ...Object.values(project.markdown.options.icons ?? {})]),
    stampOf(prebuilt.folder, readdirSync(prebuilt.folder, { recursive: true, encoding: 'utf8' })),
  );
}

/** A project's last build, whose output serves again where its inputs are the same. */
export class LastBuild {
  readonly #cache: Cache;
  readonly #out: string;
  readonly #built: Built | null;

  constructor(dir: string, out: string) {
    this.#cache = new Cache(dir);
    this.#out = out;
    this.#built = JSON.parse(this.#cache.read(CACHED) ?? 'null');
  }

  /** The build, if it had this digest and the folder still holds just what it wrote. */
  with(key: 'inputs' | 'documents', digest: string | undefined): Built | undefined {
    const built = this.#built;
    return digest && built?.[key] === digest && built.output === stampOfOutput(this.#out) ? built : undefined;
  }

  replace(built: Built): void {
    this.#cache.write(CACHED, JSON.stringify(built));
  }
}
