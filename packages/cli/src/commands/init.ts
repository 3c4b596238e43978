import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { init as addStarter, compile } from '@waylore/content';
import { writeSchemas, writeTypes } from '../editors/files.ts';
import { shown } from '../terminal/wording.ts';
import { DONE, type Status } from './status.ts';

const STARTER = dirname(createRequire(import.meta.url).resolve('#starter/waylore.config.ts'));

export async function init(dir: string): Promise<Status> {
  const { files, leftOut } = await addStarter(dir, STARTER);
  for (const [file, fate] of files) console.log(`${fate.padEnd(5)} ${shown(resolve(dir, file))}`);
  if (leftOut.length > 0) console.log(`\nThe wiki is now docs/wiki, so it leaves out ${leftOut.join(', ')}.`);
  const registry = await compile(dir);
  await Promise.all([writeTypes(registry), writeSchemas(registry.project)]);
  console.log(nextSteps(shown(resolve(dir))));
  return DONE;
}

function nextSteps(dir: string): string {
  return `
Next${dir === '.' ? '' : `, in ${dir}`}:
  npx waylore dev          the website, live
  npx vite waylore-demo    a small game that opens with an encounter
  npx waylore check        every broken link and definition`;
}
