/** A process of its own, since Astro's build changes the environment and is slow to load. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import { build } from 'astro';
import { passthroughImageService } from 'astro/config';
import type { Plugin } from 'vite';
import { MDX_FOLDER, type MdxAnswer, type MdxFault, type MdxJob } from './job.ts';

/** A project need not install Astro: what it cannot resolve comes from our own installation. */
const ourPackages: Plugin = {
  name: 'waylore:our-packages',
  async resolveId(source, _importer, options) {
    return /^[@a-z]/.test(source) ? this.resolve(source, fileURLToPath(import.meta.url), options) : null;
  },
};

/** Supplies the job's sources, and notes each other file that is read. */
function loadInputs({ files, sources, scratch }: MdxJob, inputs: Set<string>): Plugin {
  const given = new Map(files.map((file, index) => [normalize(file), sources[index]]));
  return {
    name: 'waylore:inputs',
    enforce: 'pre',
    load(id) {
      if (!id.includes('/node_modules/') && !id.includes(basename(scratch)) && existsSync(id)) inputs.add(id);
      return given.get(normalize(id));
    },
  };
}

function writePages({ files, scratch }: MdxJob): void {
  const pages = join(scratch, 'src', 'pages');
  mkdirSync(pages, { recursive: true });
  files.forEach((file, index) => {
    const page = `---\nimport Content from ${JSON.stringify(file)};\n---\n<html><head></head><body><Content /></body></html>`;
    writeFileSync(join(pages, `${index}.astro`), page);
  });
}

interface BuildError extends Error {
  readonly id?: string;
  readonly loc?: Partial<Omit<MdxFault, 'message'>>;
  readonly errors?: readonly BuildError[];
}

function faultOf(thrown: BuildError): MdxFault {
  const { message, id, loc } = thrown.errors?.[0] ?? thrown;
  return { message, file: loc?.file ?? id, line: loc?.line, column: loc?.column };
}

async function run(job: MdxJob): Promise<MdxAnswer> {
  const inputs = new Set(job.files);
  writePages(job);
  try {
    await build({
      configFile: false,
      root: job.scratch,
      outDir: join(job.scratch, 'out'),
      base: job.base,
      logLevel: 'silent',
      integrations: [mdx()],
      build: { format: 'file', assets: MDX_FOLDER, inlineStylesheets: 'never' },
      image: { service: passthroughImageService() },
      markdown: { syntaxHighlight: false },
      vite: {
        plugins: [loadInputs(job, inputs), ourPackages],
        build: { assetsInlineLimit: 0 },
        environments: { prerender: { resolve: { noExternal: true } } },
      },
    });
    return { inputs: [...inputs] };
  } catch (error) {
    return { inputs: [...inputs], fault: faultOf(error instanceof Error ? error : new Error(String(error))) };
  }
}

process.once('message', async (job: MdxJob) => {
  process.send?.(await run(job), () => process.exit());
});
