import { folderOf, nameOf } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import type { Folder } from './folders.ts';
import { stemOf } from './layout.ts';
import type { Source } from './sources.ts';

/** `first-steps` reads as "First steps". A name with capitals keeps them. */
function readable(name: string): string {
  const words = name.normalize('NFC').replace(/[-_]+/g, ' ').trim() || name;
  return words === words.toLowerCase() ? words.replace(/^./u, (first) => first.toUpperCase()) : words;
}

/** `title`, else the H1, else the file's name, which MkDocs tidies and Obsidian shows as it is. */
export function titleOf({ metadata, facts, path }: Source, project: Project): string {
  const written = metadata.title ?? (facts.opening?.text || undefined);
  if (written !== undefined) return written;
  const name = stemOf(nameOf(path));
  if (name === 'index') return folderOf(path) === '' ? project.site.name : readable(nameOf(folderOf(path)));
  return project.mkdocsFile ? readable(name) : name.normalize('NFC');
}

/** A language that keeps its pages in folders of other names has its own name for this one. */
export function folderTitle({ path, entries }: Folder, locale: string, project: Project): string {
  if (path === '') return project.site.name;
  const translation = entries.find(({ versions }) => versions.has(locale))?.versions.get(locale);
  const name = readable(nameOf(folderOf(translation?.path ?? '') || path));
  return project.navTitles.get(locale)?.get(name) ?? name;
}
