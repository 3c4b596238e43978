import { attempt, type ProjectFiles } from '../../files/files.ts';
import { nameOf } from '../../files/paths.ts';
import { META_FILE } from '../find.ts';
import type { PrivacySettings } from '../project.ts';
import { asTable, asText, asTexts } from '../values.ts';
import { type Listed, optionsOf } from './plugins.ts';

/** As Python's `fnmatch` reads a glob: `*` also crosses folders. */
function globSource(glob: string): string {
  const parts = { '*': '.*', '?': '.', '[!': '[^' };
  const source = glob.replace(
    /\[!|[*?.+^$(){}|\\]/g,
    (part) => parts[part as keyof typeof parts] ?? `\\${part}`,
  );
  return `${source}$`;
}

/** What the plugins keep from readers. One that is switched off counts too, as it often is only on its author's machine. */
export function privacyOf(
  plugins: Listed,
  files: ProjectFiles,
  fail: (words: string, message: string) => void,
): Omit<PrivacySettings, 'drafts' | 'isUnknown'> {
  const compiled = (typed: string, source: string): RegExp[] => {
    const pattern = attempt(
      () => new RegExp(`^(?:${source.replace(/^\(\?i\)/, '').replace(/\\Z$/, '$')})`, 'i'),
    );
    if (!pattern) fail(typed, `The pattern "${typed}" of the "exclude" plugin cannot be read.`);
    return pattern ? [pattern] : [];
  };
  const patterns = optionsOf(plugins, 'exclude').flatMap((options) => [
    ...asTexts(options.get('glob')).flatMap((glob) => compiled(glob, globSource(glob))),
    ...asTexts(options.get('regex')).flatMap((regex) => compiled(regex, regex)),
  ]);
  const [encryption] = optionsOf(plugins, 'encryptcontent');
  const passwordFile = asText(encryption?.get('password_file'));
  const locksAll =
    encryption?.has('global_password') ||
    asTable(encryption?.get('password_inventory')).has('_global') ||
    (passwordFile !== undefined && attempt(() => files.text(passwordFile))?.includes('_global'));
  const [meta] = optionsOf(plugins, 'meta');
  return {
    patterns,
    passwords: encryption && (locksAll ? 'all' : 'some'),
    metaFile: nameOf(asText(meta?.get('meta_file')) ?? META_FILE),
  };
}
