import type { TreeElement, TreeNode } from '@waylore/runtime';
import { fold } from '../../files/paths.ts';
import { infoboxNode, placeholderNodes } from '../../game/tables/index.ts';
import { childrenOf, mapTree } from '../../markdown/tree.ts';
import type { Addresses, Article, Edition } from '../../registry.ts';
import { type Gates, gatesAt } from '../articles/gates.ts';
import type { Source } from '../articles/sources.ts';
import { infoboxOf, quietContext, type Values } from '../articles/values.ts';
import { type Excerpt, expand } from '../links/embeds.ts';
import type { Trees } from '../pages/trees.ts';
import type { Wiki } from '../wiki.ts';
import { liftBlocks } from './blocks.ts';
import { cut } from './cut.ts';
import { asGuest } from './guest.ts';
import { listOf, postsOf } from './listing.ts';
import { closeReferences, isOpen } from './references.ts';

export interface BodyContext extends Values {
  readonly wiki: Wiki;
  readonly gates: Gates;
  readonly edition: Edition;
  readonly trees: Trees;
  readonly addresses: Addresses;
}

export async function bodyOf(article: Article, context: BodyContext): Promise<readonly TreeNode[]> {
  const { wiki, edition, addresses } = context;
  if (article.kind === 'mdx') return [];
  const entry = wiki.catalog.entries.get(article.id);
  if (!entry) return listOf(article.entries ?? [], edition, addresses);

  const page = expand(entry, edition.locale, wiki, () => {});
  const { source } = page;
  const infobox = infoboxNode(...infoboxOf(source), quietContext(context, source, edition.locale));
  return [
    ...subtitleOf(source),
    ...(infobox ? [infobox] : []),
    ...(await close(await context.trees.get(source, wiki.surroundings), page, '', context)),
    ...listOf(postsOf(article.id, wiki), edition, addresses),
  ];
}

/** An H1 that says more than the `title` does is not the page's title, and is not lost either. */
function subtitleOf({ metadata: { title }, facts: { opening } }: Source): TreeElement[] {
  const letters = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');
  if (!title || !opening || letters(title).includes(letters(opening.text))) return [];
  return [['p', { class: 'subtitle' }, opening.text]];
}

/** Gives an open tree its links, embeds, values and gates. `prefix` tells apart the embeds of one page. */
async function close(
  tree: readonly TreeNode[],
  { entry, source, embeds }: Excerpt,
  prefix: string,
  context: BodyContext,
): Promise<TreeNode[]> {
  const { wiki, edition, addresses, gates } = context;
  const embedded = new Map<string | undefined, TreeElement>();
  for (const [index, excerpt] of embeds) {
    embedded.set(String(index), await embed(excerpt, `${prefix}e${index}-`, context));
  }
  const blocks = new Set<TreeNode>(embedded.values());
  const linking = { source, wiki, edition, addresses };

  function fill(index: number): TreeNode[] | undefined {
    const placeholder = source.facts.placeholders[index];
    const nodes = placeholder && placeholderNodes(placeholder, quietContext(context, source, edition.locale));
    for (const node of nodes ?? []) if (typeof node === 'object' && node[0] !== 'span') blocks.add(node);
    return nodes;
  }

  return mapTree(tree, (element) => {
    const [tag, attributes] = element;
    const { 'data-ref': reference, 'data-value': value, 'data-section': section } = attributes;
    const transcluded = embedded.get(reference);
    if (transcluded) return [transcluded];
    if (isOpen(attributes)) return closeReferences(element, linking);
    if (value !== undefined) return fill(Number(value));
    if (section === undefined) return liftBlocks(element, blocks);
    const gate = `${entry.id}#${section}`;
    return gates.has(gate)
      ? [[tag, { ...attributes, 'data-gate': gate }, ...childrenOf(element)]]
      : undefined;
  });
}

/** An embed is withheld by whatever withholds its text where that is written. An element takes one gate. */
async function embed(excerpt: Excerpt, prefix: string, context: BodyContext): Promise<TreeElement> {
  const { entry, source, anchor } = excerpt;
  const tree = await context.trees.get(source, context.wiki.surroundings);
  const { nodes = [], sections = [] } = (anchor === undefined ? { nodes: tree } : cut(tree, anchor)) ?? {};
  const [outer, ...inner] = gatesAt(context.gates, entry.id, sections);
  let content = await close(nodes, excerpt, prefix, context);
  for (const gate of inner.toReversed()) content = [['div', { 'data-gate': gate }, ...content]];
  const attributes = {
    class: 'embed',
    'data-article': entry.id,
    ...(anchor && { 'data-anchor': anchor }),
    ...(outer && { 'data-gate': outer }),
  };
  return ['div', attributes, ...asGuest(content, prefix)];
}
