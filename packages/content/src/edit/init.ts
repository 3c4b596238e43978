import { resolve } from 'node:path';
import type { Compilation } from '../compile.ts';
import { ProjectFiles } from '../files/files.ts';
import { MANIFEST } from '../files/output.ts';
import { below, childOf, isWithin } from '../files/paths.ts';
import { makeFolder } from '../files/write.ts';
import { CONFIG_FILES, WIKI_FOLDER } from '../project/find.ts';
import { wholeFile } from './change.ts';
import { planChange } from './plan.ts';
import { transact } from './transaction.ts';

/** What any repository has at its top. These alone are no wiki, until a site is built of them. */
const REPOSITORY_PAGE = /^(?:readme|licen[cs]e|changelog|contributing|code_of_conduct|security)\.md$/i;

export interface Started {
  /** Each file of the starter by its path in the project, and whether it was written. */
  readonly files: ReadonlyMap<string, 'wrote' | 'kept'>;
  /** The repository's own pages, which lie outside the new wiki. */
  readonly leftOut: readonly string[];
}

/** Fits the starter to what is there: it joins a wiki that exists, and replaces no settings and no front page. */
function fitted(
  starter: ProjectFiles,
  { wiki, registry }: Compilation,
): { texts: Map<string, string>; leftOut: string[] } {
  const { project, pages } = wiki;
  const { roots, game, configFile, mkdocsFile, isVault, paths, locales } = project;
  const isBuilt = project.files.glob([`*/${MANIFEST}`]).length > 0;
  const hasWiki = pages.some(({ file }) => isBuilt || !REPOSITORY_PAGE.test(file));
  const isNew = !hasWiki && !isVault && mkdocsFile === undefined && roots[0] === '';
  const shipped = game.find((each) => roots.some((root) => isWithin(root, each)));
  const folder = isNew ? WIKI_FOLDER : (shipped ?? roots[0] ?? '');
  const [{ home, articles }] = registry.editions;
  const frontPage = isNew || home === undefined ? undefined : articles.get(home)?.file;

  function placeOf(file: string): string | undefined {
    if (CONFIG_FILES.includes(file)) return configFile ?? mkdocsFile ?? (hasWiki ? undefined : file);
    if (file === `${WIKI_FOLDER}/index.md` && frontPage !== undefined) return frontPage;
    if (isWithin(WIKI_FOLDER, file)) return childOf(folder, below(WIKI_FOLDER, file));
    return file.endsWith('/strings/en.yaml') ? childOf(paths.strings, `${locales[0].code}.yaml`) : file;
  }
  const texts = new Map<string, string>();
  for (const file of starter.glob(['**'])) {
    const place = placeOf(file);
    if (place !== undefined) texts.set(place, starter.text(file));
  }
  return { texts, leftOut: isNew ? pages.map(({ file }) => file) : [] };
}

/** Adds the small project in the folder `starter` to the one in `dir`. What that published, it still does. */
export async function init(dir: string, starter: string): Promise<Started> {
  makeFolder(resolve(dir));
  let offered: string[] = [];
  const { revisions, exempt = [] } = await transact(dir, () =>
    planChange(dir, {}, (compilation) => {
      const { texts, leftOut } = fitted(new ProjectFiles(starter), compilation);
      offered = [...texts.keys()];
      const missing = [...texts].filter(([file]) => compilation.wiki.project.files.kind(file) === undefined);
      return { revisions: missing.map(([file, text]) => wholeFile(file, text)), exempt: leftOut };
    }),
  );
  const written = new Set(revisions.map(({ file }) => file));
  return {
    files: new Map(offered.map((file) => [file, written.has(file) ? 'wrote' : 'kept'])),
    leftOut: exempt,
  };
}
