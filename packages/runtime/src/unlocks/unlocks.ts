import { readsFacts, type Test } from '../conditions/evaluate.ts';
import type { Rule } from '../core/changes.ts';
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
  /** Unlocks all whose condition holds. */
  readonly unlockDue: Rule;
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
  const byState = all.filter(({ when }) => !readsFacts(when));
  let checkedVersion = -1;
  let checkedState = core.state;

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

  /** Gives what was locked of it, if anything. */
  function open(shown: string): string | undefined {
    const found = targets.size > 0 ? core.content.locate(shown) : undefined;
    if (!found || !articles.has(found.id)) return undefined;
    const news = [found.id, found.ref].find(isLocked);
    // A section is recorded even without an unlock of its own, as it may lie inside one that has.
    core.state.unlocked.add(found.id).add(found.ref);
    return news;
  }

  /** A save may be older than an unlock, and what it shows has been seen. */
  function openWhatIsShown(): void {
    const { journal, active, map } = core.state;
    const nodes = active && core.catalog.on(map).find(active.id)?.encounter.nodes;
    const node = nodes?.filter(({ id }) => id === active?.node) ?? [];
    for (const { contentId } of [...journal.values(), ...node]) open(contentId);
    checkedState = core.state;
  }

  function unlockDue(): void {
    if (core.loading.phase === 'reading') return;
    if (checkedState !== core.state) openWhatIsShown();
    if (checkedVersion !== changes.version) check(byState);
    if (core.loading.phase === 'playing') check(byFacts);
    checkedVersion = changes.version;
  }

  return {
    isLocked,
    unlockDue,
    reveal(shown) {
      const news = open(shown);
      if (news) announce(news);
    },
    completion: () => ({
      unlocked: [...targets].filter((target) => !isLocked(target)).length,
      total: targets.size,
    }),
  };
}
