import type { Report } from '../diagnostics/diagnostic.ts';
import { compileEncounters, readEncounters } from '../encounters/encounters.ts';
import { readStrings } from '../strings/strings.ts';
import { readTables } from '../tables/read.ts';
import { compileStages } from '../tutorial/stages.ts';
import { compileUnlocks } from '../unlocks/unlocks.ts';
import type { Articles } from './articles.ts';
import { Reader, type StructureFiles } from './files.ts';
import type { Scope } from './scope.ts';
import type { Structure, StructureInput } from './structure.ts';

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
  const reader = new Reader(project.dir, report);
  const tables = await readTables(files.tables, project, reader);
  const strings = await readStrings(files.strings, { project, tables }, reader);
  const authored = await readEncounters(files, reader);
  const scope: Scope = { project, tables, strings, articles, encounters: authored.ids };
  return {
    ...compileEncounters(authored, scope),
    stages: compileStages(await reader.definitions(files.stages), scope),
    unlocks: compileUnlocks(await reader.definitions(files.unlocks), scope),
    strings: strings.byLocale(),
    coverage: strings.coverage(),
    tables,
    isWhole,
  };
}
