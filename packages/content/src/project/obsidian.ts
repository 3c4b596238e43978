import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { childOf } from '../files/paths.ts';
import { isFolder } from './find.ts';
import { asTable } from './values.ts';

export interface ObsidianSettings {
  /** Relative to the project. Obsidian writes it only once a setting has been changed. */
  readonly file: string;
  readonly strictLineBreaks: boolean;
}

/** The settings of the vault, if the project or one of its roots is one. */
export function readObsidian(dir: string, roots: readonly string[]): ObsidianSettings | undefined {
  const folder = [...roots, '']
    .map((vault) => childOf(vault, '.obsidian'))
    .find((each) => isFolder(join(dir, each)));
  if (folder === undefined) return undefined;
  const file = childOf(folder, 'app.json');
  try {
    const settings = asTable(JSON.parse(readFileSync(join(dir, file), 'utf8')));
    return { file, strictLineBreaks: settings.get('strictLineBreaks') === true };
  } catch {
    return { file, strictLineBreaks: false };
  }
}
