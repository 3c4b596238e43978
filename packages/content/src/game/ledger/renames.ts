import { z } from 'zod';
import type { Report } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggest.ts';
import type { ProjectFiles } from '../../files/files.ts';
import type { Identities } from '../../wiki/identify/catalog.ts';
import { type Data, validate } from '../../yaml/index.ts';
import { name } from '../fields.ts';
import { StructureReader } from '../reader.ts';
import type { Renames, SavedId } from './inventory.ts';

const table = (example: string): z.ZodOptional<z.ZodNullable<z.ZodRecord<typeof name, typeof name>>> =>
  z
    .record(name, name)
    .nullish()
    .describe(`Each former name with the one that it has now, as in "${example}".`);

export const renamesSchema = z.strictObject({
  maps: table('wood: forest'),
  flags: table('met: met_odo'),
  sections: table('wolf#den: lair'),
});

interface Rename {
  readonly to: string;
  readonly data: Data;
}

/** Follows each former name to the end of its renames. `present` is undefined where errors may have hidden some. */
function resolve(
  kind: string,
  renames: ReadonlyMap<string, Rename>,
  present: ReadonlySet<string> | undefined,
): Map<string, string> {
  const resolved = new Map<string, string>();
  for (const [former, { to: next, data }] of renames) {
    let to = next;
    for (let left = renames.size; left > 0 && !present?.has(to); left--) to = renames.get(to)?.to ?? to;
    if (present?.has(former)) {
      const hint = `Change every "${former}" to "${to}", or remove this line. A former name cannot be used again.`;
      data.key.error('invalid-rename', `The ${kind} "${former}" is still in use.`, hint);
    } else if (present && !present.has(to)) {
      const hint = suggest(to, present) ?? 'The former name comes first. If both are gone, remove this line.';
      data.error('invalid-rename', `There is no ${kind} "${next}".`, hint);
    }
    // Even a faulty one stands, so that its former name is not reported as gone too.
    resolved.set(former, to);
  }
  return resolved;
}

/** Gives both names as `article#section`, under the article's present ID. */
function sectionRename(articles: Identities, key: string, { to, data }: Rename): [string, Rename][] {
  const [id = '', former] = key.split('#');
  const article = articles.get(id);
  const [owner, section] = to.includes('#') ? to.split('#') : [id, to];
  if (!former) {
    data.key.error('invalid-rename', `"${key}" names no section.`, 'Write it as article#section.');
  } else if (!article?.stable) {
    data.key.error('unknown-content', `No article has the ID "${id}".`, suggest(id, articles));
  } else if (owner && owner !== id && owner !== article.id) {
    data.error('invalid-rename', 'A section cannot be followed into another article.');
  } else return [[`${article.id}#${former}`, { to: `${article.id}#${section}`, data }]];
  return [];
}

/** Reads the former names of what has no definition to hold a `previousIds`. */
export function readRenames(
  names: readonly string[],
  files: ProjectFiles,
  inventory: readonly SavedId[],
  articles: Identities,
  unsure: readonly string[],
  report: Report,
): Renames {
  const reader = new StructureReader(files, report);
  const valid = reader.definitions(names).flatMap((data) => validate(renamesSchema, data) ?? []);
  const entriesOf = (key: keyof Renames): [string, Rename][] =>
    valid.flatMap(({ value, data }) =>
      Object.entries(value[key] ?? {}).map(([former, to]): [string, Rename] => [
        former,
        { to, data: data.at(key, former) },
      ]),
    );
  const idsOf = (kind: string): Set<string> | undefined =>
    unsure.includes(kind)
      ? undefined
      : new Set(inventory.flatMap((each) => (each.kind === kind ? each.id : [])));
  const sections = new Map(
    entriesOf('sections').flatMap(([key, rename]) => sectionRename(articles, key, rename)),
  );
  const presentSections = [...sections.keys()].flatMap((former) => {
    const [id = ''] = former.split('#');
    const [headings] = articles.get(id)?.sections.values() ?? [];
    return Array.from(headings?.keys() ?? [], (section) => `${id}#${section}`);
  });
  return {
    maps: resolve('map', new Map(entriesOf('maps')), idsOf('map')),
    flags: resolve('flag', new Map(entriesOf('flags')), idsOf('flag')),
    sections: resolve('section', sections, new Set(presentSections)),
  };
}
