import type { Report } from './diagnostics/diagnostic.ts';
import { Findings } from './diagnostics/findings.ts';
import { settle } from './diagnostics/settle.ts';
import { isMdx } from './files/paths.ts';
import { LOCK_FILE, originsFileOf } from './game/files.ts';
import { compileStructure } from './game/index.ts';
import { compileLedger, loadReleased, type Released } from './game/ledger/ledger.ts';
import { pageValues } from './game/tables/pages.ts';
import { openEncounters } from './game/unlocks/open-encounters.ts';
import { loadProject, withOverlay } from './project/load.ts';
import type { Project } from './project/project.ts';
import { Recorder } from './references/references.ts';
import { type CompileOptions, countsOf, digestOfInputs, type Registry } from './registry.ts';
import type { Checked } from './translation/check.ts';
import { Segmenter } from './translation/segmenter.ts';
import type { Worded } from './translation/strings.ts';
import { type CatalogEntry, type Identities, identitiesOf, pagesOf } from './wiki/identify/catalog.ts';
import { checkMdx, MdxNames } from './wiki/mdx/names.ts';
import { withheldSnippets } from './wiki/publish/gates.ts';
import { completeSettings, type Published, publish } from './wiki/publish/publish.ts';
import type { PageValues } from './wiki/publish/values.ts';
import { PageStore } from './wiki/read/store.ts';
import { bodyOf } from './wiki/render/body.ts';
import { reviseWiki } from './wiki/revise.ts';
import { readWiki, type Wiki } from './wiki/wiki.ts';

export interface Compilation {
  readonly registry: Registry;
  readonly wiki: Wiki;
  /** The wiki as first read. It differs from `wiki` only in having the snippets that an unlock withholds. */
  readonly read: Wiki;
  readonly game: Game;
  readonly published: Published;
  readonly released: Released;
  readonly worded: Worded;
  /** By language, where there are several. */
  readonly translations: ReadonlyMap<string, Checked> | undefined;
  readonly findings: Findings;
  /** The articles and scripts that were linked anew, where the others were kept from an earlier compilation. */
  readonly touched: readonly CatalogEntry[] | undefined;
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

/** All that the game's own files give. It depends on the wiki only for what they can name in it. */
interface Game extends Pick<Registry, 'structure' | 'world'> {
  readonly articles: Identities;
  readonly recorder: Recorder;
  readonly values: PageValues;
}

async function compileGame(project: Project, wiki: Wiki, store: PageStore, report: Report): Promise<Game> {
  const recorder = new Recorder();
  const articles = identitiesOf(wiki.catalog, project);
  const structure = await compileStructure({ project, articles, report, recorder, cache: store.cache });
  const world =
    project.world &&
    (await (
      await import('./world/compile.ts')
    ).compileWorld({ project, settings: project.world, structure, wiki, recorder, report }));
  return { structure, world, articles, recorder, values: pageValues(project, structure) };
}

/** An earlier compilation under the same settings, and every path at which a file has changed since. */
export interface Since {
  readonly earlier: Compilation;
  readonly changed: ReadonlySet<string>;
}

/**
 * The pipeline itself. A store that has met the project before parses only what has changed. Given `since`,
 * each step keeps of its earlier result whatever the changes cannot have reached.
 */
export async function compileWith(loaded: Project, store: PageStore, since?: Since): Promise<Compilation> {
  const kept = new Findings(since?.earlier.findings);
  const revised = since && (await reviseWiki(since.earlier.read, since.changed, loaded, store, kept));
  const [earlier, findings] = revised ? [since.earlier, kept] : [undefined, new Findings()];
  const read = revised?.wiki ?? (await readWiki(loaded, store, findings));
  const project = completeSettings(read, findings.of('settings'));
  const game =
    earlier && revised?.isProse ? earlier.game : await compileGame(project, read, store, findings.of('game'));
  const isNewGame = game !== earlier?.game;
  const { structure, world, values } = game;

  // A preview shows a project with errors too, so the pages are read again without those snippets.
  const gates = new Set(structure.unlocks.map(({ target }) => target));
  const withheld = withheldSnippets(read, gates, findings.of('snippets'));
  const refused = new Set([...read.snippets.refused, ...withheld]);
  const wiki = withheld.size > 0 ? await readWiki(loaded, store, new Findings(), refused) : read;

  const input = { project, wiki, gates, named: structure.named, strings: structure.strings, values };
  const edits =
    revised && earlier && wiki === read && earlier.wiki === earlier.read
      ? { earlier: earlier.published, touched: revised.touched, hasNewValues: isNewGame }
      : undefined;
  const published = publish(input, [...(world?.siteFiles ?? [])], findings, edits);
  const { editions } = published.publication;

  const touched = revised?.touched.flatMap(pagesOf);
  const scripts = touched?.filter(([page]) => wiki.catalog.scriptOf.has(page)) ?? [...wiki.catalog.scriptOf];
  if (scripts.length > 0) {
    // Faults in the pages of speakers are found here too. A cast changes only with a title, which touches every script.
    const isAll = scripts.length === wiki.catalog.scriptOf.size;
    const report = findings.of('scripts', isAll ? undefined : new Set(scripts.map(([{ file }]) => file)));
    await (await import('./wiki/publish/scripts.ts')).checkScripts(scripts, wiki, store.trees, report);
  }
  const mdx = new MdxNames(wiki, editions, {
    all: structure.encounters.map(({ id }) => id),
    unscripted: () =>
      openEncounters({ structure: { ...structure, unlocks: [] }, editions }).map(({ id }) => id),
    open: () => openEncounters({ structure, editions }).map(({ id }) => id),
  });
  if (!touched || (project.site.mdx && (isNewGame || touched.some(([{ file }]) => isMdx(file)))))
    await checkMdx(wiki, editions, mdx, findings.of('mdx'));
  const released =
    (!since?.changed.has(LOCK_FILE) && earlier?.released) ||
    (await loadReleased(project, wiki.catalog, findings.of('lock')));
  const ledger = isNewGame
    ? await compileLedger(
        { project, editions, structure, world },
        released,
        game.articles,
        findings.of('ledger'),
      )
    : earlier?.registry.ledger;

  const segmenter = since?.earlier.worded.segmenter.inMemory() ?? new Segmenter(store.cache);
  const worded = { wiki, editions, structure, world, segmenter };
  const hasNewOrigins = project.locales.some(({ code }) => since?.changed.has(originsFileOf(code)));
  const checked = hasNewOrigins ? undefined : earlier?.translations;
  const translations =
    project.locales.length > 1
      ? await (await import('./translation/check.ts')).checkTranslations(
          worded,
          findings,
          revised && checked && { checked, touched: revised.touched },
        )
      : undefined;

  // With nothing read, every other fault would only follow from those of the settings.
  const found = [...loaded.diagnostics, ...(project.privacy.isUnknown ? [] : findings.all)];
  const registry: Registry = {
    project,
    ...published.publication,
    structure,
    world,
    ledger,
    mdx,
    diagnostics: settle(found, project.silence),
    counts: { ...countsOf(wiki, structure), ...world?.counts },
    references: game.recorder.indexer(async (recorder, files) => {
      const { recordWiki } = await import('./wiki/record/record.ts');
      const pages = files?.flatMap((file) => wiki.resolver.places.pageIn(file) ?? []);
      await recordWiki({ wiki, pages, recorder, tables: [...structure.tables.keys()] });
    }),
    digest: () => digestOfInputs(registry, wiki),
    body(article, addresses) {
      const edition = editions.find(({ locale }) => locale === article.locale) ?? editions[0];
      return bodyOf(article, { ...input, edition, trees: store.trees, addresses });
    },
  };
  compilations.set(registry, {
    registry,
    wiki,
    read,
    game,
    published,
    released,
    worded,
    translations,
    findings,
    touched: revised?.touched,
  });
  return compilationOf(registry);
}
