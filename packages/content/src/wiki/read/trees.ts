import type { TreeNode } from '@waylore/runtime';
import type { Cache } from '../../files/cache.ts';
import type { Snippets } from './snippets.ts';

type Tree = readonly TreeNode[];
type PageContent = { readonly digest: string; readonly bytes: Buffer };

/** The characters of JSON that may wait in memory. Trees beyond that are parsed again when needed. */
const SHELF_SIZE = 128_000_000;
/** So that a page which many others embed is not read anew for each. */
const RECENT_TREES = 32;

/** The finished trees of pages, by digest. Only a few are ever held as objects. */
export class Trees {
  readonly #cache: Cache | undefined;
  /** Trees that the cache does not hold. */
  readonly #shelf = new Map<string, { readonly json: string; readonly finished: boolean }>();
  #shelved = 0;
  /** The least recently used first. */
  readonly #recent = new Map<string, Promise<Tree>>();

  constructor(cache: Cache | undefined) {
    this.#cache = cache;
  }

  /** A page's finished tree, with its references still open. */
  get(page: PageContent, snippets: Snippets): Promise<Tree> {
    const tree = this.#recent.get(page.digest) ?? this.#load(page, snippets);
    this.#recent.delete(page.digest);
    this.#recent.set(page.digest, tree);
    const [oldest = ''] = this.#recent.keys();
    if (this.#recent.size > RECENT_TREES) this.#recent.delete(oldest);
    return tree;
  }

  /** Keeps a tree until it is asked for, if there is room. */
  shelve(digest: string, json: string, finished = false): void {
    if (this.#shelved + json.length > SHELF_SIZE || this.#shelf.has(digest)) return;
    this.#shelf.set(digest, { json, finished });
    this.#shelved += json.length;
  }

  keepOnly(digests: ReadonlySet<string>): void {
    for (const digest of this.#shelf.keys()) if (!digests.has(digest)) this.#unshelve(digest);
  }

  async #load({ digest, bytes }: PageContent, snippets: Snippets): Promise<Tree> {
    const shelved = this.#shelf.get(digest);
    const finished = shelved ? shelved.finished && shelved.json : this.#cache?.read(digest);
    if (finished) return JSON.parse(finished);

    const { finishTree } = await import('../../markdown/finish/finish-tree.ts');
    const tree = await finishTree(shelved ? JSON.parse(shelved.json) : await parseAgain(bytes, snippets));
    const json = JSON.stringify(tree);
    this.#unshelve(digest);
    this.shelve(digest, json, true);
    // Writing waits for a pause, such as the one in which Pagefind runs, unless the shelf is full.
    if (this.#shelf.has(digest)) setImmediate(() => this.#store(digest, json));
    else this.#store(digest, json);
    return tree;
  }

  #store(digest: string, json: string): void {
    if (this.#cache?.write(digest, json)) this.#unshelve(digest);
  }

  #unshelve(digest: string): void {
    this.#shelved -= this.#shelf.get(digest)?.json.length ?? 0;
    this.#shelf.delete(digest);
  }
}

async function parseAgain(bytes: Buffer, snippets: Snippets): Promise<Tree> {
  const { parsePage } = await import('../../markdown/parse-page.ts');
  return (await parsePage(bytes.toString(), snippets.parseOptions)).tree;
}
