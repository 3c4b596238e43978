import { join, resolve } from 'node:path';
import { buildSite } from '@waylore/site';
import { withProgress } from '../terminal/progress.ts';
import { counted, elapsed, shown } from '../terminal/wording.ts';
import { compileWithProgress, isStopped } from './compile.ts';
import type { ProjectFlags } from './flags.ts';
import { CONTENT_ERRORS, DONE, type Status } from './status.ts';

interface BuildFlags extends ProjectFlags {
  readonly out?: string;
  readonly strict?: boolean;
  readonly offline?: boolean;
}

const NO_URL =
  'A sitemap and absolute canonical links need the address of the site: set site.url in waylore.config.ts.';

export async function build(dir: string, flags: BuildFlags): Promise<Status> {
  const { strict, offline, cache } = flags;
  const registry = await compileWithProgress(dir, flags);
  if (isStopped(dir, registry.diagnostics, strict)) return CONTENT_ERRORS;
  const out = resolve(flags.out ?? join(dir, 'site'));
  const site = await withProgress((onProgress) => buildSite(registry, { out, offline, cache, onProgress }));
  if (isStopped(dir, site.diagnostics)) return CONTENT_ERRORS;
  console.log(`Built ${counted(site.pages, 'pages')} into ${shown(out)} in ${elapsed()}.`);
  if (!offline && !registry.project.site.url) console.log(NO_URL);
  return DONE;
}
