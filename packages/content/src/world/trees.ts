import type { TreeElement, TreeNode } from '@waylore/runtime';
import { childrenOf, finishTree, mapTree, type Page, parsePage } from '../markdown/index.ts';
import { isOpen } from '../wiki/render/links.ts';
import { asPlayer, tagFor } from '../wiki/render/media.ts';
import type { AddressOf, EntryRef, ProseTarget } from './compile.ts';
import type { ProseLinks } from './links.ts';

/** With a title of its own above it, no line of the prose can be taken for frontmatter or a title. */
const TITLE = '# Title\n\n';

/** Prose with none of these refers to nothing, and need not be parsed to learn so. */
const MAY_REFER = /[[<]/;

function parseProse(prose: string): Promise<Page> {
  return parsePage(TITLE + prose, { obsidian: true });
}

/** The images, sounds and videos that a world's prose shows or links to. */
export async function filesInProse(references: ProseLinks): Promise<Set<string>> {
  const files = new Set<string>();
  for (const [entry, prose] of references.bodies) {
    if (!MAY_REFER.test(prose)) continue;
    for (const reference of (await parseProse(prose)).facts.references) {
      const target = references.resolve(reference, entry);
      if (target && 'file' in target) files.add(target.file);
    }
  }
  return files;
}

function addressed(element: TreeElement, target: ProseTarget, address: string, name: string): TreeElement {
  const [tag, given] = element;
  const attributes = Object.fromEntries(Object.entries(given).filter(([key]) => !key.startsWith('data-ref')));
  if (tag === 'a') return ['a', { ...attributes, href: address }, ...childrenOf(element)];
  if (!('file' in target)) return ['a', { href: address }, attributes.alt || name];
  const media: TreeElement = [tag, { ...attributes, src: address }, ...childrenOf(element)];
  const shownAs = tag === 'img' && tagFor(target.file);
  return shownAs === 'audio' || shownAs === 'video' ? asPlayer(shownAs, media) : media;
}

/** A value, and a reference to something that has no address, are left as their words. */
export async function proseTree(
  prose: string,
  from: EntryRef,
  references: ProseLinks,
  addressOf: AddressOf,
): Promise<TreeNode[]> {
  const { tree, facts } = await parseProse(prose);
  const closed = mapTree(tree, (element) => {
    const [, attributes] = element;
    const placeholder = facts.placeholders[Number(attributes['data-value'])];
    if (placeholder) return [`{{${placeholder.text}}}`];
    if (!isOpen(attributes)) return undefined;
    const reference = facts.references[Number(attributes['data-ref'])];
    const target = reference && references.resolve(reference, from);
    const address = target && addressOf(target);
    return address
      ? [addressed(element, target, address, reference.path)]
      : [attributes.alt ?? '', ...childrenOf(element)];
  });
  return finishTree(closed);
}
