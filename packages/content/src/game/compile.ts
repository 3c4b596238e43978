import type { Report } from '../diagnostics/diagnostic.ts';
import { ParseCache } from '../yaml/index.ts';
import type { Articles } from './articles.ts';
import { compileEncounters, readEncounters } from './encounters/encounters.ts';
import type { StructureFiles } from './files.ts';
import { StructureReader } from './reader.ts';
import type { Scope } from './scope.ts';
import { readStrings } from './strings/strings.ts';
import type { Structure, StructureInput } from './structure.ts';
import { readTables } from './tables/tables.ts';
import { compileStages } from './tutorial/stages.ts';
import { compileUnlocks } from './unlocks/unlocks.ts';

export function compileFiles(files: StructureFiles, articles: Articles, input: StructureInput): Structure {
  const { project, recorder } = input;
  let isWhole = true;
  const report: Report = (diagnostic) => {
    isWhole &&= diagnostic.severity !== 'error';
    input.report(diagnostic);
  };
  const cache = input.cache && new ParseCache(input.cache);
  const reader = new StructureReader(project.files, report, cache);
  const tables = readTables(files.tables, project, reader, recorder);
  const strings = readStrings(files.strings, { project, tables, recorder }, reader);
  const authored = readEncounters(files, reader, recorder);
  const [stages, unlocks] = [reader.definitions(files.stages), reader.definitions(files.unlocks)];
  cache?.save();
  const scope: Scope = { project, recorder, tables, strings, articles, encounters: authored.ids };
  return {
    ...compileEncounters(authored, scope),
    stages: compileStages(stages, scope),
    unlocks: compileUnlocks(unlocks, scope),
    strings: strings.byLocale(),
    coverage: strings.coverage(),
    tables,
    isWhole,
  };
}
