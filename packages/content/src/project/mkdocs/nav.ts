import type { NavEntry } from '../project.ts';
import { asList, asTable, asText } from '../values.ts';
import { plainText } from './site.ts';

/** Reads `path`, `Title: path`, `Title: address` and `Title: [entries]`, nested to any depth. */
export function navEntries(value: unknown): NavEntry[] {
  return asList(value).flatMap((item): NavEntry[] => {
    if (typeof item === 'string') return [{ target: asText(item), children: [] }];
    return [...asTable(item)].map(([typed, content]) => {
      const title = plainText(typed);
      return typeof content === 'string'
        ? { title, target: asText(content), children: [] }
        : { title, children: navEntries(content) };
    });
  });
}

/** Stands for the pages that a list does not name. */
export const REST: NavEntry = { target: '...', children: [] };

/** `...` in `awesome-pages`, or a glob in `awesome-nav`. Neither's filter is applied. */
export function isRest(target: string): boolean {
  return target.startsWith('...') || target.includes('*');
}

export function targetsIn(entries: readonly NavEntry[]): string[] {
  return entries.flatMap(({ target, children }) => target ?? targetsIn(children));
}
