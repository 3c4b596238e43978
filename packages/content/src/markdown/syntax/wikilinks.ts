import { nameOf } from '../../files/paths.ts';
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

/** Obsidian's `[[Page#Heading|label]]` and `![[map.png|90]]`. */
export const wikilinks: Syntax = {
  inHtml: true,
  inline: (prose) =>
    tokensOf(prose, WIKILINK, (raw, { 0: found, index }) => {
      const kind = raw.startsWith('!') ? 'embed' : 'link';
      const [address, label] = splitOnce(raw.slice(raw.indexOf('[') + 2, -2), /\\?\|/);
      const [path, anchor] = splitOnce(address, /#/);
      if (!path && !anchor) return undefined;
      const span = prose.source.span(index, index + found.length);
      const at = prose.source.extent(index, index + found.length);
      const parts = { ...(anchor && { anchor }), ...(label && { label }), ...(span && { span }) };
      const target: DraftReference = { kind, syntax: 'wikilink', path, ...parts, at };
      const text = label ?? address.split('#').filter(Boolean).join(' > ');
      return {
        ...(kind === 'embed' ? embed(path, label) : element('a', {}, [text])),
        targets: { 'data-ref': target },
      };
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
