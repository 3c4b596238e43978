import type { Core } from '../core/core.ts';
import { unknownId } from '../core/error.ts';
import type { ArticleId, ContentId } from '../vocabulary.ts';
import type { Library } from './library.ts';

const MAX_VISITS = 200;

/** A place in the history. Going back gives the same object, so a view can keep its scroll position by it. */
export interface Visit {
  /** Absent for the contents. */
  readonly id?: ArticleId;
  readonly anchor?: string;
}

/** Where the player is in the wiki. */
export interface Browser {
  /** Undefined while the wiki is closed. */
  readonly current: Visit | undefined;
  readonly currentId: ArticleId | undefined;
  readonly canGoBack: boolean;
  readonly canGoForward: boolean;
  /** Opens an article or, with no ID, the contents. False where it is locked, unknown or a script. */
  open(id?: ContentId, anchor?: string): boolean;
  close(): void;
  back(): void;
  forward(): void;
}

export function createBrowser(core: Core, library: Library): { browser: Browser; clear(): void } {
  let visits: Visit[] = [];
  let position = -1;
  let isOpen = false;

  function go(to: number): void {
    const visit = visits[to];
    if (!visit) return;
    core.changes.show(() => {
      position = to;
      isOpen = true;
      const { unreadArticles } = core.state;
      const { id = '' } = visit;
      if (unreadArticles.has(id)) core.changes.commit(() => unreadArticles.delete(id));
    });
  }

  function visit(next: Visit): void {
    const last = visits[position];
    const isRepeat = last !== undefined && last.id === next.id && last.anchor === next.anchor;
    visits = isRepeat
      ? visits.with(position, next)
      : [...visits.slice(0, position + 1), next].slice(-MAX_VISITS);
    go(isRepeat ? position : visits.length - 1);
  }

  const browser: Browser = {
    get current() {
      return isOpen ? visits[position] : undefined;
    },
    get currentId() {
      return browser.current?.id;
    },
    get canGoBack() {
      return position > 0;
    },
    get canGoForward() {
      return position < visits.length - 1;
    },
    open(ref, anchor) {
      if (ref === undefined) {
        visit({});
        return true;
      }
      const found = core.content.locate(ref);
      if (!found) core.game.report(unknownId('article', ref));
      if (!found || !library.has(found.id) || core.content.isScript(found.id)) return false;
      visit({ id: found.id, anchor: anchor ?? found.section });
      return true;
    },
    close() {
      if (!isOpen) return;
      core.changes.show(() => {
        isOpen = false;
      });
    },
    back: () => go(position - 1),
    forward: () => go(position + 1),
  };

  function clear(): void {
    browser.close();
    visits = [];
    position = -1;
  }

  return { browser, clear };
}
