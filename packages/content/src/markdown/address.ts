import { unescape as percentDecode } from 'node:querystring';
import type { ParseContext } from './context.ts';
import { addClass, type DraftElement, type DraftReference } from './draft.ts';
import { words } from './tree.ts';

const LINK_SCHEMES = words(`http https mailto tel sms ftp ftps sftp irc ircs xmpp matrix geo magnet git ssh
  steam itch discord obsidian`);
const INLINE_IMAGE = /^data:image\/(?:png|gif|jpeg|webp|avif|svg\+xml)[;,]/i;
const THEME_ANCHOR = /#(?:only-(light|dark)|gh-(light|dark)-mode-only)$/;

/** Where an address was written, and how. */
export type Written = Pick<DraftReference, 'at' | 'syntax' | 'span'>;

/** The scheme as a browser reads it, which passes over spaces and control characters. */
export function schemeOf(url: string): string | undefined {
  if (!url.includes(':')) return undefined;
  return /^([a-z][a-z\d+.-]*):/i.exec(url.replace(/^[^!-\uffff]+|[\t\n\r]/g, ''))?.[1]?.toLowerCase();
}

export function isExternal(url: string): boolean {
  return schemeOf(url) !== undefined || /^\s*[/\\]{2}/.test(url);
}

function isAllowed(scheme: string, url: string, owner: DraftElement, attribute: string): boolean {
  if (attribute === 'href') return LINK_SCHEMES.has(scheme);
  return scheme === 'http' || scheme === 'https' || (owner.tag === 'img' && INLINE_IMAGE.test(url));
}

function split(url: string): Pick<DraftReference, 'path' | 'anchor'> {
  const hash = url.indexOf('#');
  const [path = ''] = (hash < 0 ? url : url.slice(0, hash)).split('?', 1);
  const anchor = hash < 0 ? '' : percentDecode(url.slice(hash + 1));
  return { path: percentDecode(path.trim()).replaceAll('\\', '/'), ...(anchor && { anchor }) };
}

/** Points an attribute at `url`: as it is when it leaves the wiki, else through a reference. */
export function setAddress(
  owner: DraftElement,
  attribute: string,
  typed: string,
  written: Written,
  context: ParseContext,
): void {
  const theme = attribute === 'src' ? THEME_ANCHOR.exec(typed) : null;
  if (theme) addClass(owner, `only-${theme[1] ?? theme[2]}`);
  const url = theme ? typed.slice(0, theme.index) : typed;
  const scheme = schemeOf(url);
  if (scheme && !isAllowed(scheme, url, owner, attribute)) {
    context.warn('html-dropped', written.at, `An address that starts with "${scheme}:" was left out.`);
  } else if (isExternal(url) || url === '') {
    owner.attributes[attribute] = url;
  } else {
    const name = attribute === 'href' || attribute === 'src' ? 'data-ref' : `data-ref-${attribute}`;
    const kind = attribute === 'href' ? 'link' : 'embed';
    owner.targets = { ...owner.targets, [name]: { kind, ...split(url), ...written } };
  }
}
