import { setImmediate as pause } from 'node:timers/promises';
import type { TreeNode } from '@waylore/runtime';
import type { Cache } from '../../files/cache.ts';
import { once } from '../../maps.ts';
import type { Snippets } from './snippets.ts';

type Tree = readonly TreeNode[];

interface TreeSource {
  readonly bytes: Buffer;
  readonly digest: string;
}

/** The characters of JSON that may wait in memory. Trees beyond that are parsed again when needed. */
const SHELF_SIZE = 128_000_000;
/** So that a page which many others embed is not read anew for each. */
const RECENT_TREES = 32;
const STORED_AT_ONCE = 32;

/** The finished trees of pages, by digest. Only a few are ever held as objects. */
export class Trees {
  readonly #cache: Cache | undefined;
  /** Trees that the cache does not hold. */
  readonly #shelf = new Map<string, { readonly json: string; readonly finished: boolean }>();
  #shelved = 0;
  #loads = 0;
  /** The finished ones among them. */
  readonly #unstored: string[] = [];
  /** The least recently used first. */
  readonly #recent = new Map<string, Promise<Tree>>();

  constructor(cache: Cache | undefined) {
    this.#cache = cache;
  }

  /** A page's finished tree, with its references still open. */
  get(page: TreeSource, snippets: Snippets): Promise<Tree> {
    return this.#recent.get(page.digest) ?? this.#load(page, snippets);
  }

  /** The same, for a page that is likely to be asked for again soon. */
  embedded(page: TreeSource, snippets: Snippets): Promise<Tree> {
    const tree = this.get(page, snippets);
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

  unshelve(digest: string): void {
    this.#shelved -= this.#shelf.get(digest)?.json.length ?? 0;
    this.#shelf.delete(digest);
  }

  keepOnly(digests: ReadonlySet<string>): void {
    for (const digest of this.#shelf.keys()) if (!digests.has(digest)) this.unshelve(digest);
  }

  async #load({ digest, bytes }: TreeSource, snippets: Snippets): Promise<Tree> {
    this.#loads++;
    const shelved = this.#shelf.get(digest);
    const finished = shelved ? shelved.finished && shelved.json : this.#cache?.read(digest);
    if (finished) return JSON.parse(finished);

    const { finishTree } = await loadFinishing();
    const parsed: Tree = shelved ? JSON.parse(shelved.json) : await parseAgain(bytes, snippets);
    const tree = await finishTree(parsed);
    const json =
      shelved && tree.every((node, index) => node === parsed[index]) ? shelved.json : JSON.stringify(tree);
    this.unshelve(digest);
    this.shelve(digest, json, true);
    if (!this.#shelf.has(digest)) this.#cache?.write(digest, json);
    else if (this.#cache && this.#unstored.push(digest) === 1) void this.#storeInPauses(this.#cache);
    return tree;
  }

  /** Writing waits until no more trees are asked for, as while Pagefind runs. */
  async #storeInPauses(cache: Cache): Promise<void> {
    while (this.#unstored.length > 0) {
      const loads = this.#loads;
      await pause();
      for (const digest of loads === this.#loads ? this.#unstored.splice(-STORED_AT_ONCE) : []) {
        const shelved = this.#shelf.get(digest);
        if (shelved?.finished && cache.write(digest, shelved.json)) this.unshelve(digest);
      }
    }
  }
}

const loadFinishing = once(() => import('../../markdown/finish/finish-tree.ts'));

async function parseAgain(bytes: Buffer, snippets: Snippets): Promise<Tree> {
  const { parsePage } = await import('../../markdown/parse-page.ts');
  return (await parsePage(bytes.toString(), snippets.parseOptions)).tree;
}
