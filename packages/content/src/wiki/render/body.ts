import type { TreeElement, TreeNode } from '@waylore/runtime';
import { fold, isWithin } from '../../files/paths.ts';
import { TITLE_SOURCES } from '../../markdown/page.ts';
import { childrenOf, mapTree, words } from '../../markdown/tree.ts';
import type { Addresses, Article, Edition } from '../article.ts';
import { postDate } from '../identify/blog.ts';
import type { WikiPage } from '../identify/pages.ts';
import { castOf } from '../publish/cast.ts';
import { type Excerpt, expand } from '../publish/embeds.ts';
import { borrowedSections, withBorrowed } from '../publish/fallback.ts';
import { gatesAt, sectionGates } from '../publish/gates.ts';
import type { PublishInput } from '../publish/publish.ts';
import { infoboxOf, quietContext } from '../publish/values.ts';
import type { Trees } from '../read/trees.ts';
import type { Wiki } from '../wiki.ts';
import { asGuest, cut } from './excerpts.ts';
import { withOwnIcons } from './icons.ts';
import { closeReferences, isOpen } from './links.ts';
import { scriptTree } from './script.ts';

interface BodyContext extends PublishInput {
  readonly edition: Edition;
  readonly trees: Trees;
  readonly addresses: Addresses;
}

export async function bodyOf(article: Article, context: BodyContext): Promise<readonly TreeNode[]> {
  const { wiki, edition, addresses } = context;
  if (article.kind === 'mdx') return [];
  const script = wiki.catalog.scripts.get(article.id);
  const entry = script ?? wiki.catalog.entries.get(article.id);
  if (!entry) return listOf(article.entries ?? [], edition, addresses);

  const whole = expand(entry, edition.locale, wiki, () => {});
  const { page } = whole;
  const tree = await wholeTree(whole, context);
  if (script) return scriptTree(tree, castOf(page, script, wiki), edition, addresses);
  const infobox = context.values.infobox(infoboxOf(page)?.value, quietContext(page, edition.locale));
  return [
    ...subtitleOf(page),
    ...(infobox ? [infobox] : []),
    ...tree,
    ...listOf(postsOf(article.id, wiki), edition, addresses),
  ];
}

/** A page's closed tree, with the original's sections where a translation lacks them. */
async function wholeTree(excerpt: Excerpt, context: BodyContext): Promise<TreeNode[]> {
  const { wiki, edition, trees, named } = context;
  const { entry, page } = excerpt;
  const closed = async (each: Excerpt, prefix: string): Promise<TreeNode[]> =>
    close(await trees.get(each.page, wiki.snippets), each, prefix, context);
  const tree = await closed(excerpt, '');
  const borrowed = borrowedSections(entry, page, named);
  if (borrowed.size === 0) return tree;
  const { original } = entry;
  const model = await closed(
    expand(entry, edition.locale, wiki, () => {}, original),
    'o',
  );
  return withBorrowed(tree, model, borrowed, original.locale);
}

/** An H1 that says more than the `title` does is not the page's title, and is not lost either. */
function subtitleOf({ metadata: { title }, facts: { opening } }: WikiPage): TreeElement[] {
  const letters = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');
  if (!title || !opening || letters(title).includes(letters(opening.text))) return [];
  return [['p', { class: 'subtitle' }, opening.text]];
}

/** Gives an open tree its links, embeds, values and gates. `prefix` tells apart the embeds of one page. */
async function close(
  tree: readonly TreeNode[],
  { entry, page, embeds }: Excerpt,
  prefix: string,
  context: BodyContext,
): Promise<TreeNode[]> {
  const { wiki, edition, addresses, gates } = context;
  const embedded = new Map<string | undefined, TreeElement>();
  for (const [index, excerpt] of embeds) {
    embedded.set(String(index), await embed(excerpt, `${prefix}e${index}-`, context));
  }
  const blocks = new Set<TreeNode>(embedded.values());
  const linking = { page, wiki, edition, addresses };

  function fill(index: number): TreeNode[] | undefined {
    const placeholder = page.facts.placeholders[index];
    const nodes = placeholder && context.values.placeholder(placeholder, quietContext(page, edition.locale));
    for (const node of nodes ?? []) if (typeof node === 'object' && node[0] !== 'span') blocks.add(node);
    return nodes;
  }

  /** A title is withheld with the section that defines it. */
  function withOpenTitle(element: TreeElement): TreeElement {
    const [tag, { [TITLE_SOURCES]: sources = '', ...attributes }] = element;
    const { title, ...untitled } = attributes;
    const isWithheld = sectionGates(gates, entry.id, sources.split(' ')).length > 0;
    return [tag, isWithheld ? untitled : attributes, ...childrenOf(element)];
  }

  return mapTree(await withOwnIcons(tree, wiki.project), (given) => {
    const element = TITLE_SOURCES in given[1] ? withOpenTitle(given) : given;
    const [tag, attributes] = element;
    const { 'data-ref': reference, 'data-value': value, 'data-section': section } = attributes;
    const transcluded = embedded.get(reference);
    if (transcluded) return [transcluded];
    if (isOpen(attributes)) return closeReferences(element, linking);
    if (value !== undefined) return fill(Number(value));
    if (section === undefined)
      return liftBlocks(element, blocks) ?? (element === given ? undefined : [element]);
    const gate = `${entry.id}#${section}`;
    return gates.has(gate)
      ? [[tag, { ...attributes, 'data-gate': gate }, ...childrenOf(element)]]
      : undefined;
  });
}

/** An embed is withheld by whatever withholds its text where that is written. An element takes one gate. */
async function embed(excerpt: Excerpt, prefix: string, context: BodyContext): Promise<TreeElement> {
  const { entry, page, anchor } = excerpt;
  const tree = await context.trees.embedded(page, context.wiki.snippets);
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

/** Elements that may hold only text and its markup. */
const PHRASING = words('p a b del em i ins mark s small span strong sub sup u');

function isBlank(node: TreeNode): boolean {
  return typeof node === 'string' ? node.trim() === '' : node[0] === 'br';
}

/** Splits a paragraph around the blocks that have come to stand in it, or gives undefined if none has. */
function liftBlocks(element: TreeElement, blocks: ReadonlySet<TreeNode>): TreeNode[] | undefined {
  const [tag, attributes] = element;
  if (blocks.size === 0 || !PHRASING.has(tag)) return undefined;
  const children = childrenOf(element);
  if (!children.some((child) => blocks.has(child))) return undefined;

  const { id, ...shared } = attributes;
  const lifted: TreeNode[] = [];
  let run: TreeNode[] = [];
  const closeRun = (): void => {
    if (!run.every(isBlank)) lifted.push([tag, shared, ...run]);
    run = [];
  };
  for (const child of children) {
    if (blocks.has(child)) {
      closeRun();
      lifted.push(child);
    } else run.push(child);
  }
  closeRun();
  return id === undefined ? lifted : [['div', { id }, ...lifted]];
}

/** A folder of thousands is browsed through the contents, or the site's own pages for it. */
const MAX_LISTED = 500;

/** Links to articles. Those that the output cannot address are left out. */
function listOf(ids: readonly string[], { articles }: Edition, addresses: Addresses): TreeNode[] {
  const items = ids.slice(0, MAX_LISTED).flatMap((id): TreeElement[] => {
    const article = articles.get(id);
    const address = article && addresses.article(article, undefined);
    return address ? [['li', article.locked ? { 'data-gate': id } : {}, ['a', address, article.title]]] : [];
  });
  if (ids.length > MAX_LISTED) items.push(['li', {}, '…']);
  return items.length > 0 ? [['ul', {}, ...items]] : [];
}

/** The posts that the front page of a blog lists, the newest first. */
function postsOf(id: string, { project, folders, catalog }: Wiki): string[] {
  const blog = project.blogs.find(({ folder }) => folders.get(folder)?.id === id);
  if (!blog) return [];
  return [...catalog.entries.values()]
    .filter(({ original }) => isWithin(blog.posts, original.path))
    .map((entry) => ({ id: entry.id, day: Date.parse(postDate(entry.original) ?? '') || 0 }))
    .sort((a, b) => b.day - a.day)
    .map((post) => post.id);
}
