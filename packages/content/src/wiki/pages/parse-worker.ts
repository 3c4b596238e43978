import { parentPort, workerData } from 'node:worker_threads';
import type { WorkerInput } from './parallel.ts';
import { parseQueued, takeFrom } from './parse.ts';
import { Surroundings } from './surroundings.ts';

const { queue, dir, settings }: WorkerInput = workerData;
const surroundings = new Surroundings(dir, settings);

for (const index of takeFrom(queue)) {
  parentPort?.postMessage(JSON.stringify([index, await parseQueued(queue, index, surroundings)]));
}
