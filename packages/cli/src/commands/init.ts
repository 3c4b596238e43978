import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { compile } from '@waylore/content';
import { writeSchemas, writeTypes } from '../editors/files.ts';
import { shown } from '../terminal/wording.ts';
import { DONE, type Status } from './status.ts';

const STARTER = dirname(createRequire(import.meta.url).resolve('#starter/waylore.config.ts'));
const WIKI = join('docs', 'wiki');

export async function init(dir: string): Promise<Status> {
  // A new docs/wiki would become the root of a vault's wiki, and so hide the vault's own notes.
  const wiki = existsSync(join(dir, '.obsidian')) ? '.' : WIKI;
  for (const file of starterFiles()) {
    const target = resolve(dir, file.replace(WIKI, wiki));
    const created = createFile(target, readFileSync(join(STARTER, file)));
    console.log(`${created ? 'wrote' : 'kept '} ${shown(target)}`);
  }
  const registry = await compile(dir);
  await Promise.all([writeTypes(registry), writeSchemas(registry.project)]);
  console.log(nextSteps(shown(resolve(dir))));
  return DONE;
}

function starterFiles(): string[] {
  const entries = readdirSync(STARTER, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(STARTER, join(entry.parentPath, entry.name)))
    .sort();
}

/** False where something of that name is there already. */
function createFile(path: string, content: Uint8Array): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(path, content, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

function nextSteps(dir: string): string {
  return `
Next${dir === '.' ? '' : `, in ${dir}`}:
  npx waylore dev          the website, live
  npx vite waylore-demo    a small game that opens with an encounter
  npx waylore check        every broken link and definition`;
}
