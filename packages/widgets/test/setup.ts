import { join } from 'node:path';
import { createScratch } from '@waylore/content/scratch';
import { serveFolder } from '@waylore/tooling/serve';
import type { TestProject } from 'vitest/node';
import { buildBundle, buildGame } from './build.ts';
import { BROKEN_PROJECT, largeProject, PROJECT, TALK_PROJECT } from './project.ts';

declare module 'vitest' {
  interface ProvidedContext {
    gameUrl: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const { dir, remove } = createScratch({});
  await buildGame(dir);
  await buildBundle(PROJECT, join(dir, 'content'));
  await buildBundle(TALK_PROJECT, join(dir, 'talk'));
  await buildBundle(BROKEN_PROJECT, join(dir, 'broken'));
  await buildBundle(largeProject(450), join(dir, 'large'));
  const server = await serveFolder(dir);
  project.provide('gameUrl', server.url);
  return async () => {
    await server.close();
    remove();
  };
}
