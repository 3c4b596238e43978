import { readdirSync } from 'node:fs';
import { Cache, digestOf, stampOf, stampOfOutput } from '@waylore/content';
import type { Site } from '../pages/page.ts';
import type { Indexing } from '../search/pagefind.ts';
import type { Written } from './write.ts';

/** What a build was made from, and what came of it. */
interface Built extends Written {
  readonly inputs: string | undefined;
  /** The stamp of its folder. */
  readonly output: string;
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

  /** The number of its pages, if it had these inputs. */
  pagesFrom(inputs: string | undefined): number | undefined {
    return inputs && inputs === this.#built?.inputs && this.#isIntact() ? this.#built.pages : undefined;
  }

  indexWith(digest: string): ReturnType<Indexing['earlier']> {
    const index = this.#built?.index;
    return index?.digest === digest && this.#isIntact() ? { ...index, site: this.#out } : undefined;
  }

  replace(built: Built): void {
    this.#cache.write(CACHED, JSON.stringify(built));
  }

  #isIntact(): boolean {
    return this.#built?.output === stampOfOutput(this.#out);
  }
}
