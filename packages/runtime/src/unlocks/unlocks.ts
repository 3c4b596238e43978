import { readsFacts, type Test } from '../conditions/evaluate.ts';
import type { Core } from '../core/core.ts';
import type { NoticeBoard } from '../notices/notices.ts';

export interface Completion {
  readonly unlocked: number;
  readonly total: number;
}

export interface Unlocks {
  isLocked(target: string): boolean;
  /** Unlocks what an encounter or a journal entry shows: a section, and the article that holds it. */
  reveal(ref: string): void;
  completion(): Completion;
}

interface Pending {
  readonly target: string;
  readonly test: Test;
}

export function createUnlocks(core: Core, board: NoticeBoard): Unlocks {
  const { changes, conditions } = core;
  const { unlocks } = core.content.index;
  const targets = new Set(unlocks.map(({ target }) => target));
  const articles = new Set(unlocks.map(({ target }) => core.content.locate(target)?.id));
  const all = unlocks.map(({ target, when }) => ({ target, test: conditions.compile(when), when }));
  const byFacts = all.filter(({ when }) => readsFacts(when));
  let checkedVersion = -1;

  const isLocked = (target: string): boolean => targets.has(target) && !core.state.unlocked.has(target);

  function announce(ref: string): void {
    const id = core.content.locate(ref)?.id;
    if (id === undefined || isLocked(id)) return;
    core.state.unreadArticles.add(id);
    board.post({ kind: 'unlock', contentId: ref });
  }

  function check(pending: readonly Pending[]): void {
    for (const { target, test } of pending) {
      if (core.state.unlocked.has(target) || !test()) continue;
      changes.commit(() => {
        core.state.unlocked.add(target);
        announce(target);
      });
    }
  }

  changes.rule(() => {
    if (core.early) return;
    check(checkedVersion === changes.version ? byFacts : all);
    checkedVersion = changes.version;
  });

  return {
    isLocked,
    reveal(shown) {
      const found = targets.size > 0 ? core.content.locate(shown) : undefined;
      if (!found || !articles.has(found.id)) return;
      const news = isLocked(found.id) ? found.id : isLocked(found.ref) ? found.ref : undefined;
      // A section is recorded even without an unlock of its own, as it may lie inside one that has.
      core.state.unlocked.add(found.id).add(found.ref);
      if (news) announce(news);
    },
    completion: () => ({
      unlocked: [...targets].filter((target) => !isLocked(target)).length,
      total: targets.size,
    }),
  };
}
