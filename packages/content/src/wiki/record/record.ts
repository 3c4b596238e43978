import { below, folderOf, follow } from '../../files/paths.ts';
import type { Span } from '../../markdown/page.ts';
import { MOVES_FILE } from '../../project/moves.ts';
import { type SettingsFile, targetsIn } from '../../project/project.ts';
import type { Recorder } from '../../references/references.ts';
import { readYaml } from '../../yaml/yaml.ts';
import type { Wiki } from '../wiki.ts';
import { nameOfTarget, type Recording, recordPages } from './pages.ts';
import { FileText } from './text.ts';

/** Puts a wiki's names into the index. This reads each page's text again, so it waits until the index is asked for. */
export async function recordWiki(recording: Recording): Promise<void> {
  await recordPages(recording);
  recordSettings(recording.wiki, recording.recorder);
}

/** A comment or a string. One that `=` follows is a key. */
const TOML_TOKEN = /#.*|("""|''')[\s\S]*?\1|(?<value>"(?:[^"\\\n]|\\.)*"|'[^'\n]*')(?<key>[ \t]*=)?/g;

/** The parser of TOML keeps no positions. */
function valuesIn(text: FileText): Span[] {
  if (!text.file.endsWith('.toml'))
    return readYaml(text.text).documents.flatMap((root) => text.valuesIn(root));
  return [...text.text.matchAll(TOML_TOKEN)].flatMap(({ groups: { value, key } = {}, index }): Span[] =>
    value && !key ? [[index + 1, index + value.length - 1]] : [],
  );
}

/** Records the paths in the settings of MkDocs or Zensical, in those that they inherit, and in the files that arrange folders. */
function recordSettings({ project, arrangements, resolver, layout }: Wiki, recorder: Recorder): void {
  const { files, mkdocsFile, roots, nav, localNavs, site, moves } = project;
  if (mkdocsFile === undefined) return;

  /** `from` is the folder at which the paths start. */
  function record(origin: SettingsFile, from: string, targets: readonly string[]): void {
    const text = new FileText(origin.file, origin.text);
    const known = new Set(targets);
    for (const [start, end] of valuesIn(text)) {
      const value = text.text.slice(start, end);
      const path = value.replace(/#.*/, '');
      const file = known.has(value) && follow(from, path);
      if (!file) continue;
      const name = nameOfTarget(resolver.places.at(file, layout.defaultLocale, 'exact'), file);
      recorder.link(name, text.place([start, start + path.length]), { path, syntax: 'setting', from });
    }
  }

  const [root = ''] = roots;
  const navs = [...(nav ? [nav] : []), ...localNavs.values()];
  const targets = [
    ...navs.flatMap(({ entries }) => targetsIn(entries)),
    ...moves.map(({ to }) => to),
    ...[site.logo, site.favicon, ...site.styles].flatMap((file) => (file ? below(root, file) : [])),
  ];
  const origins = new Map([...navs, ...moves].map(({ origin }) => [origin.file, origin]));
  if (!origins.has(mkdocsFile)) origins.set(mkdocsFile, { file: mkdocsFile, text: files.text(mkdocsFile) });
  for (const [file, origin] of origins)
    if (file !== MOVES_FILE && follow('', file) !== undefined) record(origin, root, targets);
  for (const [file, { origin, entries }] of arrangements) record(origin, folderOf(file), targetsIn(entries));
}
