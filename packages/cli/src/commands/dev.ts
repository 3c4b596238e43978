import { type Registry, UsageError, type Watcher, watch } from '@waylore/content';
import { serveSite } from '@waylore/site';
import { inventory, printDiagnostics, tally } from '../terminal/report.ts';
import { compileOptions, type ProjectFlags } from './flags.ts';
import { DONE, type Status } from './status.ts';

const USUAL_PORT = 4321;
const ANY_PORT = 0;

interface DevFlags extends ProjectFlags {
  readonly port?: number;
}

export async function dev(dir: string, flags: DevFlags): Promise<Status> {
  const watcher = watch(dir, compileOptions(flags));
  try {
    const registry = await watcher.current();
    const server = await listen(watcher, flags.port);
    printState(registry);
    watcher.subscribe(printState);
    console.log(`The wiki is at ${server.url}`);
    console.log(`The preview is at ${server.previewUrl}`);
    await interrupted();
    await server.close();
    return DONE;
  } finally {
    await watcher.close();
  }
}

async function listen(watcher: Watcher, port: number | undefined): ReturnType<typeof serveSite> {
  try {
    return await serveSite(watcher, { port: port ?? USUAL_PORT });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (port === undefined) return serveSite(watcher, { port: ANY_PORT });
    throw new UsageError(`Port ${port} is in use.`, 'Name another with --port, or leave it out.');
  }
}

function printState(registry: Registry): void {
  printDiagnostics(process.stdout, registry.project.dir, registry.diagnostics);
  console.log(`Compiled ${inventory(registry)}: ${tally(process.stdout, registry.diagnostics)}.`);
}

function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    process.once('SIGINT', () => resolve());
    process.once('SIGTERM', () => resolve());
  });
}
