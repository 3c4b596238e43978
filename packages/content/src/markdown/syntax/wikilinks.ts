import { nameOf } from '../../files/paths.ts';
import { setAddress } from '../address.ts';
import { type DraftElement, type DraftReference, element } from '../draft.ts';
import { sizedImage } from './images.ts';
import { type Syntax, tokensOf } from './syntax.ts';

/** In `[[1]](url)` and `[[label]]` with a definition, CommonMark's link has blanked a bracket. */
const WIKILINK = /!?\[(?<![\\[]\[)\[[^[\]\n](?:[^[\]\n]|\[[^[\]\n]*\])*\]\]/g;

function splitOnce(text: string, separator: RegExp): [string, string | undefined] {
  const match = separator.exec(text);
  if (!match) return [text.trim(), undefined];
  return [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim() || undefined];
}

function embed(path: string, label: string | undefined): DraftElement {
  const image = sizedImage(`|${label ?? ''}`);
  image.attributes.alt = image.attributes.alt?.slice(1) || nameOf(path);
  return image;
}

const PICTURE = /\.(?:gif|jpe?g|png|svg|webp)$/i;

interface Wikilink {
  readonly kind: DraftReference['kind'];
  readonly address: string;
  readonly label: string | undefined;
}

function readWikilink(raw: string, githubWiki: boolean | undefined): Wikilink {
  const [first, second] = splitOnce(raw.slice(raw.indexOf('[') + 2, -2), /\\?\|/);
  if (raw.startsWith('!')) return { kind: 'embed', address: first, label: second };
  if (!githubWiki) return { kind: 'link', address: first, label: second };
  if (PICTURE.test(first))
    return { kind: 'embed', address: first, label: /\balt=([^|,]*)/.exec(second ?? '')?.[1] };
  return { kind: 'link', address: second ?? first, label: second && first };
}

/** Obsidian's `[[Page#Heading|label]]` and `![[map.png|90]]`, or GitHub's `[[label|Page]]` and `[[map.png]]`. */
export const wikilinks: Syntax = {
  inHtml: true,
  inline: (prose, context) =>
    tokensOf(prose, WIKILINK, (raw, { 0: found, index }) => {
      const { githubWiki } = context.options;
      const { kind, address, label } = readWikilink(raw, githubWiki);
      const [path, anchor] = splitOnce(address, /#/);
      if (!path && !anchor) return undefined;
      const span = prose.source.span(index, index + found.length);
      const at = prose.source.extent(index, index + found.length);
      const parts = { ...(anchor && { anchor }), ...(label && { label }), ...(span && { span }) };
      const target: DraftReference = { kind, syntax: 'wikilink', path, ...parts, at };
      const text = label ?? address.split('#').filter(Boolean).join(' > ');
      const shown = kind === 'embed' ? embed(path, label) : element('a', {}, [text]);
      if (!githubWiki || !/^https?:/i.test(address)) return { ...shown, targets: { 'data-ref': target } };
      setAddress(shown, kind === 'embed' ? 'src' : 'href', address, target, context);
      return shown;
    }),
};

const HASHTAG = /#(?<!\S#)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_/-]*(?<![/_-])/gu;

/** A number is no tag, as in Obsidian, and neither is a colour. */
const NOT_A_TAG = /^#(?:[\d-]+|(?=.*\d)(?:[\da-f]{3}){1,2}|f{3,6})$/i;

/** Obsidian's `#tag` and `#tag/nested`. */
export const hashtags: Syntax = {
  inline: (prose) =>
    tokensOf(prose, HASHTAG, (raw) =>
      NOT_A_TAG.test(raw)
        ? undefined
        : { ...element('span', { class: 'hashtag' }, [raw]), hashtag: raw.slice(1) },
    ),
};
