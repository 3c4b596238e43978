import { mapOf, type World } from '@waylore/runtime';
import type { Report } from '../diagnostics/diagnostic.ts';
import { childOf } from '../files/paths.ts';
import type { Structure } from '../game/structure.ts';
import type { Project } from '../project/project.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { type Data, valueData } from '../yaml/index.ts';
import type { CompiledWorld } from './compiled.ts';
import { BUILT_IN_KINDS, type WorldSettings } from './config.ts';
import { configuredIds, placeMachines } from './configured.ts';
import { vaultOnDisk } from './disk.ts';
import { loadWorld } from './load.ts';
import { flagFreedoms } from './reach/freedoms.ts';
import { checkReach, type Locate } from './reach/reach.ts';
import { ProseReferences } from './references.ts';
import { filesInProse, proseTree } from './tree.ts';

interface WorldInput {
  readonly project: Project;
  readonly settings: WorldSettings;
  readonly structure: Pick<Structure, 'encounters' | 'maps'>;
  readonly wiki: Wiki;
  readonly report: Report;
}

/** A world shares its flags with the encounters of the wiki. */
function flagsSetIn({ encounters, maps }: WorldInput['structure']): string[] {
  return [encounters, ...maps.values()]
    .flat()
    .flatMap((encounter) => [encounter, ...encounter.nodes.flatMap(({ choices }) => choices)])
    .flatMap(({ outcomes }) => outcomes)
    .flatMap((outcome) => (outcome.type === 'event/setFlag' ? outcome.flag : []));
}

function countsOf({ rooms, items, encounters, endings }: World): Record<string, number> {
  const kinds = { rooms, items, worldEncounters: encounters, endings };
  return Object.fromEntries(
    Object.entries(kinds).map(([name, entries]) => [name, Object.keys(entries).length]),
  );
}

/** Loads and checks a project's world. Routes are searched only in a world that has no errors. */
export async function compileWorld({
  project,
  settings,
  structure,
  wiki,
  report: tell,
}: WorldInput): Promise<CompiledWorld> {
  let hasErrors = false;
  const report: Report = (diagnostic) => {
    hasErrors ||= diagnostic.severity === 'error';
    tell(diagnostic);
  };
  const vault = vaultOnDisk(project.files, settings.folder, report);
  const startOf = (file: string): Data => valueData(undefined, { file, text: '' }, report);
  const config = { dir: project.dir, file: project.configFile ?? 'waylore.config.ts', report };
  const setFlags = [...settings.flags, ...flagsSetIn(structure)];
  const machines = placeMachines(settings.encounters, config);
  const options = { kinds: settings.kinds, machines, declaredFlags: project.vocabulary.flags, setFlags };
  const { world, frontmatter, catalogs } = await loadWorld(vault, options, report);
  const freedoms = { ...configuredIds(settings, catalogs, config), flags: flagFreedoms(world, setFlags) };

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
  const references = new ProseReferences(vault, catalogs, kinds, wiki);
  return {
    data: world,
    publish: settings.publish,
    isWhole: !hasErrors,
    counts,
    walkthroughs: canSearch ? checkReach(world, freedoms, settings.budget, locate) : () => [],
    map: () => mapOf(world),
    files: settings.publish ? await filesInProse(references) : new Set(),
    tree: (prose, from, addressOf) => proseTree(prose, from, references, addressOf),
  };
}
