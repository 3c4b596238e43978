import { compilationOf } from '../../compile.ts';
import { attempt } from '../../files/files.ts';
import { originsFileOf } from '../../game/files.ts';
import type { Project } from '../../project/project.ts';
import type { Registry } from '../../registry.ts';
import { type Origins, originsOf, originsText, readOrigins } from '../../translation/origins.ts';
import { type Survey, survey } from '../../translation/survey.ts';
import { type Revision, wholeFile } from '../change.ts';

/** Records what each translation of a survey was made from, beside the origins that are `kept`. */
export function originsRevisions(
  { files }: Project,
  locale: string,
  { parts }: Survey,
  kept: Origins = new Map(),
): Revision[] {
  const file = originsFileOf(locale);
  const origins = new Map([...kept, ...Array.from(parts, ([key, part]) => [key, originsOf(part)] as const)]);
  const bytes = attempt(() => files.bytes(file));
  const text = originsText(origins);
  const isNeeded = bytes
    ? bytes.toString().replaceAll('\r\n', '\n') !== text
    : [...origins.values()].some(({ length }) => length > 0);
  return isNeeded ? [wholeFile(file, text, bytes)] : [];
}

/** For every language of a registry that has no errors. */
export async function recordTranslations(registry: Registry): Promise<Revision[]> {
  const { project } = registry;
  const { worded } = compilationOf(registry);
  const revisions: Revision[] = [];
  for (const { code } of project.locales.slice(1)) {
    const origins = readOrigins(project.files, code, () => {});
    if (origins) revisions.push(...originsRevisions(project, code, await survey(worded, code, origins)));
  }
  return revisions;
}
