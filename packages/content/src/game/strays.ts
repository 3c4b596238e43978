import { posix } from 'node:path';
import { type Report, reporterAt } from '../diagnostics/diagnostic.ts';
import { positionOf } from '../diagnostics/position.ts';
import { nearest } from '../diagnostics/suggest.ts';
import { escapeGlob } from '../files/files.ts';
import { fold, folderOf, nameOf } from '../files/paths.ts';
import { STRUCTURE_PATHS } from '../project/load.ts';
import type { Project } from '../project/project.ts';
import type { StructureFiles } from './files.ts';

/** What a file of data may end in. Others beside it, such as a README or an engine's own, are not meant for us. */
const DATA = /\.(?:ya?ml?|ym|json[5cl]?|[ct]sv|toml|txt|xlsx?|ods|numbers)$|(?:^|\/)[^./]+$/i;
const FORMATS = '.yaml, .yml or .json';

/** Where a file looks meant as one of a kind, with what to tell its author. */
interface Vicinity {
  readonly globs: readonly string[];
  readonly hint: string;
}

const stemOf = (file: string): string => fold(file).replace(/\.[^/]*$/, '');

function vicinitiesOf({ paths }: Project): Vicinity[] {
  const folder = (path: string, hint: string): Vicinity => ({
    globs: [posix.join(escapeGlob(path), '**')],
    hint,
  });
  const file = (path: string): Vicinity => {
    const stem = escapeGlob(path.replace(/\.[^./]*$/, ''));
    return { globs: [`${stem}.*`, `${stem}/**`], hint: `It belongs in ${path}.` };
  };
  const definitions = `Definitions are read from files that end in ${FORMATS}.`;
  const maps = `A map's encounters go in assets/<map>/ or assets/maps/<map>/, in a file "events" that ends in ${FORMATS}.`;
  return [
    // A glob of the config's says just which files it means.
    ...(paths.encounters === STRUCTURE_PATHS.encounters ? [folder('assets/data/events', definitions)] : []),
    ...(paths.maps === STRUCTURE_PATHS.maps ? [{ globs: ['assets/{*,*/*}/events{.*,/*}'], hint: maps }] : []),
    folder(paths.objectives, definitions),
    folder(paths.tutorial, definitions),
    folder(paths.strings, `Strings are read from ${paths.strings}/<language>, ending in ${FORMATS}.`),
    folder(paths.tables, `Tables are read from files that end in .csv, .tsv, ${FORMATS}.`),
    file(paths.unlocks),
    file(paths.renames),
  ];
}

export function strayGlobs(project: Project): string[] {
  return vicinitiesOf(project).flatMap(({ globs }) => globs);
}

/** Folders and files such as `tutorials/` and `unlock.yaml`, where the project has nothing under the right name. */
function reportNearMisses(
  { files, paths }: Project,
  known: readonly string[],
  warn: (file: string, hint: string) => void,
): void {
  const { encounters, maps, ...named } = paths;
  const places = [
    ...(encounters === STRUCTURE_PATHS.encounters ? ['assets/data/events'] : []),
    ...Object.values(named),
  ];
  const stems = known.map((file) => `${stemOf(file)}/`);
  const isUsed = (path: string): boolean => stems.some((stem) => stem.startsWith(`${stemOf(path)}/`));
  for (const place of places.filter((each) => !isUsed(each) && files.isFolder(folderOf(each)))) {
    const wanted = stemOf(nameOf(place));
    for (const [name] of files.list(folderOf(place))) {
      const path = posix.join(folderOf(place), name);
      const typed = stemOf(name).replace(/^encounters?$/, 'event');
      const isNear =
        typed === wanted ? name !== nameOf(place) : typed[0] === wanted[0] && nearest(typed, [wanted]);
      if (isNear && DATA.test(name) && !isUsed(path)) warn(path, `Did you mean ${place}?`);
    }
  }
}

/** Warns of each of the config's `paths` at which there is nothing. The defaults may well be unused. */
function reportUnmatched(
  { files, paths, configFile }: Project,
  structural: StructureFiles,
  report: Report,
): void {
  if (!configFile) return;
  const { encounters, maps, ...named } = paths;
  const defaults = new Set(Object.values(STRUCTURE_PATHS).flat());
  const isOwn = (path: string): boolean => !defaults.has(fold(path)) && !path.startsWith('!');
  const read = new Set([...structural.unlocks, ...structural.renames].map(stemOf));
  const unmatched = [
    ...[...encounters, ...maps].filter((glob) => isOwn(glob) && files.glob([glob]).length === 0),
    ...Object.values(named).filter(
      (path) => isOwn(path) && !files.exists(path) && !read.has(stemOf(posix.normalize(path))),
    ),
  ];
  for (const path of unmatched) {
    const place = { file: configFile, ...positionOf(files.text(configFile), path) };
    reporterAt(place, report).warn(
      'path-unmatched',
      `Nothing matches "${path}".`,
      'Paths start at the folder of the config.',
    );
  }
}

/** Warns of each file that looks meant as a structural one, and is not read. A table's own workbook may lie beside it. */
export function reportStrays(project: Project, structural: StructureFiles, report: Report): void {
  const read = Object.values(structural).flat();
  const told = new Set(read);
  const tables = new Set(structural.tables.map(stemOf));
  function warn(file: string, hint: string): void {
    if (told.has(file) || tables.has(stemOf(file)) || nameOf(file).startsWith('~$')) return;
    told.add(file);
    reporterAt(file, report).warn('structure-skipped', 'This is not read.', hint);
  }
  for (const { globs, hint } of vicinitiesOf(project))
    for (const file of project.files.glob(globs)) if (DATA.test(file)) warn(file, hint);
  reportNearMisses(project, [...told], warn);
  reportUnmatched(project, structural, report);
  if (project.paths.maps !== STRUCTURE_PATHS.maps) return;
  for (const file of structural.maps.filter((each) => fold(folderOf(each)) === 'assets/data')) {
    const message = 'This is read as the encounters of a map called "data", so they open only there.';
    reporterAt(file, report).warn('structure-skipped', message, 'Global ones go in assets/data/events/.');
  }
}
