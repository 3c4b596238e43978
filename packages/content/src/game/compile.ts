import type { Report } from '../diagnostics/diagnostic.ts';
import { ParseCache } from '../yaml/index.ts';
import type { Articles } from './articles.ts';
import { compileEncounters, readEncounters } from './encounters/encounters.ts';
import { Reader, type StructureFiles } from './files.ts';
import type { Scope } from './scope.ts';
import { readStrings } from './strings/strings.ts';
import type { Structure, StructureInput } from './structure.ts';
import { readTables } from './tables/read.ts';
import { compileStages } from './tutorial/stages.ts';
import { compileUnlocks } from './unlocks/unlocks.ts';

export async function compileFiles(
  files: StructureFiles,
  articles: Articles,
  input: StructureInput,
): Promise<Structure> {
  const { project } = input;
  let isWhole = true;
  const report: Report = (diagnostic) => {
    isWhole &&= diagnostic.severity !== 'error';
    input.report(diagnostic);
  };
  const memory = input.cache && new ParseCache(input.cache);
  const reader = new Reader(project.dir, report, memory);
  const tables = await readTables(files.tables, project, reader);
  const strings = await readStrings(files.strings, { project, tables }, reader);
  const authored = await readEncounters(files, reader);
  const [stages, unlocks] = [await reader.definitions(files.stages), await reader.definitions(files.unlocks)];
  memory?.save();
  const scope: Scope = { project, tables, strings, articles, encounters: authored.ids };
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
