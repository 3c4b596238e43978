import { type Diagnostic, hasErrors, type Registry, writeOutput } from '@waylore/content';
import { compileMdx } from '../mdx/compile.ts';
import { mdxDiagnostics } from '../mdx/diagnostics.ts';
import type { Site } from '../pages/page.ts';
import { compileParts } from '../parts/compile.ts';
import { withParts } from '../parts/theme.ts';
import { loadPrebuilt } from '../theme/prebuilt.ts';
import { digestOfSite, LastBuild } from './last-build.ts';
import { type OnProgress, type Written, writeSite } from './write.ts';

export interface BuildOptions {
  /** The folder that the site replaces. */
  readonly out: string;
  /** Makes a site that works from `file://`. */
  readonly offline?: boolean | undefined;
  /** False neither reads nor writes `.waylore/`. */
  readonly cache?: boolean | undefined;
  readonly onProgress?: OnProgress | undefined;
}

export interface BuildResult {
  /** How many were written, redirects aside. */
  readonly pages: number;
  /** Faults in `.mdx` pages and in `site.components`. With an error among them, nothing was written. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Gives the number of pages. */
async function replaceSite(
  site: Site,
  { out, cache = true, onProgress = () => {} }: BuildOptions,
): Promise<number> {
  const last = cache ? new LastBuild(site.registry.project.dir, out) : undefined;
  const inputs = last && digestOfSite(site);
  const pages = last?.pagesFrom(inputs);
  if (pages !== undefined) return pages;
  let written: Written = { pages: 0 };
  const output = await writeOutput(out, async (folder) => {
    written = await writeSite(site, { folder, onProgress, earlier: (digest) => last?.indexWith(digest) });
  });
  last?.replace({ ...written, inputs, output });
  return written.pages;
}

/** Writes a project's website. Until it is whole, the folder keeps what it had. */
export async function buildSite(registry: Registry, options: BuildOptions): Promise<BuildResult> {
  const prebuilt = await loadPrebuilt();
  const [mdx, parts] = await Promise.all([compileMdx(registry, prebuilt), compileParts(registry, prebuilt)]);
  const diagnostics = [...mdxDiagnostics(registry, mdx), ...parts.faults];
  if (hasErrors(diagnostics)) return { pages: 0, diagnostics };

  const theme = withParts(prebuilt.theme, parts, (fault) => {
    diagnostics.push(fault);
    throw new Error(fault.message);
  });
  const { offline = false } = options;
  const site: Site = { registry, prebuilt: { ...prebuilt, theme }, mdx, parts, offline, development: false };
  try {
    return { pages: await replaceSite(site, options), diagnostics };
  } catch (error) {
    if (hasErrors(diagnostics)) return { pages: 0, diagnostics };
    throw error;
  }
}
