import { join } from 'node:path';
import { codes } from '../../diagnostics/codes.ts';
import { FILE_START, type Place, type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import { reasonOf } from '../../diagnostics/errors.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import { cacheFolder } from '../../files/cache.ts';
import { attempt, type ProjectFiles } from '../../files/files.ts';
import { decodePath, projectPath } from '../../files/paths.ts';
import { type Data, validate, valueData } from '../../yaml/index.ts';
import { asTable } from '../values.ts';
import { defineConfig, narration } from './define.ts';
import { type ConfigSettings, configSchema } from './schema.ts';

interface LoadedConfig {
  readonly settings: ConfigSettings;
  /** The config, and the project's modules that it imports. */
  readonly inputs: readonly string[];
}

/** Runs a config and checks what it exports. One that fails gives no settings. */
export async function loadConfig(
  files: ProjectFiles,
  file: string,
  cache: boolean,
  report: Report,
): Promise<LoadedConfig> {
  const [{ createJiti }, zod] = await Promise.all([import('jiti'), import('zod')]);
  const { dir } = files;
  const path = join(dir, file);
  const jiti = createJiti(path, {
    fsCache: (cache && cacheFolder(dir, 'config')) || false,
    interopDefault: false,
    sourceMaps: false,
    // The config gets the running copies, whether or not any are installed beside it.
    virtualModules: { waylore: { defineConfig, narration, z: zod.z }, zod, 'zod/v4': zod },
  });
  const loadedBefore = new Set(Object.keys(jiti.cache));
  const inputs = new Set([file]);
  let settings: ConfigSettings = {};
  try {
    const text = files.utf8(file);
    const module = await jiti.evalModule(text, { filename: path, async: true, forceTranspile: true });
    const exported = asTable(module).get('default');
    if (exported === undefined)
      throw new Error('it has no default export. Write "export default defineConfig({ … })".');
    settings = settingsIn(valueData(exported, { file, text }, report));
  } catch (error) {
    const place = placeOf(error, dir) ?? { file, ...FILE_START };
    const reason = reasonOf(error).replaceAll(`${dir}/`, '');
    inputs.add(place.file);
    reporterAt(place, report).error('config-failed', `The config cannot be loaded: ${reason}`);
  }
  // Forgetting the project's modules makes the next load read them again.
  for (const module of Object.keys(jiti.cache)) {
    if (loadedBefore.has(module) || module.includes('node_modules')) continue;
    delete jiti.cache[module];
    const input = projectPath(dir, module) ?? file;
    if (!inputs.has(input) && attempt(() => files.utf8(input)) === undefined)
      reporterAt(input, report).error(
        'config-failed',
        'The config imports this file, which is not saved as UTF-8.',
      );
    inputs.add(input);
  }
  return { settings, inputs: [...inputs] };
}

function settingsIn(exported: Data): ConfigSettings {
  const valid = validate(configSchema, exported);
  for (const code of Object.keys(valid?.value.silence ?? {})) {
    if (Object.hasOwn(codes, code)) continue;
    const hint = didYouMean(code, Object.keys(codes));
    valid?.data
      .at('silence', code)
      .error('config-unknown-code', `No diagnostic has the code "${code}".`, hint);
  }
  return valid?.value ?? {};
}

/** The first file of the project that an error's text or stack names. */
function placeOf(error: unknown, dir: string): Place | undefined {
  const trace = error instanceof Error ? `${error.message}\n${error.stack}` : '';
  const places = trace.matchAll(/(?:file:\/\/(?:\/(?=[a-z]:))?)?((?:\b[a-z]:)?[/\\][^\n()]*?):(\d+):(\d+)/gi);
  for (const [, path = '', line, column] of places) {
    const file = projectPath(dir, decodePath(path));
    if (file && !file.includes('node_modules'))
      return { file, line: Number(line), column: Math.max(1, Number(column)) };
  }
  return undefined;
}
