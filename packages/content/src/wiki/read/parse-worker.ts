import { parentPort, workerData } from 'node:worker_threads';
import { ProjectFiles } from '../../files/files.ts';
import { parseQueued, takeFrom, type WorkerInput } from './parallel.ts';
import { Snippets } from './snippets.ts';

const { queue, dir, overlay, settings, refused }: WorkerInput = workerData;
const snippets = new Snippets(new ProjectFiles(dir, overlay), settings, refused);

for (const index of takeFrom(queue)) {
  parentPort?.postMessage(JSON.stringify([index, await parseQueued(queue, index, snippets)]));
}
