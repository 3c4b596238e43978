import type { Located } from '../bundle/content.ts';
import { type Core, whenFree } from '../core/core.ts';
import { unknownId } from '../core/error.ts';
import type { Completion, Unlocks } from '../unlocks/unlocks.ts';
import type { ArticleId, ContentId } from '../vocabulary.ts';
import type { ArticleSummary, Gated, TreeNode } from './format.ts';
import { excerpt, presentTree, type Reader, textOf } from './tree.ts';

export interface ArticleLink {
  readonly id: ArticleId;
  readonly title: string;
}

export interface Article extends ArticleLink {
  /** The whole body or, where a section was asked for, what its `section` holds: its heading first. */
  readonly tree: readonly TreeNode[];
  readonly section?: string;
  readonly cover?: string;
  readonly tags: readonly string[];
  readonly related: readonly ArticleLink[];
  readonly backlinks: readonly ArticleLink[];
  /** The language it is written in, where that is not the player's. */
  readonly fallback?: string;
}

export interface Summary extends ArticleSummary {
  /** A section's heading, where it is a section's summary. */
  readonly title?: string;
}

export interface Shelf {
  /** Empty for articles that have no category. */
  readonly category: string;
  readonly articles: readonly ArticleLink[];
}

/** Articles as the player may see them. To everything here, a locked article does not exist. */
export interface Library {
  /** The wiki's front page. */
  readonly home: ArticleId | undefined;
  readonly completion: Completion;
  /** Changes whenever something loaded from here may be out of date: on an unlock, a load or a new language. */
  readonly revision: number;
  /** Whether the player may read it. */
  has(ref: string): ref is ContentId;
  /** Whether the player may see a passage that a search has found. */
  shows(passage: Gated & { readonly id: string }): boolean;
  title(ref: ContentId): string | undefined;
  /** Whether it was unlocked, in whole or part, since the player last opened it. */
  isUnread(id: ArticleId): boolean;
  /** Unlocks an article or a section, whatever its condition. */
  unlock(ref: string): void;
  /** Rejects where the article is unknown or fails to load. Asking again retries. */
  load(ref: ContentId): Promise<Article>;
  /** For a section, its own opening paragraph. */
  summary(ref: ContentId): Promise<Summary>;
  contents(): Promise<readonly Shelf[]>;
}

/** A section's heading comes first, unless it is a script's. */
function summarise(tree: readonly TreeNode[], hasHeading: boolean): Summary {
  const lead = tree.filter((node) => typeof node !== 'string' && node[0] === 'p').slice(0, 1);
  return { title: hasHeading ? textOf(tree.slice(0, 1)) : undefined, text: textOf(lead), lead };
}

export function createLibrary(core: Core, { isLocked, completion, reveal }: Unlocks): Library {
  const reader: Reader = { isLocked, url: (path) => core.content.url(path) };
  let revision = 0;
  let basis: readonly unknown[] = [];

  function find(ref: string): Located | undefined {
    const found = core.content.locate(ref);
    return found && !isLocked(found.id) && !isLocked(found.ref) ? found : undefined;
  }

  function require(ref: string): Located {
    const found = find(ref);
    if (!found) throw unknownId('article', ref);
    return found;
  }

  function shows({ id, gates = [] }: Gated & { readonly id: string }): boolean {
    return !isLocked(id) && !gates.some(isLocked);
  }

  function links(ids: readonly string[]): ArticleLink[] {
    return [...new Set(ids)].flatMap((id) => {
      const title = core.content.title(id);
      return title === undefined || isLocked(id) ? [] : [{ id, title }];
    });
  }

  function readable(tree: readonly TreeNode[], found: Located): TreeNode[] {
    // A section that an encounter has shown stays readable though the one around it is locked.
    const isOpen = !found.section || core.state.unlocked.has(found.ref);
    const source = isOpen ? tree : presentTree(tree, { isLocked, url: String });
    const nodes = excerpt(core.content, source, found, reader);
    if (!nodes) throw unknownId('section', found.ref);
    return nodes;
  }

  async function load(ref: string): Promise<Article> {
    const { content } = core;
    const {
      tree,
      cover,
      tags = [],
      related = [],
      backlinks = [],
      fallback,
    } = await content.body(require(ref).id);
    // Asked again, as another save may have been restored meanwhile.
    const found = require(ref);
    return {
      id: found.id,
      title: content.title(found.id) ?? found.id,
      section: found.section,
      tree: readable(tree, found),
      cover: cover && content.url(cover),
      tags,
      related: links(related),
      backlinks: links(backlinks.filter(shows).map(({ id }) => id)),
      fallback,
    };
  }

  return {
    get home() {
      return find(core.content.index.home ?? '')?.id;
    },
    get completion() {
      return completion();
    },
    get revision() {
      const present = [core.content, core.state, core.state.unlocked.size];
      if (present.some((part, index) => part !== basis[index])) revision++;
      basis = present;
      return revision;
    },
    has: (ref): ref is ContentId => find(ref) !== undefined,
    shows,
    title: (ref) => core.content.title(find(ref)?.id ?? ''),
    isUnread: (id) => core.state.unreadArticles.has(id),
    unlock: (ref) => whenFree(core, () => core.changes.commit(() => reveal(ref))),
    load,
    async summary(ref) {
      const { id, section } = require(ref);
      const isScript = core.content.isScript(id);
      if (section || isScript) return summarise((await load(ref)).tree, !isScript);
      const { text, lead } = await core.content.summary(id);
      require(ref);
      return { text, lead: lead && presentTree(lead, reader) };
    },
    async contents() {
      const { articles: ids } = core.content.index;
      const shelves = (await core.content.contents()).map(({ name, articles }) => ({
        category: name,
        articles: links(articles.map((position) => ids[position] ?? '')),
      }));
      return shelves.filter(({ articles }) => articles.length > 0);
    },
  };
}
