import { join } from 'node:path';
import { writeOutput } from '../files/output.ts';
import { createFile } from '../files/write.ts';
import type { Registry } from '../registry.ts';
import { type BundleOptions, createBundle } from './bundle.ts';
import { jsonSchemas, typeDeclarations } from './typings.ts';

/** Replaces the folder `out` with the game's content, the types of its IDs and the JSON Schemas. */
export async function writeBundle(
  registry: Registry,
  out: string,
  options: BundleOptions = {},
): Promise<void> {
  await writeOutput(out, async (staging) => {
    const write = (path: string, content: string | Uint8Array): void =>
      createFile(join(staging, path), content);
    for (const [path, make] of createBundle(registry, options)) write(path, await make());
    write('types.d.ts', typeDeclarations(registry));
    for (const [name, schema] of await jsonSchemas(registry.project))
      write(`schemas/${name}`, JSON.stringify(schema));
  });
}
