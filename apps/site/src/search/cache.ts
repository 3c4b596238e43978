import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { cacheFolder, digestOf, fingerprint } from '@waylore/content';

type Index = Map<string, Uint8Array>;

/** A seal covers the input and the stored bytes, so a stale or torn file is simply no match. */
function sealOf(input: string, stored: Uint8Array): string {
  return digestOf(fingerprint(), input, stored);
}

function recall(file: string, input: string): Index | undefined {
  try {
    const [seal, stored]: [string, Uint8Array] = deserialize(readFileSync(file));
    return seal === sealOf(input, stored) ? deserialize(stored) : undefined;
  } catch {
    return undefined;
  }
}

function remember(file: string, input: string, index: Index): void {
  const stored = serialize(index);
  try {
    writeFileSync(file, serialize([sealOf(input, stored), stored]));
  } catch {
    // A cache only saves time, so a full disk is no fault.
  }
}

/** The last build's index if its documents were these, else a new one. */
export async function cachedIndex(
  dir: string,
  documents: ReadonlyMap<string, Uint8Array>,
  create: () => Promise<Index>,
): Promise<Index> {
  const folder = cacheFolder(dir);
  if (!folder) return create();
  const file = join(folder, 'search');
  const input = digestOf([...documents].map(([path, html]) => digestOf(path, html)).join());
  const known = recall(file, input);
  if (known) return known;
  const index = await create();
  remember(file, input, index);
  return index;
}
