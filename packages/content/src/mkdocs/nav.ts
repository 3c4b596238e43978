import type { NavEntry } from '../project/project.ts';
import { asList, asTable, asText } from '../project/values.ts';

/** Reads `path`, `Title: path`, `Title: address` and `Title: [entries]`, nested to any depth. */
export function navEntries(value: unknown): NavEntry[] {
  return asList(value).flatMap((item): NavEntry[] => {
    if (typeof item === 'string') return [{ target: asText(item), children: [] }];
    return [...asTable(item)].map(([title, content]) =>
      typeof content === 'string'
        ? { title, target: asText(content), children: [] }
        : { title, children: navEntries(content) },
    );
  });
}
