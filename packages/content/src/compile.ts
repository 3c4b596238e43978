import type { Diagnostic, Fault, Report } from './diagnostics/diagnostic.ts';
import { settle } from './diagnostics/settle.ts';
import { compileStructure } from './game/index.ts';
import { compileLedger } from './game/ledger/ledger.ts';
import { pageValues } from './game/tables/pages.ts';
import { openEncounters } from './game/unlocks/open-encounters.ts';
import { loadProject, withOverlay } from './project/load.ts';
import type { Project } from './project/project.ts';
import { Recorder } from './references/references.ts';
import { type CompileOptions, countsOf, digestOfInputs, type Registry } from './registry.ts';
import { identitiesOf } from './wiki/identify/catalog.ts';
import { checkMdx, MdxNames } from './wiki/mdx/names.ts';
import { completeSettings, publish } from './wiki/publish/publish.ts';
import { PageStore } from './wiki/read/store.ts';
import { bodyOf } from './wiki/render/body.ts';
import { readWiki, type Wiki } from './wiki/wiki.ts';

export interface Compilation {
  readonly registry: Registry;
  readonly wiki: Wiki;
  /** The diagnostics as they were reported, each with its fix where it has one. */
  readonly found: readonly (Diagnostic & Pick<Fault, 'fix'>)[];
}

const compilations = new WeakMap<Registry, Compilation>();

/** What the compiler knew on the way to a registry. It is kept off that type, which is public. */
export function compilationOf(registry: Registry): Compilation {
  const compilation = compilations.get(registry);
  if (!compilation) throw new TypeError('This registry was not made by the compiler.');
  return compilation;
}

/** Compiles a project, given as its folder or as `loadProject` read it. Faults are in the result's `diagnostics`. */
export async function compile(given: string | Project, options: CompileOptions = {}): Promise<Registry> {
  const project =
    typeof given === 'string' ? await loadProject(given, options) : withOverlay(given, options.unsaved);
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
  const project = completeSettings(wiki, report);
  const articles = identitiesOf(wiki.catalog, project);
  const structure = await compileStructure({ project, articles, report, recorder, cache: store.cache });
  const world =
    project.world &&
    (await (
      await import('./world/compile.ts')
    ).compileWorld({ project, settings: project.world, structure, wiki, recorder, report }));

  const gates = new Set(structure.unlocks.map(({ target }) => target));
  const input = { project, wiki, gates, values: pageValues(project, structure) };
  const publication = publish(input, world?.siteFiles ?? [], report);
  const { editions } = publication;
  if (wiki.catalog.scripts.size > 0) {
    await (await import('./wiki/publish/scripts.ts')).checkScripts(wiki, store.trees, report);
  }
  const mdx = new MdxNames(wiki, editions, {
    all: structure.encounters.map(({ id }) => id),
    unscripted: () =>
      openEncounters({ structure: { ...structure, unlocks: [] }, editions }).map(({ id }) => id),
    open: () => openEncounters({ structure, editions }).map(({ id }) => id),
  });
  await checkMdx(wiki, editions, mdx, report);
  const ledger = await compileLedger({ project, editions, structure, world }, report);
  recorder.pages(async (own, files) => {
    const { recordWiki } = await import('./wiki/record/record.ts');
    const pages = files?.flatMap((file) => wiki.resolver.places.pageIn(file) ?? []);
    await recordWiki({ wiki, pages, recorder: own, tables: [...structure.tables.keys()] });
  });

  const registry: Registry = {
    project,
    ...publication,
    structure,
    world,
    ledger,
    mdx,
    // With nothing read, every other fault would only follow from those of the settings.
    diagnostics: settle(project.privacy.isUnknown ? loaded.diagnostics : found, project.silence),
    counts: { ...countsOf(wiki, structure), ...world?.counts },
    references: (pages) => recorder.references(pages),
    digest: () => digestOfInputs(registry, wiki),
    body(article, addresses) {
      const edition = editions.find(({ locale }) => locale === article.locale) ?? editions[0];
      return bodyOf(article, { ...input, edition, trees: store.trees, addresses });
    },
  };
  compilations.set(registry, { registry, wiki, found });
  return compilationOf(registry);
}
