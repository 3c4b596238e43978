/** A process of its own, since Astro's build changes the environment, is slow to load and may need another Node. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import type { AstroAnswer, AstroFault, AstroJob } from '../job.ts';
import { packagesFrom } from './packages.ts';
import { buildPages } from './pages.ts';
import { buildParts } from './parts.ts';

function noteInputs(scratch: string, inputs: Set<string>): Plugin {
  return {
    name: 'waylore:inputs',
    enforce: 'pre',
    load(id) {
      const [file = ''] = id.split('?');
      if (!file.includes('/node_modules/') && !file.includes(basename(scratch)) && existsSync(file))
        inputs.add(file);
    },
  };
}

interface BuildError extends Error {
  readonly id?: string;
  readonly loc?: Pick<AstroFault, 'file' | 'line' | 'column'>;
  readonly errors?: readonly BuildError[];
}

function faultOf(thrown: BuildError): AstroFault {
  const { message, id, loc } = thrown.errors?.[0] ?? thrown;
  return { message, file: (loc?.file ?? id)?.split('?')[0], line: loc?.line, column: loc?.column };
}

async function run({ task, ...job }: AstroJob): Promise<AstroAnswer> {
  const inputs = new Set(task.files);
  const plugins = [noteInputs(job.scratch, inputs), packagesFrom(job.from)];
  try {
    if (task.kind === 'pages') await buildPages({ ...job, task }, plugins);
    else await buildParts({ ...job, task }, plugins);
    return { inputs: [...inputs] };
  } catch (error) {
    return { inputs: [...inputs], fault: faultOf(error instanceof Error ? error : new Error(String(error))) };
  }
}

process.once('message', async (job: AstroJob) => {
  process.send?.(await run(job), () => process.exit());
});
