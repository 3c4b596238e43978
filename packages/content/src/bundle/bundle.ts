import { join } from 'node:path';
import { BUNDLE_FORMAT, type BundleIndex, type Encounter } from '@waylore/runtime';
import { writeOutput } from '../files/output.ts';
import { encodePath } from '../files/paths.ts';
import { createFile } from '../files/write.ts';
import { allEncounters, allOutcomes, isByChance } from '../game/structure.ts';
import { once } from '../maps.ts';
import type { Registry } from '../registry.ts';
import { assetPath, CHUNK_SIZE, some, worldProse } from './chunks.ts';
import { languageFiles } from './language.ts';
import { renamesOf } from './renames.ts';
import { jsonSchemas, typeDeclarations } from './typings.ts';

/** The game's content: each path, unencoded, with the function that makes that file. */
export type Bundle = ReadonlyMap<string, () => Promise<string | Uint8Array>>;

export interface BundleOptions {
  /** Puts the diagnostics in `index.json`, for the title screen. */
  readonly development?: boolean;
}

const FOLDER_HASH_LENGTH = 10;

function drawsByChance(encounter: Encounter): boolean {
  const ways = [encounter, ...encounter.nodes.flatMap(({ choices }) => choices)];
  return Boolean(encounter.pick ?? encounter.trigger?.weight) || ways.some(isByChance);
}

/** Nothing is made until it is asked for, so a server can send one chunk without making the others. */
export function createBundle(registry: Registry, { development = false }: BundleOptions = {}): Bundle {
  const { project, editions, structure, world, ledger } = registry;
  const scripts = [...editions[0].scripts.values()].filter(({ stable, inGame }) => stable && inGame);
  const articles = [...editions[0].articles.values(), ...scripts].filter(({ inGame }) => inGame);
  const counters = allOutcomes(structure).flatMap((outcome) =>
    outcome.type === 'event/addFlag' ? outcome.flag : [],
  );
  // Sorted IDs share their beginnings, which is what keeps the index small once it is compressed.
  const ids = articles.map(({ id }) => id).sort();
  const hash = registry.digest().slice(0, FOLDER_HASH_LENGTH);
  const folderOf = (locale: string): string => `${locale}-${hash}`;
  // A language that has words for the world has a world of its own, as `world.de` and `prose.de`.
  const worlds = editions.flatMap(({ locale }, position) => {
    const own = world?.inLanguage(locale);
    if (!own || (own === world && position > 0)) return [];
    const suffix = position === 0 ? '' : `.${locale}`;
    return [
      { name: `world${suffix}`, make: async () => own.data },
      { name: `prose${suffix}`, make: () => worldProse(own, registry) },
    ];
  });
  const dataPath = (name: string): string => `${name}-${hash}.json`;
  const names = once(() => new Set(articles.flatMap(({ id, previousIds }) => [id, ...previousIds])));
  const isInGame = (section: string): boolean => names().has(section.replace(/#.*/, ''));
  const index: BundleIndex = {
    format: BUNDLE_FORMAT,
    locales: project.locales.map((locale) => ({ ...locale, folder: folderOf(locale.code) })),
    articles: ids,
    chunkSize: CHUNK_SIZE,
    home: editions[0].gameHome,
    scripts: some(scripts.map(({ id }) => id)),
    previousIds: Object.fromEntries([
      ...articles.flatMap(({ id, previousIds }) => previousIds.map((old) => [old, id])),
      ...[...(ledger?.renames?.sections ?? [])].filter(([, ref]) => isInGame(ref)),
    ]),
    previousMaps: ledger?.renames && Object.fromEntries(ledger.renames.maps),
    previousFlags: ledger?.renames && Object.fromEntries(ledger.renames.flags),
    goneFlags: some(ledger?.goneFlags ?? []),
    goneSections: some(ledger?.goneSections.filter(isInGame) ?? []),
    encounters: structure.encounters,
    maps: Object.fromEntries(structure.maps),
    stages: structure.stages,
    objectives: some(structure.objectives),
    unlocks: structure.unlocks,
    counters: some([...new Set(counters)]),
    drawsByChance: allEncounters(structure).some(drawsByChance) || undefined,
    keys: project.keys,
    data: Object.fromEntries(worlds.map(({ name }) => [name, dataPath(name)])),
    styles: project.styles.map((file) => encodePath(assetPath(file, registry))),
    diagnostics: development
      ? registry.diagnostics.map(({ endLine, endColumn, ...shown }) => shown)
      : undefined,
  };

  const bundle = new Map<string, () => Promise<string | Uint8Array>>();
  bundle.set('index.json', async () => JSON.stringify({ ...index, renames: renamesOf(index) }));
  for (const { name, make } of worlds) bundle.set(dataPath(name), async () => JSON.stringify(await make()));
  for (const edition of editions) {
    for (const [name, make] of languageFiles(ids, edition, registry)) {
      bundle.set(`${folderOf(edition.locale)}/${name}`, make);
    }
  }
  for (const file of [...registry.gameAssets, ...registry.scriptAssets, ...(world?.gameFiles ?? [])]) {
    bundle.set(assetPath(file, registry), async () => project.files.bytes(file));
  }
  return bundle;
}

/** Replaces the folder `out` with the game's content, the types of its IDs and the JSON Schemas. */
export async function writeBundle(
  registry: Registry,
  out: string,
  options: BundleOptions = {},
): Promise<void> {
  await writeOutput(out, async (staging) => {
    const write = (path: string, content: string | Uint8Array): void =>
      createFile(join(staging, path), content);
    for (const [path, make] of createBundle(registry, options)) write(path, await make());
    write('types.d.ts', typeDeclarations(registry));
    for (const [name, schema] of await jsonSchemas(registry.project))
      write(`schemas/${name}`, JSON.stringify(schema));
  });
}
