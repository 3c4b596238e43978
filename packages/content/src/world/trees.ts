import type { Attributes, TreeElement, TreeNode, World, WorldEntry } from '@waylore/runtime';
import { childrenOf, finishTree, mapTree, type Page, parsePage } from '../markdown/index.ts';
import { asPlayer, isOpen, tagFor } from '../wiki/render/links.ts';
import { mapProse } from './kinds/encounters.ts';
import type { EntryRef, ProseLinks, ProseTarget } from './links.ts';

/** One text of a world, as the `World` has it, and the entry that it belongs to. */
export interface WorldText {
  readonly text: string;
  readonly from: EntryRef;
}

/** The attributes that point `attribute` at a target, in one output. Undefined leaves a link as its words. */
export type AddressProse = (target: ProseTarget, attribute: 'href' | 'src') => Attributes | undefined;

/** With a title of its own above it, no line of the prose can be taken for frontmatter or a title. */
const TITLE = '# Title\n\n';

function parseProse(text: string): Promise<Page> {
  return parsePage(TITLE + text, { obsidian: true });
}

/** All the prose that a player may be told. */
export function textsOf(world: World): WorldText[] {
  function textsIn<Value extends Pick<WorldEntry, 'sections'>>(
    kind: string,
    entries: Readonly<Record<string, Value>>,
    own: (entry: Value) => readonly string[],
  ): WorldText[] {
    return Object.entries(entries).flatMap(([id, entry]) =>
      [...own(entry), ...Object.values(entry.sections ?? {})].map((text) => ({ text, from: { kind, id } })),
    );
  }
  return [
    ...textsIn('game', { game: world }, () => []),
    ...textsIn('rooms', world.rooms, ({ descriptions, lockedExits = {} }) => [
      ...Object.values(descriptions),
      ...Object.values(lockedExits).map(({ narration }) => narration),
    ]),
    ...textsIn('items', world.items, ({ long }) => [long]),
    ...textsIn('encounters', world.encounters, (encounter) => {
      const texts: string[] = [];
      mapProse(encounter, (text) => {
        texts.push(String(text));
        return '';
      });
      return texts;
    }),
    ...textsIn('endings', world.endings, ({ narration }) => [narration]),
    ...Object.entries(world.kinds ?? {}).flatMap(([kind, all]) => textsIn(kind, all, ({ body }) => [body])),
  ];
}

/** The images, sounds and videos that some texts show or link to. */
export async function filesIn(texts: readonly WorldText[], links: ProseLinks): Promise<string[]> {
  const files = new Set<string>();
  // Only a text with both a link and an extension is worth parsing.
  for (const { text, from } of texts.filter(({ text }) => /[[<]/.test(text) && /\.\w/.test(text))) {
    for (const reference of (await parseProse(text)).facts.references) {
      const target = links.resolve(reference, from);
      if (target && 'file' in target) files.add(target.file);
    }
  }
  return [...files];
}

function addressed(
  element: TreeElement,
  target: ProseTarget,
  name: string,
  address: AddressProse,
): TreeElement | undefined {
  const [tag, given] = element;
  const isMedia = tag !== 'a' && 'file' in target;
  const added = address(target, isMedia ? 'src' : 'href');
  if (!added) return undefined;
  if (tag !== 'a' && !isMedia) return ['a', added, given.alt || name];
  const kept = Object.fromEntries(Object.entries(given).filter(([key]) => !key.startsWith('data-ref')));
  const closed: TreeElement = [tag, { ...kept, ...added }, ...childrenOf(element)];
  const shownAs = tag === 'img' && isMedia && tagFor(target.file);
  return shownAs === 'audio' || shownAs === 'video' ? asPlayer(shownAs, closed) : closed;
}

/** A value, and a reference to something that has no address, are left as their words. */
export async function proseTree(
  { text, from }: WorldText,
  links: ProseLinks,
  address: AddressProse,
): Promise<TreeNode[]> {
  const { tree, facts } = await parseProse(text);
  const closed = mapTree(tree, (element) => {
    const [, attributes] = element;
    const placeholder = facts.placeholders[Number(attributes['data-value'])];
    if (placeholder) return [`{{${placeholder.text}}}`];
    if (!isOpen(attributes)) return undefined;
    const reference = facts.references[Number(attributes['data-ref'])];
    const target = reference && links.resolve(reference, from);
    const linked = target && addressed(element, target, reference.path, address);
    return linked ? [linked] : [attributes.alt ?? '', ...childrenOf(element)].filter(Boolean);
  });
  return finishTree(closed);
}
