import type { Changes } from '../core/changes.ts';
import { same } from '../json/json.ts';
import type { Replaced, Save } from './format.ts';

/** Each is a whole save, and they are stored with the game. */
const MAX_REPLACED = 5;

/** The games that gave way to another. Tabs share them through the store. */
export interface ReplacedGames {
  /** Newest first. */
  readonly list: readonly Replaced[];
  /** Sets a game aside for the one that is now in play. */
  add(save: Save | string, inPlay: Save): void;
  remove(replaced: Replaced): void;
  areIn(stored: readonly Replaced[] | undefined): boolean;
  /** Takes up those that the store holds, but for any that were removed here. */
  merge(stored: readonly Replaced[] | undefined): void;
}

/** The list changes outside `changes`, which ignores the last write of a disposed runtime. */
export function createReplacedGames(changes: Changes): ReplacedGames {
  const met: Replaced[] = [];

  function put(replaced: Replaced): void {
    met.push(replaced);
    const others = games.list.filter(({ save }) => !same(save, replaced.save));
    games.list = [replaced, ...others].sort((left, right) => right.at - left.at).slice(0, MAX_REPLACED);
  }

  const games = {
    list: [] as readonly Replaced[],
    add(save: Save | string, inPlay: Save): void {
      games.list = games.list.filter((each) => !same(each.save, inPlay));
      // It is the newest even where the clock was put back.
      put({ at: Math.max(Date.now(), (games.list[0]?.at ?? 0) + 1), save });
      changes.commit(() => {});
    },
    remove(replaced: Replaced): void {
      games.list = games.list.filter((each) => !same(each, replaced));
      changes.commit(() => {});
    },
    areIn: (stored: readonly Replaced[] = []): boolean =>
      games.list.every(({ save }) => stored.some((each) => same(each.save, save))),
    merge(stored: readonly Replaced[] = []): void {
      const fresh = stored.filter((replaced) => !met.some((each) => same(each, replaced)));
      for (const replaced of fresh) put(replaced);
      if (fresh.length > 0) changes.show(() => {});
    },
  };
  return games;
}
