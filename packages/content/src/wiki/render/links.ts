import type { Attributes, TreeElement, TreeNode } from '@waylore/runtime';
import type { Reference } from '../../markdown/page.ts';
import { childrenOf } from '../../markdown/tree.ts';
import type { Addresses, Edition } from '../article.ts';
import type { WikiPage } from '../identify/pages.ts';
import { anchorIn, type Target } from '../link/places.ts';
import { wantedName } from '../publish/edition.ts';
import type { Wiki } from '../wiki.ts';
import { asInk, isInkFile } from './ink.ts';

/** The page whose references are being closed, and for whom. */
interface Linking {
  readonly page: WikiPage;
  readonly wiki: Wiki;
  readonly edition: Edition;
  readonly addresses: Addresses;
}

interface Resolved {
  readonly reference: Reference;
  readonly target: Target | undefined;
}

const OTHER_ADDRESSES = ['poster', 'srcset'];

function resolved(index: string | undefined, { page, wiki }: Linking): Resolved | undefined {
  const reference = index === undefined ? undefined : page.facts.references[Number(index)];
  return reference && { reference, target: wiki.links.get(page)?.targets[Number(index)] };
}

export function isOpen(attributes: Attributes): boolean {
  return 'data-ref' in attributes || 'data-ref-poster' in attributes || 'data-ref-srcset' in attributes;
}

/** An element whose addresses were references, with those that the output gives them. */
export function closeReferences(element: TreeElement, linking: Linking): TreeNode[] {
  const [tag, { 'data-ref': index, ...others }] = element;
  const attributes = withOtherAddresses(others, linking);
  const children = childrenOf(element);
  const main = resolved(index, linking);
  if (!main) return [[tag, attributes, ...children]];
  const { reference, target } = main;
  if (tag === 'a') return link(attributes, children, main, linking);

  const label = attributes.alt || wantedName(reference.path);
  if (target?.kind === 'file') {
    const shownAs = tag === 'img' && reference.syntax !== 'html' ? tagFor(target.file) : undefined;
    if (shownAs === 'a') return link({}, [label], main, linking);
    const media: TreeElement = [
      tag,
      withAsset(
        tag === 'img' && isInkFile(target.file, linking.wiki) ? asInk(attributes) : attributes,
        target.file,
        'src',
        reference.anchor,
        linking,
      ),
      ...children,
    ];
    return [shownAs === 'audio' || shownAs === 'video' ? asPlayer(shownAs, media) : media];
  }
  if (tag !== 'img') return [[tag, attributes, ...children]];
  if (target?.kind === 'article') return link({}, [label], main, linking);
  // The name of a private file is private too. Only words that were written to be read stand in its place.
  const written = reference.syntax === 'wikilink' ? reference.label : attributes.alt;
  const shown = target ? written : label;
  return shown ? [['span', { class: 'wanted' }, shown]] : [];
}

function link(
  attributes: Attributes,
  children: TreeNode[],
  { reference, target }: Resolved,
  linking: Linking,
): TreeNode[] {
  const { wiki, edition, addresses } = linking;
  if (target === undefined) {
    const className = attributes.class ? `${attributes.class} wanted` : 'wanted';
    const wanted = addresses.wanted?.(wantedName(reference.path));
    return [['a', { ...attributes, ...wanted, class: className }, ...children]];
  }
  if (target.kind === 'file') {
    return [['a', withAsset(attributes, target.file, 'href', reference.anchor, linking), ...children]];
  }
  const article = target.kind === 'article' ? edition.articles.get(target.id) : undefined;
  const entry = article && wiki.catalog.entries.get(article.id);
  const anchor = entry && reference.anchor ? anchorIn(entry, edition.locale, reference.anchor) : undefined;
  const address = article && addresses.article(article, anchor);
  if (address) return [['a', { ...attributes, ...address }, ...children]];
  return attributes.id === undefined ? children : [['span', { id: attributes.id }, ...children]];
}

function withOtherAddresses(attributes: Attributes, linking: Linking): Attributes {
  return OTHER_ADDRESSES.reduce((current, name) => {
    if (!(`data-ref-${name}` in current)) return current;
    const { [`data-ref-${name}`]: index, ...others } = current;
    const target = resolved(index, linking)?.target;
    return target?.kind === 'file' ? withAsset(others, target.file, name, undefined, linking) : others;
  }, attributes);
}

/** An anchor stays on a file's address, as in `manual.pdf#page=3`. */
function withAsset(
  attributes: Attributes,
  file: string,
  name: string,
  anchor: string | undefined,
  { addresses }: Linking,
): Attributes {
  const added = addresses.asset(file, name);
  const marks = [attributes['data-asset'], added['data-asset']].filter(Boolean).join(' ');
  return {
    ...attributes,
    ...added,
    ...(anchor && added[name] && { [name]: `${added[name]}#${encodeURI(anchor)}` }),
    ...(marks && { 'data-asset': marks }),
  };
}

const IMAGE = /\.(?:apng|avif|bmp|gif|ico|jfif|jpe?g|jxl|png|svg|tiff?|webp)$/i;
const AUDIO = /\.(?:3gp|aac|flac|m4a|mp3|oga|ogg|opus|wav|weba)$/i;
const VIDEO = /\.(?:m4v|mkv|mov|mp4|ogv|webm)$/i;

/** The element that can show a file. One that a page cannot show, such as a PDF, is linked. */
export function tagFor(file: string): 'img' | 'audio' | 'video' | 'a' {
  if (IMAGE.test(file)) return 'img';
  if (AUDIO.test(file)) return 'audio';
  return VIDEO.test(file) ? 'video' : 'a';
}

/** An image element, as the player that its file needs. */
export function asPlayer(tag: 'audio' | 'video', [, { alt, ...attributes }]: TreeElement): TreeElement {
  return [tag, { ...attributes, controls: '', preload: 'metadata', ...(alt && { 'aria-label': alt }) }];
}
