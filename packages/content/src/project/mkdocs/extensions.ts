import { attempt, type ProjectFiles } from '../../files/files.ts';
import { childOf, follow } from '../../files/paths.ts';
import type { SlugStyle } from '../../markdown/page.ts';
import type { MarkdownSettings } from '../project.ts';
import { asFlag, asTable, asText, asTexts, isTable, type Table } from '../values.ts';
import { type Listed, optionsOf } from './plugins.ts';

/** A `slugify` is a Python function. It is taken for PyMdown's, which keeps the case unless it is given one. */
function slugStyle(options: Table): SlugStyle {
  const separator = asText(options.get('separator')) ?? '-';
  if (!options.has('slugify')) return { separator };
  const slugify = options.get('slugify');
  const keepsCase =
    isTable(slugify) &&
    !/^(?:lower|fold)/.test(asText(asTable(asTable(slugify).get('kwds')).get('case')) ?? '');
  return { separator, letters: keepsCase ? 'typed' : 'lower' };
}

/** `game/coin.svg` is `game-coin`. No symlink is followed. */
function iconsIn(files: ProjectFiles, folder: string, prefix = ''): [shortcode: string, file: string][] {
  return (attempt(() => files.list(folder)) ?? []).flatMap(([name, kind]): [string, string][] => {
    const path = childOf(folder, name);
    if (kind === 'folder') return iconsIn(files, path, `${prefix}${name}-`);
    return kind === 'file' && name.endsWith('.svg') ? [[prefix + name.slice(0, -'.svg'.length), path]] : [];
  });
}

/** What `markdown_extensions` asks for. */
export function markdownOf(extensions: Listed, docs: string, files: ProjectFiles): MarkdownSettings {
  const [snippets, emoji, toc, tabbed] = [
    'pymdownx.snippets',
    'pymdownx.emoji',
    'toc',
    'pymdownx.tabbed',
  ].map((name) => optionsOf(extensions, name)[0]);
  const foldersIn = (value: unknown): string[] =>
    asTexts(value).flatMap(
      (typed) => follow('', typed.replace('$config_dir', '.').replace('$docs_dir', docs)) ?? [],
    );
  const icons = foldersIn(asTable(emoji?.get('options')).get('custom_icons'))
    .filter((folder) => attempt(() => files.realPath(folder)) !== undefined)
    .flatMap((folder) => iconsIn(files, folder));
  return {
    snippetFolders: [...new Set([...foldersIn(snippets?.get('base_path')), '', docs])],
    options: {
      append: asTexts(snippets?.get('auto_append')),
      pythonMarkdown: true,
      lineBreaks: optionsOf(extensions, 'nl2br').length > 0,
      ...(icons.length > 0 && { icons: Object.fromEntries(icons) }),
      ...(toc && { headingIds: slugStyle(toc) }),
      ...(tabbed?.has('slugify') && {
        tabIds: { ...slugStyle(tabbed), afterHeading: asFlag(tabbed.get('combine_header_slug')) === true },
      }),
    },
  };
}
