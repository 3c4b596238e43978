import { fork } from 'node:child_process';
import { statSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Diagnostic, Registry, TreeNode } from '@waylore/content';
import { inScratch, readFolder } from '../build/files.ts';
import type { Prebuilt } from '../theme/prebuilt.ts';
import { MDX_FOLDER, type MdxAnswer, type MdxFault, type MdxJob } from './job.ts';

/** A project's `.mdx` pages as Astro built them, with their links still open. */
export interface CompiledMdx {
  /** By file. */
  readonly bodies: ReadonlyMap<string, readonly TreeNode[]>;
  /** Their images, styles and scripts, by path in the site. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly faults: readonly Diagnostic[];
  /** What they were made for, and the time of each file that they were made from. */
  readonly key: string;
  readonly inputs: ReadonlyMap<string, number | undefined>;
}

function pagesOf({ editions }: Registry): string[] {
  const articles = editions.flatMap((edition) => [...edition.articles.values()]);
  return [...new Set(articles.flatMap(({ kind, file }) => (kind === 'mdx' && file ? [file] : [])))];
}

function keyOf(registry: Registry): string {
  return JSON.stringify([registry.project.site.base, pagesOf(registry)]);
}

function timeOf(file: string): number | undefined {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs;
}

export function isCurrent({ key, inputs }: CompiledMdx, registry: Registry): boolean {
  return key === keyOf(registry) && [...inputs].every(([file, time]) => timeOf(file) === time);
}

function runAstro(job: MdxJob, { folder }: Prebuilt): Promise<MdxAnswer> {
  const env = { ...process.env, NODE_ENV: 'production', ASTRO_TELEMETRY_DISABLED: '1' };
  const child = fork(join(folder, 'run-astro.js'), {
    cwd: job.scratch,
    env,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let answer: MdxAnswer | undefined;
  let log = '';
  child.stderr?.on('data', (chunk) => {
    log += chunk;
  });
  child.on('message', (message: MdxAnswer) => {
    answer = message;
  });
  child.send(job);
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', () => {
      const cause = /^\w*Error\b.*/m.exec(log)?.[0] ?? 'no reason given';
      resolve(
        answer ?? {
          inputs: job.files,
          fault: { message: `Astro stopped on Node ${process.version}: ${cause}` },
        },
      );
    });
  });
}

function diagnosticOf(
  { message, file = '', line = 1, column = 1 }: MdxFault,
  dir: string,
  pages: readonly string[],
): Diagnostic {
  const inProject = isAbsolute(file) && !relative(dir, file).startsWith('..');
  const place = inProject
    ? { file: relative(dir, file).replaceAll('\\', '/'), line, column }
    : { file: pages[0] ?? '', line: 1, column: 1 };
  const [cause = ''] = stripVTControlCharacters(message).trim().split('\n');
  return { code: 'mdx-failed', severity: 'error', ...place, message: cause.replace(/^\d+:\d+: /, '') };
}

/** Astro starts only for a project that has such pages. */
export async function compileMdx(registry: Registry, prebuilt: Prebuilt): Promise<CompiledMdx> {
  const { dir, site } = registry.project;
  const pages = pagesOf(registry);
  const nothing = {
    key: keyOf(registry),
    bodies: new Map(),
    files: new Map(),
    faults: [],
    inputs: new Map(),
  };
  if (pages.length === 0) return nothing;

  // Taken first, so that a page that is saved while Astro runs counts as changed.
  const before = new Map(pages.map((file) => [join(dir, file), timeOf(join(dir, file))]));
  return inScratch(async (scratch) => {
    const { sourceOf } = await import('./source.ts');
    const files = [...before.keys()];
    const job = { files, sources: files.map(sourceOf), scratch, base: site.base };
    const [answer, { readBody }] = await Promise.all([runAstro(job, prebuilt), import('./body.ts')]);
    const inputs = new Map(answer.inputs.map((file) => [file, before.get(file) ?? timeOf(file)]));
    if (answer.fault) return { ...nothing, inputs, faults: [diagnosticOf(answer.fault, dir, pages)] };

    const built = readFolder(join(scratch, 'out'));
    const bodies = new Map<string, readonly TreeNode[]>();
    for (const [index, file] of pages.entries()) {
      bodies.set(file, await readBody(new TextDecoder().decode(built.get(`${index}.html`))));
    }
    return {
      ...nothing,
      inputs,
      bodies,
      files: new Map([...built].filter(([path]) => path.startsWith(MDX_FOLDER))),
    };
  });
}
