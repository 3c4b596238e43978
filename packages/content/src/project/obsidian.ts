import type { ProjectFiles } from '../files/files.ts';
import { childOf } from '../files/paths.ts';
import { asTable } from './values.ts';

export interface ObsidianSettings {
  /** Relative to the project. Obsidian writes it only once a setting has been changed. */
  readonly file: string;
  readonly strictLineBreaks: boolean;
}

/** The settings of the vault, if the project or one of its roots is one. */
export function readObsidian(files: ProjectFiles, roots: readonly string[]): ObsidianSettings | undefined {
  const folder = [...roots, '']
    .map((vault) => childOf(vault, '.obsidian'))
    .find((each) => files.isFolder(each));
  if (folder === undefined) return undefined;
  const file = childOf(folder, 'app.json');
  try {
    const settings = asTable(JSON.parse(files.text(file)));
    return { file, strictLineBreaks: settings.get('strictLineBreaks') === true };
  } catch {
    return { file, strictLineBreaks: false };
  }
}
