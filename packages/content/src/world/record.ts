import { FILE_START } from '../diagnostics/diagnostic.ts';
import { childOf, isMarkdown } from '../files/paths.ts';
import { parsePage } from '../markdown/index.ts';
import type { Name, Recorder } from '../references/references.ts';
import { FileText } from '../wiki/record/text.ts';
import type { Data } from '../yaml/index.ts';
import type { WorldFolder } from './folder.ts';
import type { ProseLinks, ProseTarget } from './links.ts';
import type { LoadedWorld } from './load.ts';

function nameOf(target: ProseTarget): Name {
  if ('entry' in target) return { kind: 'worldEntry', id: `${target.entry.kind}#${target.entry.id}` };
  return 'file' in target ? { kind: 'file', id: target.file } : { kind: 'article', id: target.article };
}

async function recordLinks(text: FileText, links: ProseLinks, recorder: Recorder): Promise<void> {
  const { facts } = await parsePage(text.text, { obsidian: true });
  for (const reference of facts.references) {
    const { span, syntax, path, anchor } = reference;
    const target = links.resolve(reference, text.file);
    const parts = span && text.partsOf(span, syntax);
    if (!target || !parts?.path) continue;
    const name = nameOf(target);
    if (path === ('entry' in target ? target.entry.id : name.id)) recorder.use(name, text.place(parts.path));
    else recorder.link(name, text.place(parts.path), { path, syntax, from: text.file });
    if (!('article' in target && target.anchor && parts.anchor)) continue;
    const section: Name = { kind: 'section', id: `${name.id}#${target.anchor}` };
    recorder[anchor === target.anchor ? 'use' : 'link'](section, text.place(parts.anchor));
  }
}

/** Records a world's entries and flags, and what its frontmatter and prose refer to, in drafts and notes too. */
export async function recordWorld(
  { filesOf, flags, frontmatter }: LoadedWorld,
  vault: WorldFolder,
  links: ProseLinks,
  recorder: Recorder,
): Promise<void> {
  for (const path of vault.paths.filter(isMarkdown))
    await recordLinks(new FileText(childOf(vault.folder, path), vault.text(path) ?? ''), links, recorder);
  const placeOf = (name: string, at: Data): Data['place'] => (at.find(name) ?? at).place;
  for (const kind of frontmatter.keys()) {
    const { files, mentions } = filesOf(kind);
    for (const file of files.values()) {
      const { id, at } = file;
      // An entry with no `id` is defined by its file.
      const place =
        at.node.kind === 'scalar' && at.value !== undefined
          ? placeOf(id, at)
          : { file: at.place.file, ...FILE_START };
      if (kind !== 'game') recorder.define(nameOf({ entry: { kind, id } }), place);
    }
    for (const { id, typed, isId, at } of mentions)
      recorder[isId ? 'use' : 'link'](nameOf({ entry: { kind, id } }), placeOf(typed, at));
  }
  for (const { name, at, isDeclaration } of flags.mentions)
    recorder[isDeclaration ? 'define' : 'use']({ kind: 'flag', id: name }, placeOf(name, at));
}
