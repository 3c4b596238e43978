import { isMap, isScalar, parseDocument, YAMLMap } from 'yaml';
import { findRenameFiles } from '../../game/files.ts';
import type { Name } from '../../references/references.ts';
import { type Revision, wholeFile } from '../change.ts';
import { ownerId, type Renaming } from './names.ts';

/** Keeps the lines of one table true of a rename, and says whether any changed. */
function follow(table: YAMLMap, name: Name, { from, to }: Renaming): boolean {
  const before = JSON.stringify(table);
  const lead = name.kind === 'flag' ? '' : `${ownerId(name)}#`;
  for (const { key, value } of [...table.items]) {
    if (!isScalar(key) || !isScalar(value) || !String(key.value).startsWith(lead)) continue;
    const present = String(value.value).replace(lead, '');
    if (name.kind === 'article') [key.value, value.value] = [String(key.value).replace(from, to), present];
    else if (String(key.value) === lead + to) table.delete(key);
    else if (present === from || present === to) value.value = to;
  }
  return JSON.stringify(table) !== before;
}

/** Flags and sections have their former IDs in a file of their own, which is made when it is first needed. */
export function reviseRenames(renaming: Renaming, isReleased: (name: Name) => boolean): Revision[] {
  const { project } = renaming.registry;
  const [found] = findRenameFiles(project);
  const file = found ?? project.paths.renames;
  const bytes = found === undefined ? undefined : project.files.bytes(found);
  const text = bytes?.toString() ?? '';
  const document = parseDocument(text);

  let isChanged = false;
  for (const name of renaming.names.filter(({ kind }) => ['flag', 'section', 'article'].includes(kind))) {
    const key = name.kind === 'flag' ? 'flags' : 'sections';
    const given = document.get(key);
    const table = isMap(given) ? given : new YAMLMap();
    if (follow(table, name, renaming)) isChanged = true;
    if (name.kind === 'article' || !isReleased(name)) continue;
    table.set(name.id, renaming.to);
    document.set(key, table);
    isChanged = true;
  }
  if (!isChanged) return [];
  const next = /\.json$/i.test(file) ? `${JSON.stringify(document, undefined, 2)}\n` : document.toString();
  return [wholeFile(file, text.includes('\r\n') ? next.replace(/\r?\n/g, '\r\n') : next, bytes)];
}
