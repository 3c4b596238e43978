import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { jsonSchemas, type Project, type Registry, typeDeclarations } from '@waylore/content';

/** Leaves an up-to-date file untouched, so that editors and watchers see no change. */
async function update(file: string, text: string): Promise<void> {
  if (text === (await readFile(file, 'utf8').catch(() => undefined))) return;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
}

/** The types of the project's IDs, and of the virtual modules. */
export async function writeTypes(
  registry: Registry,
  path: string | false = '.waylore/types.d.ts',
): Promise<void> {
  if (path === false) return;
  const text = `/// <reference types="waylore/client" />\n${typeDeclarations(registry)}`;
  await update(resolve(registry.project.dir, path), text);
}

/** The JSON Schemas by which editors complete structural files. */
export async function writeSchemas(project: Project): Promise<void> {
  for (const [name, schema] of await jsonSchemas(project)) {
    await update(resolve(project.dir, '.waylore/schemas', name), JSON.stringify(schema, undefined, 2));
  }
}
