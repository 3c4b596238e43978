import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectFiles } from '../../files/files.ts';
import { decodePath, folderOf, follow, isAbsoluteUrl } from '../../files/paths.ts';
import { isMarkdown } from '../articles/layout.ts';

const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/g;
const ADDRESS = /(?:url\(|@import\s)\s*(?:"([^"\n]*)"|'([^'\n]*)'|(?!url\()([^"'()\s]+))/gi;

/** Some stylesheets, with the fonts, images and further stylesheets that they name. */
export function withDependencies(styles: readonly string[], dir: string, files: ProjectFiles): Set<string> {
  const found = new Set(styles);
  for (const file of found) {
    if (!/\.css$/i.test(file)) continue;
    const css = readFileSync(join(dir, file), 'utf8').replace(COMMENT, '');
    for (const [, double, single, bare] of css.matchAll(ADDRESS)) {
      const typed = double ?? single ?? bare ?? '';
      const path = isAbsoluteUrl(typed)
        ? undefined
        : follow(folderOf(file), decodePath(typed.replace(/[?#].*/, '')));
      const dependency = path ? files.exact(path) : undefined;
      if (dependency !== undefined && !isMarkdown(dependency)) found.add(dependency);
    }
  }
  return found;
}
