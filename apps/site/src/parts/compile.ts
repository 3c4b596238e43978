import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Diagnostic, PartName, Registry } from '@waylore/content';
import { PARTS_BASE, PARTS_MODULE } from '../astro/job.ts';
import { type AstroOutput, diagnosticOf, NO_OUTPUT, runAstro, timesOf } from '../astro/run.ts';
import type { Prebuilt } from '../theme/prebuilt.ts';
import type { PartProps } from '../theme/props.ts';

export interface PartRequest {
  readonly props: PartProps;
  readonly url: URL;
  /** The theme's own part, which the project's gets as its slot. */
  readonly original: string;
}

/** Gives a part's HTML, or why its code failed. */
export type PartPrinter = (request: PartRequest) => Promise<string | Diagnostic>;

/** The `.astro` files with which a project replaces parts of the theme. */
export interface CompiledParts extends AstroOutput {
  readonly printers: ReadonlyMap<PartName, PartPrinter>;
}

/** What the process that runs Astro made. Its components are of that Astro's version, and so is its renderer. */
type PartsModule = Readonly<Record<PartName, unknown>> & {
  renderToString(component: unknown, options: object): Promise<string>;
};

/** Changes with all that the parts are made for, but for their files. */
export function partsKey({ project: { site } }: Registry): string {
  return JSON.stringify([site.url, site.components]);
}

/** Astro starts only for a project that replaces a part. */
export async function compileParts(registry: Registry, prebuilt: Prebuilt): Promise<CompiledParts> {
  const { dir, site } = registry.project;
  const names = Object.keys(site.components) as PartName[];
  if (names.length === 0) return { ...NO_OUTPUT, printers: new Map() };

  const files = Object.values(site.components).map((file) => join(dir, file));
  const task = { kind: 'parts', files, names, dir, siteUrl: site.url } as const;
  const faultOf = (error: unknown, file?: string): Diagnostic =>
    diagnosticOf({ message: error instanceof Error ? error.message : String(error), file }, task, dir);

  // A module that a part imports may throw as it loads.
  const read = (scratch: string): Promise<PartsModule | Diagnostic> =>
    import(pathToFileURL(join(scratch, PARTS_MODULE)).href).catch(faultOf);
  const { result, ...output } = await runAstro({ task, times: timesOf(files), read }, dir, prebuilt);
  if (result === undefined) return { ...output, printers: new Map() };
  if ('severity' in result) return { ...output, faults: [result], printers: new Map() };

  const printerOf =
    (name: PartName, file: string | undefined): PartPrinter =>
    async ({ props, url, original }) => {
      const slots = original ? { default: original } : {};
      try {
        const options = { props, slots, request: new Request(url), partial: true };
        return (await result.renderToString(result[name], options)).replaceAll(PARTS_BASE, () => props.root);
      } catch (error) {
        const fault = faultOf(error, file);
        return { ...fault, hint: `This happened on the page ${url.pathname}.` };
      }
    };
  return { ...output, printers: new Map(names.map((name, at) => [name, printerOf(name, files[at])])) };
}
