import { fork } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Diagnostic } from '@waylore/content';
import { filesIn, inScratch } from '../build/files.ts';
import type { Prebuilt } from '../theme/prebuilt.ts';
import { findAstro } from './installation.ts';
import { ASSET_FOLDERS, type AstroAnswer, type AstroFault, type AstroJob } from './job.ts';

/** What any run of Astro leaves. */
export interface AstroOutput {
  /** Images, styles and scripts, by path in the site. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly faults: readonly Diagnostic[];
  /** The time of each file that it was made from. */
  readonly inputs: ReadonlyMap<string, number | undefined>;
}

export const NO_OUTPUT: AstroOutput = { files: new Map(), faults: [], inputs: new Map() };

const CODES = { pages: 'mdx-failed', parts: 'component-failed' } as const;

function timeOf(file: string): number | undefined {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs;
}

export function timesOf(files: readonly string[]): AstroOutput['inputs'] {
  return new Map(files.map((file) => [file, timeOf(file)]));
}

export function isCurrent({ inputs }: AstroOutput): boolean {
  return [...inputs].every(([file, time]) => timeOf(file) === time);
}

function ask(job: AstroJob, node: string, { folder }: Prebuilt): Promise<AstroAnswer> {
  const env = { ...process.env, NODE_ENV: 'production', ASTRO_TELEMETRY_DISABLED: '1' };
  const child = fork(join(folder, 'run-astro.js'), {
    cwd: job.scratch,
    env,
    execPath: node,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let answer: AstroAnswer | undefined;
  let log = '';
  child.stderr?.on('data', (chunk) => {
    log += chunk;
  });
  child.on('message', (message: AstroAnswer) => {
    answer = message;
  });
  child.send(job);
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', () => {
      const cause = /^\w*Error\b.*/m.exec(log)?.[0] ?? 'no reason given';
      resolve(answer ?? { inputs: job.task.files, fault: { message: `Astro stopped: ${cause}` } });
    });
  });
}

/** A fault outside the project stands at the task's first file. */
export function diagnosticOf(
  { message, hint, file = '', line = 1, column = 1 }: AstroFault,
  { kind, files: [first = ''] }: AstroJob['task'],
  dir: string,
): Diagnostic {
  const inProject = isAbsolute(file) && !relative(dir, file).startsWith('..');
  const place = inProject ? { file, line, column } : { file: first, line: 1, column: 1 };
  const [cause = ''] = stripVTControlCharacters(message).trim().split('\n');
  return {
    code: CODES[kind],
    severity: 'error',
    ...place,
    file: relative(dir, place.file).replaceAll('\\', '/'),
    message: cause.replace(/^\d+:\d+: /, ''),
    ...(hint && { hint }),
  };
}

interface Run<Result> {
  readonly task: AstroJob['task'];
  /** The times of the task's files before they were read, so that one saved while Astro runs counts as changed. */
  readonly times: AstroOutput['inputs'];
  /** Takes what it needs from the scratch folder, which is then removed. */
  read(scratch: string): Promise<Result>;
}

export async function runAstro<Result>(
  { task, times, read }: Run<Result>,
  dir: string,
  prebuilt: Prebuilt,
): Promise<AstroOutput & { readonly result?: Result }> {
  const failed = (fault: AstroFault, inputs: AstroOutput['inputs']): AstroOutput => ({
    ...NO_OUTPUT,
    inputs,
    faults: [diagnosticOf(fault, task, dir)],
  });
  const found = findAstro(dir, task.kind);
  if ('message' in found) return failed(found, times);

  return inScratch(async (scratch) => {
    const answer = await ask({ task, scratch, from: found.from }, found.node, prebuilt);
    const inputs = new Map([...timesOf(answer.inputs), ...times]);
    if (answer.fault) return failed(answer.fault, inputs);
    const built = filesIn(join(scratch, 'out')).filter((path) => path.startsWith(ASSET_FOLDERS[task.kind]));
    const files = new Map(built.map((path) => [path, readFileSync(join(scratch, 'out', path))]));
    return { files, inputs, faults: [], result: await read(scratch) };
  });
}
