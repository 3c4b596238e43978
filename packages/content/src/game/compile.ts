import type { Report } from '../diagnostics/diagnostic.ts';
import type { Recorder } from '../references/references.ts';
import { ParseCache } from '../yaml/index.ts';
import { Articles } from './articles.ts';
import { compileEncounters, readEncounters } from './encounters/encounters.ts';
import type { StructureFiles } from './files.ts';
import { StructureReader } from './reader.ts';
import type { Scope } from './scope.ts';
import { readStrings } from './strings/strings.ts';
import type { Structure, StructureInput } from './structure.ts';
import { readTables } from './tables/tables.ts';
import { compileStages } from './tutorial/stages.ts';
import { compileUnlocks } from './unlocks/unlocks.ts';

function compileAll(
  files: StructureFiles,
  reader: StructureReader,
  input: StructureInput,
  recorder?: Recorder,
): Omit<Structure, 'isWhole'> {
  const { project } = input;
  const tables = readTables(files.tables, project, reader, recorder);
  const strings = readStrings(files.strings, { project, tables, recorder }, reader);
  const authored = readEncounters(files, reader, recorder);
  const articles = new Articles(input.articles, recorder);
  const scope: Scope = { project, recorder, tables, strings, articles, encounters: authored.ids };
  return {
    ...compileEncounters(authored, scope),
    stages: compileStages(reader.definitions(files.stages), scope),
    unlocks: compileUnlocks(reader.definitions(files.unlocks), scope),
    strings: strings.byLocale(),
    coverage: strings.coverage(),
    tables,
  };
}

export function compileFiles(files: StructureFiles, input: StructureInput): Structure {
  let isWhole = true;
  const report: Report = (diagnostic) => {
    isWhole &&= diagnostic.severity !== 'error';
    input.report(diagnostic);
  };
  const cache = input.cache && new ParseCache(input.cache);
  const reader = new StructureReader(input.project.files, report, cache);
  const structure = compileAll(files, reader, input);
  cache?.save();
  // Few runs ask for the index of references, so names are recorded by a second pass over the same texts.
  input.recorder.later(() => void compileAll(files, reader.again(), input, input.recorder));
  return { ...structure, isWhole };
}
