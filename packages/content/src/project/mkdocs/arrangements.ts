import type { Report } from '../../diagnostics/diagnostic.ts';
import { childOf } from '../../files/paths.ts';
import type { Nav, Project } from '../project.ts';
import { asFlag, asText } from '../values.ts';
import { readDocument } from './document.ts';
import { navEntries, REST } from './nav.ts';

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
