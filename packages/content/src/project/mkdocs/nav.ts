import type { Report } from '../../diagnostics/diagnostic.ts';
import { childOf } from '../../files/paths.ts';
import type { Nav, NavEntry, Project } from '../project.ts';
import { asFlag, asList, asTable, asText } from '../values.ts';
import { readDocument } from './document.ts';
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
const REST: NavEntry = { target: '...', children: [] };

/** How one folder stands in the navigation, as `awesome-pages` or `awesome-nav` is told. */
export interface Arrangement extends Nav {
  readonly title: string | undefined;
  readonly hidden: boolean;
  readonly descending: boolean;
}

/** By file. One that cannot be read only costs its order, so that is a warning. */
export async function readArrangements(
  { files, arrangementFile }: Project,
  folders: Iterable<string>,
  report: Report,
): Promise<Map<string, Arrangement>> {
  const arrangements = new Map<string, Arrangement>();
  if (arrangementFile === undefined) return arrangements;
  for (const folder of folders) {
    const file = childOf(folder, arrangementFile);
    if (!files.exists(file)) continue;
    const { settings, origins } = await readDocument(files, file, (fault) =>
      report({ ...fault, severity: 'warning' }),
    );
    const listed = navEntries(settings.get('nav'));
    arrangements.set(file, {
      entries: listed.length > 0 ? listed : [...navEntries(settings.get('arrange')), REST],
      origin: origins[0],
      title: asText(settings.get('title')),
      hidden: asFlag(settings.get('hide')) === true,
      descending: settings.get('order') === 'desc',
    });
  }
  return arrangements;
}
