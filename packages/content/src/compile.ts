import type { Diagnostic, Report } from './diagnostics/diagnostic.ts';
import { settle } from './diagnostics/settle.ts';
import { digestOf } from './files/digest.ts';
import { fingerprint } from './fingerprint.ts';
import { type ArticleIdentity, compileStructure, type Structure } from './game/index.ts';
import { checkLedger } from './game/ledger/index.ts';
import type { Fault } from './markdown/page.ts';
import { loadProject } from './project/load.ts';
import type { Locale, Project } from './project/project.ts';
import { UNNAMED } from './project/site.ts';
import { Recorder } from './references/references.ts';
import type { CompileOptions, Edition, Registry } from './registry.ts';
import { placeOf, previousIdsOf } from './wiki/identify/catalog.ts';
import { isMdx } from './wiki/identify/layout.ts';
import type { Known } from './wiki/mdx/names.ts';
import { PageStore } from './wiki/pages/store.ts';
import { isInGame } from './wiki/publish/article.ts';
import { assetsOf, withFoundFiles } from './wiki/publish/assets.ts';
import { editionOf } from './wiki/publish/edition.ts';
import { reportWithheldSnippets } from './wiki/publish/gates.ts';
import { redirectsOf, reportSharedUrls } from './wiki/publish/urls.ts';
import { checkingContext, checkValues } from './wiki/publish/values.ts';
import { bodyOf } from './wiki/render/body.ts';
import { readWiki, type Wiki } from './wiki/wiki.ts';

export interface Compilation {
  readonly registry: Registry;
  readonly wiki: Wiki;
  /** The diagnostics as they were reported, each with its fix where it has one. */
  readonly found: readonly (Diagnostic & Pick<Fault, 'fix'>)[];
}

/** Compiles a project, given as its folder or as `loadProject` read it. Faults are in the result's `diagnostics`. */
export async function compile(given: string | Project, options: CompileOptions = {}): Promise<Registry> {
  const project = typeof given === 'string' ? await loadProject(given, options) : given;
  const store = new PageStore(project.dir, options);
  const { registry } = await compileWith(project, store);
  store.save();
  return registry;
}

/** The pipeline itself. A store that has met the project before parses only what has changed since. */
export async function compileWith(loaded: Project, store: PageStore): Promise<Compilation> {
  const found: Diagnostic[] = [...loaded.diagnostics];
  const report: Report = (diagnostic) => found.push(diagnostic);
  const recorder = new Recorder();

  const wiki = await readWiki(loaded, store, report);
  const project = withName(withFoundFiles(wiki, report), wiki);
  const structure = await compileStructure({
    project,
    articles: identitiesOf(wiki),
    report,
    cache: store.cache,
  });
  const world =
    project.world &&
    (await (
      await import('./world/compile.ts')
    ).compileWorld({ project, settings: project.world, structure, wiki, report }));
  const gates = new Set(structure.unlocks.map(({ target }) => target));
  reportWithheldSnippets(wiki, gates, report);
  const context = { project, structure, wiki, gates };
  for (const [page, entry] of wiki.catalog.entryOf) {
    checkValues(page, checkingContext(context, page, entry, report));
  }

  const editionIn = ({ code }: Locale): Edition => editionOf({ ...context, locale: code, report });
  const [defaultLocale, ...otherLocales] = project.locales;
  const editions: Registry['editions'] = [editionIn(defaultLocale), ...otherLocales.map(editionIn)];
  reportSharedUrls(editions, report);
  const { assets, gameAssets } = assetsOf(project, wiki, editions, world?.files ?? [], report);
  const redirects = redirectsOf(wiki, editions, report);
  await checkMdxPages({ project, editions, structure }, wiki, report);
  await checkLedger({ project, editions, structure, world }, report);
  const registry: Registry = {
    project,
    editions,
    structure,
    world,
    redirects,
    assets,
    gameAssets,
    diagnostics: settle(found, project.silence),
    counts: { ...countsOf(wiki, structure), ...world?.counts },
    references: () => recorder.references(),
    digest: () => digestOfInputs(registry, wiki),
    body(article, addresses) {
      const edition = editions.find(({ locale }) => locale === article.locale) ?? editions[0];
      return bodyOf(article, { ...context, edition, trees: store.trees, addresses });
    },
  };
  return { registry, wiki, found };
}

async function checkMdxPages(known: Known, { catalog }: Wiki, report: Report): Promise<void> {
  for (const [{ file, locale, bytes }, { id }] of catalog.entryOf) {
    if (!isMdx(file)) continue;
    const { checkMdx } = await import('./wiki/mdx/check.ts');
    const article = known.editions.find((edition) => edition.locale === locale)?.articles.get(id);
    if (article) await checkMdx(article, bytes.toString(), known, report);
  }
}

/** A site without a name takes the title of its front page, unless that only says what the page is. */
function withName(project: Project, { folders }: Wiki): Project {
  const home = folders.get('')?.index?.original;
  const name = home?.metadata.title ?? home?.facts.opening?.text;
  const isFit = name && !/^(?:home|index|readme|welcome|main page)$|\{\{/i.test(name);
  return project.site.name === UNNAMED && isFit ? { ...project, site: { ...project.site, name } } : project;
}

function identitiesOf({ catalog, project }: Wiki): Map<string, ArticleIdentity> {
  const identities = new Map<string, ArticleIdentity>();
  for (const entry of catalog.entries.values()) {
    const sections = [...entry.versions].map(([locale, { facts }]): [string, string[]] => [
      locale,
      facts.headings.filter(({ explicit }) => explicit).map(({ id }) => id),
    ]);
    identities.set(entry.id, {
      id: entry.id,
      stable: entry.stable,
      previousIds: previousIdsOf(entry),
      inGame: isInGame(entry, project),
      place: placeOf(entry.original, 'id'),
      sections: new Map(sections),
    });
  }
  return identities;
}

function countsOf({ catalog }: Wiki, { encounters, maps, stages, unlocks }: Structure): Registry['counts'] {
  return {
    articles: catalog.entries.size,
    encounters: [encounters, ...maps.values()].reduce((sum, each) => sum + each.length, 0),
    stages: stages.length,
    unlocks: unlocks.length,
  };
}

/** Of everything that a body or a string is made from. Where the project lies on disk is no part of it. */
function digestOfInputs(
  { project, structure, world, assets }: Registry,
  { links, arrangements }: Wiki,
): string {
  const { roots, game, locales, site, keys, blogs, moves, nav, localNavs, navTitles } = project;
  const pages = [...links].map(([{ file, digest }, { targets }]) => [
    file,
    digest,
    targets.map((target) =>
      target?.kind === 'article' ? target.id : target?.kind === 'file' && target.file,
    ),
  ]);
  const { strings, tables, unlocks } = structure;
  const inputs = [
    roots,
    game,
    locales,
    site,
    keys,
    blogs,
    moves,
    nav,
    localNavs,
    navTitles,
    arrangements,
    strings,
    tables,
    unlocks,
    assets,
    world?.data,
    pages,
  ];
  return digestOf(
    fingerprint(),
    JSON.stringify(inputs, (_, value) => (value instanceof Map ? [...value] : value)),
  );
}
