import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '@waylore/content';
import { importWorld as writeWorld } from '@waylore/content/import-world';
import { counted } from '../terminal/wording.ts';
import { CONTENT_ERRORS, DONE, type Status } from './status.ts';

export async function importWorld(file: string, { out }: { readonly out: string }): Promise<Status> {
  if (!existsSync(file)) throw new UsageError(`There is no file ${file}.`);
  const { written, refusals } = await writeWorld(resolve(file), resolve(out));
  if (refusals.length > 0) {
    console.error(`${refusals.join('\n')}\n\nNothing was written.`);
    return CONTENT_ERRORS;
  }
  console.log(`Wrote ${counted(written.length, 'files')} into ${out}.`);
  return DONE;
}
