import type { Report } from '../diagnostics/diagnostic.ts';
import type { Recorder } from '../references/references.ts';
import { ParseCache } from '../yaml/index.ts';
import { Articles } from './articles.ts';
import { compileEncounters, readEncounters } from './encounters/encounters.ts';
import { checkRequirements } from './encounters/requirements.ts';
import type { StructureFiles } from './files.ts';
import { type FlagListener, flagChecker } from './flags.ts';
import { compileObjectives, readObjectives } from './objectives/objectives.ts';
import { StructureReader } from './reader.ts';
import type { Scope } from './scope.ts';
import { readStrings } from './strings/strings.ts';
import type { Structure, StructureInput } from './structure.ts';
import { readTables } from './tables/tables.ts';
import { fillData } from './tables/values.ts';
import { compileStages } from './tutorial/stages.ts';
import { compileUnlocks } from './unlocks/unlocks.ts';

function compileAll(
  files: StructureFiles,
  reader: StructureReader,
  input: StructureInput,
  onFlag: FlagListener,
  recorder?: Recorder,
): [Omit<Structure, 'isWhole'>, Scope] {
  const { project } = input;
  const tables = readTables(files.tables, project, reader, recorder);
  const strings = readStrings(files.strings, { project, tables, recorder, onFlag }, reader);
  const authored = readEncounters(files, reader, recorder);
  const objectives = readObjectives(reader.definitions(files.objectives), recorder);
  const articles = new Articles(input.articles, recorder);
  const scope: Scope = {
    project,
    recorder,
    onFlag,
    tables,
    strings,
    articles,
    encounters: authored.ids,
    objectives: objectives.ids,
    gated: [],
  };
  const definitions = {
    ...compileEncounters(authored, scope),
    objectives: compileObjectives(objectives, scope),
    stages: compileStages(reader.definitions(files.stages), scope),
    unlocks: compileUnlocks(reader.definitions(files.unlocks), scope),
  };
  strings.nameInline(definitions);
  // The page of a heading reports what is wrong with its values.
  const filled = (text: string): string => fillData(text, scope, { error() {}, warn() {} });
  const structure = {
    ...definitions,
    labels: new Map(project.locales.map(({ code }) => [code, articles.labelsIn(code, filled)])),
    named: articles.used,
    strings: strings.byLocale(),
    typed: strings.typed(),
    tables,
  };
  return [structure, scope];
}

export function compileFiles(files: StructureFiles, input: StructureInput): Structure {
  let isWhole = true;
  const report: Report = (diagnostic) => {
    isWhole &&= diagnostic.severity !== 'error';
    input.report(diagnostic);
  };
  const cache = input.cache && ParseCache.of(input.cache);
  const reader = new StructureReader(input.project.files, report, cache);
  const flags: Parameters<FlagListener>[] = [];
  const [structure, { gated, articles }] = compileAll(files, reader, input, (...use) => flags.push(use));
  cache?.save();
  // An error leaves a definition out, and with it what it shows and sets.
  if (isWhole) {
    checkRequirements(gated, structure);
    const checkFlag = flagChecker(input.project, structure);
    for (const use of flags) checkFlag(...use);
    articles.reportUnused(report);
  }
  // Few runs ask for the index of references, so names are recorded by a second pass over the same texts.
  input.recorder.later(() => void compileAll(files, reader.again(), input, () => {}, input.recorder));
  return { ...structure, isWhole };
}
