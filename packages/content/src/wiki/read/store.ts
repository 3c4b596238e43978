import type { Report } from '../../diagnostics/diagnostic.ts';
import { Cache } from '../../files/cache.ts';
import { quickDigestOf } from '../../files/digest.ts';
import type { ProjectFiles } from '../../files/files.ts';
import type { PageFacts } from '../../markdown/page.ts';
import type { ParsedPage } from './parallel.ts';
import { readSnapshot, type Snapshot } from './snapshot.ts';
import type { Snippets } from './snippets.ts';
import { Trees } from './trees.ts';

export interface StoredPage extends Snapshot {
  readonly facts: PageFacts;
  /** Of the file, its snippets and the settings: all that its tree depends on. */
  readonly digest: string;
}

export interface StoreOptions {
  /** False neither reads nor writes `.waylore/`. */
  readonly cache?: boolean;
  /** False says that no body will be asked for, so that no tree is kept for one. */
  readonly bodies?: boolean;
  readonly onProgress?: (step: string, done: number, total: number) => void;
}

type Known = Omit<ParsedPage, 'tree'>;

const FACTS = 'facts';

/** Gives the facts and trees of pages, parsing only content that it has not met in this run or an earlier one. */
export class PageStore {
  readonly trees: Trees;
  readonly cache: Cache | undefined;
  readonly #options: StoreOptions;
  /** By content hash. */
  #known: Map<string, Known>;
  #pages = new Map<string, StoredPage>();
  #unsaved = false;

  constructor(dir: string, options: StoreOptions) {
    this.#options = options;
    this.cache = options.cache === false ? undefined : new Cache(dir);
    this.trees = new Trees(this.cache);
    this.#known = new Map(JSON.parse(this.cache?.read(FACTS) ?? '[]'));
  }

  /** Reads these files as they are now, and forgets all others. */
  async read(files: readonly string[], snippets: Snippets, report: Report): Promise<StoredPage[]> {
    const snapshots = files.flatMap(
      (file) => readSnapshot(snippets.files, file, this.#pages.get(file), report) ?? [],
    );
    const known = await this.#know(snapshots, snippets);
    this.#unsaved ||= known.size !== this.#known.size;
    this.#known = known;
    const pages = snapshots.flatMap((snapshot) => pageOf(snapshot, known) ?? []);
    this.#pages = new Map(pages.map((page) => [page.file, page]));
    this.trees.keepOnly(this.#digests());
    return pages;
  }

  /** Reads one of those files as it is now. */
  async readAgain(
    file: string,
    files: ProjectFiles,
    snippets: Snippets,
    report: Report,
  ): Promise<StoredPage | undefined> {
    const old = this.#pages.get(file);
    const snapshot = readSnapshot(files, file, undefined, report);
    const known = await this.#know(snapshot ? [snapshot] : [], snippets);
    const page = snapshot && pageOf(snapshot, known);
    if (old && old.digest !== page?.digest) {
      this.#known.delete(old.hash);
      this.trees.unshelve(old.digest);
    }
    for (const [hash, parsed] of known) this.#known.set(hash, parsed);
    if (page) this.#pages.set(file, page);
    return page;
  }

  /** Stores the facts for the next run, and drops the trees of content that is gone. */
  save(): void {
    if (!this.#unsaved) return;
    this.#unsaved = false;
    this.cache?.write(FACTS, JSON.stringify([...this.#known]));
    this.cache?.keepOnly(this.#digests());
  }

  /** By hash, what these files hold. */
  async #know(snapshots: readonly Snapshot[], snippets: Snippets): Promise<Map<string, Known>> {
    const known = new Map<string, Known>();
    const unknown = new Map<string, Snapshot>();
    for (const snapshot of snapshots) {
      const cached = this.#known.get(snapshot.hash);
      if (cached && cached.snippets === snippets.digest(cached.facts.includes))
        known.set(snapshot.hash, cached);
      else unknown.set(snapshot.hash, snapshot);
    }
    if (unknown.size > 0) await this.#parse([...unknown.values()], snippets, known);
    this.#unsaved ||= unknown.size > 0;
    return known;
  }

  async #parse(snapshots: readonly Snapshot[], snippets: Snippets, known: Map<string, Known>): Promise<void> {
    const { parseAll } = await import('./parallel.ts');
    const texts = snapshots.map(({ bytes }) => bytes);
    let done = 0;
    const trees = this.#options.bodies !== false;
    await parseAll(texts, { snippets, trees }, (index, { tree, ...parsed }) => {
      const hash = snapshots[index]?.hash ?? '';
      known.set(hash, parsed);
      if (tree !== undefined) this.trees.shelve(pageDigest(hash, parsed), tree);
      this.#options.onProgress?.('Reading pages', ++done, texts.length);
    });
  }

  #digests(): Set<string> {
    return new Set([...this.#pages.values()].map(({ digest }) => digest));
  }
}

function pageOf(
  { file, bytes, hash, stamp }: Snapshot,
  known: ReadonlyMap<string, Known>,
): StoredPage | undefined {
  const parsed = known.get(hash);
  return parsed && { file, bytes, hash, stamp, facts: parsed.facts, digest: pageDigest(hash, parsed) };
}

function pageDigest(hash: string, { snippets }: Known): string {
  return quickDigestOf(hash + snippets);
}
