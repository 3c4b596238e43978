import { mapOf, type TreeNode, type World, type WorldMap } from '@waylore/runtime';
import type { Report } from '../diagnostics/diagnostic.ts';
import { childOf } from '../files/paths.ts';
import { OF_WORLD } from '../game/strings/inline.ts';
import { outcomesOf, type Structure, type Typed } from '../game/structure.ts';
import { remembered } from '../maps.ts';
import { BUILT_IN_KINDS, type WorldSettings } from '../project/config/world.ts';
import type { Project } from '../project/project.ts';
import type { Recorder } from '../references/references.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { type Data, valueData } from '../yaml/index.ts';
import { configuredIds, placeMachines } from './configured.ts';
import { worldFolder } from './folder.ts';
import { ProseLinks } from './links.ts';
import { loadWorld } from './load.ts';
import { flagsByGame } from './reach/outline.ts';
import { checkReach, type Locate } from './reach/reach.ts';
import type { Walkthrough } from './reach/walkthroughs.ts';
import { recordWorld } from './record.ts';
import { type AddressProse, filesIn, proseTree, textsOf, type WorldText } from './trees.ts';
import { mapWords } from './words.ts';

/** A project's world, as the registry holds it. */
export interface CompiledWorld {
  /** What the bundle holds. */
  readonly data: World;
  /** Whether the site may show it. */
  readonly publish: boolean;
  /** False while it has errors, when faulty entries are left out. */
  readonly isWhole: boolean;
  readonly counts: Readonly<Record<string, number>>;
  /** None while the world has errors, or no starting room. */
  walkthroughs(): Walkthrough[];
  map(): WorldMap;
  /** The text of each entry's file, by its path. Names in these decide where links lead. */
  readonly sources: ReadonlyMap<string, string>;
  readonly texts: readonly WorldText[];
  /** The files that those refer to. */
  readonly gameFiles: readonly string[];
  /** The ones that the site's pages may show. None unless it is published. */
  readonly siteFiles: readonly string[];
  /** All that a player reads in it, by the key of the string that translates it. */
  words(): ReadonlyMap<string, Typed>;
  /** The same world with a language's words. It is this one where that language has none. */
  inLanguage(locale: string): CompiledWorld;
  /** A text as a sanitised tree. */
  tree(text: WorldText, address: AddressProse): Promise<TreeNode[]>;
}

interface WorldInput {
  readonly project: Project;
  readonly settings: WorldSettings;
  readonly structure: Pick<Structure, 'encounters' | 'maps' | 'typed'>;
  readonly wiki: Wiki;
  readonly recorder: Recorder;
  readonly report: Report;
}

/** A world shares its flags with the encounters of the wiki. */
function flagsSetIn({ encounters, maps }: WorldInput['structure']): string[] {
  return [encounters, ...maps.values()]
    .flat()
    .flatMap(outcomesOf)
    .flatMap((outcome) => (outcome.type === 'event/setFlag' ? outcome.flag : []));
}

function countsOf({ rooms, items, encounters, endings }: World): Record<string, number> {
  const size = (entries: object): number => Object.keys(entries).length;
  return {
    rooms: size(rooms),
    items: size(items),
    worldEncounters: size(encounters),
    endings: size(endings),
  };
}

/** Loads and checks a project's world. Routes are searched only in a world that has no errors. */
export async function compileWorld(input: WorldInput): Promise<CompiledWorld> {
  const { project, settings, structure, wiki, recorder } = input;
  let hasErrors = false;
  const report: Report = (diagnostic) => {
    hasErrors ||= diagnostic.severity === 'error';
    input.report(diagnostic);
  };
  const vault = worldFolder(project.files, settings.folder, report);
  const startOf = (file: string): Data => valueData(undefined, { file, text: '' }, report);
  const config = { files: project.files, file: project.configFile ?? 'waylore.config.ts', report };
  const setFlags = [...settings.flags, ...flagsSetIn(structure)];
  const machines = placeMachines(settings.encounters, config);
  const options = { kinds: settings.kinds, machines, declaredFlags: project.vocabulary.flags, setFlags };
  const loaded = await loadWorld(vault, options, report);
  const { world, frontmatter, filesOf } = loaded;
  const byGame = { ...configuredIds(settings, filesOf, config), flags: flagsByGame(world, setFlags) };

  const gameFile =
    [...(frontmatter.get('game')?.values() ?? [])][0] ?? startOf(childOf(vault.folder, 'game.md'));
  const locate: Locate = (kind, id = '') => frontmatter.get(kind)?.get(id) ?? gameFile;
  const counts = countsOf(world);
  const isEmpty = [...frontmatter].every(([kind, entries]) => kind === 'game' || entries.size === 0);
  if (isEmpty && !hasErrors) {
    const message = `There is no world in "${settings.folder || '.'}".`;
    const hint = 'Name a folder inside the project that holds rooms/, items/, encounters/ and endings/.';
    const namedIn = project.configFile === undefined ? gameFile : startOf(project.configFile);
    namedIn.error('world-missing', message, hint);
  } else if (world.startingRoom === undefined && counts.rooms !== 0 && !hasErrors) {
    const hint = `In game.md, write starting_room: "[[${Object.keys(world.rooms)[0]}]]".`;
    gameFile.warn('world-no-start', 'This world has no starting room, so no route was looked for.', hint);
  }
  const canSearch = !hasErrors && world.startingRoom !== undefined;
  const kinds = [...BUILT_IN_KINDS, ...Object.keys(settings.kinds)];
  const links = new ProseLinks(vault, filesOf, kinds, wiki);
  recorder.later(() => recordWorld(loaded, vault, links, recorder));
  const texts = textsOf(world);
  const onSite = texts.filter(({ from }) => settings.publish && from.kind !== 'game');
  const entries = kinds.flatMap((kind) => [...filesOf(kind).files.values()]);
  const translations = new Map<string, CompiledWorld>();
  const compiled: CompiledWorld = {
    data: world,
    publish: settings.publish,
    isWhole: !hasErrors,
    counts,
    walkthroughs: canSearch ? checkReach(world, byGame, settings.budget, locate) : () => [],
    map: () => mapOf(world),
    texts,
    sources: new Map(entries.map(({ at }) => [at.place.file, at.source.text])),
    gameFiles: await filesIn(texts, links),
    siteFiles: await filesIn(onSite, links),
    tree: (text, address) => proseTree(text, links, address),
    words() {
      const words = new Map<string, Typed>();
      mapWords(
        world,
        (key, text, { kind, id }) => void words.set(key, { text, place: locate(kind, id).place }),
      );
      return words;
    },
    inLanguage: (locale) =>
      remembered(translations, locale, () => {
        const own = locale === project.locales[0].code ? undefined : structure.typed.get(locale);
        if (![...(own?.keys() ?? [])].some((key) => key.startsWith(OF_WORLD))) return compiled;
        const data = mapWords(world, (key) => own?.get(key)?.text);
        return { ...compiled, data, texts: textsOf(data), map: () => mapOf(data) };
      }),
  };
  return compiled;
}
