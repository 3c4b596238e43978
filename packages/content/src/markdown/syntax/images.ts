import { type DraftElement, element } from '../draft.ts';
import { FRAME_ATTRIBUTES } from '../html/allowed.ts';

const SIZE = /\| {0,9}(\d{1,5})(?:x(\d{1,5}))? {0,9}(?=\||$)/;

/** In pixels. The ITS theme of Obsidian writes these after `w` for a width, and after `h` for a height. */
const NAMED_SIZES = new Map(
  Object.entries({
    micro: 70,
    tiny: 100,
    small: 200,
    's-med': 300,
    'm-sm': 400,
    med: 500,
    'm-tl': 600,
    tall: 700,
  }),
);
const PLACING = /^(?:left|right|center|cover|wfull|hfull)$/;

/** An image with a label such as `wsmall right`, which only says how it is shown. */
function themedImage(text: string): DraftElement | undefined {
  const bar = text.lastIndexOf('|');
  if (bar < 0) return undefined;
  const image = element('img', { alt: text.slice(0, bar).trim() });
  const words = text
    .slice(bar + 1)
    .trim()
    .split(/\s+/);
  for (const word of words) {
    const size = /^[wh]/.test(word) && NAMED_SIZES.get(word.slice(1));
    if (size) image.attributes[word.startsWith('w') ? 'width' : 'height'] = String(size);
    else if (word === 'left' || word === 'right') image.attributes.align = word;
    else if (!PLACING.test(word)) return undefined;
  }
  return words.some((word) => /^[wh]/.test(word)) ? image : undefined;
}

/** An image whose text may hold Obsidian's `|90` or `|90x60`, or a size of its ITS theme. */
export function sizedImage(text: string): DraftElement {
  const themed = themedImage(text);
  if (themed) return themed;
  const size = SIZE.exec(text);
  const [, width, height] = size ?? [];
  const alt = size ? text.replace(SIZE, '').trim() : text;
  return element('img', { alt, ...(width && { width }), ...(height && { height }) });
}

const YOUTUBE =
  /^https?:\/\/(?:(?:www\.|m\.)?youtube\.com\/(?:watch\?(?:[^#]*&)?v=|shorts\/)|youtu\.be\/)([\w-]+)/;
const POST = /^https?:\/\/(?:www\.|mobile\.)?(?:twitter|x)\.com\/\w+\/status\//;
const RECORDING = /^[^?#]*\.(?:(mp4|webm|ogv|mov)|mp3|wav|ogg|m4a|flac|opus)(?:[?#]|$)/i;

/** What `![](https://…)` shows where the address is no picture: a player, or a link to a post. */
export function webMedia(image: DraftElement): DraftElement {
  const { src, alt = '', ...others } = image.attributes;
  if (!src) return image;
  const video = YOUTUBE.exec(src)?.[1];
  if (video) {
    const player = { src: `https://www.youtube-nocookie.com/embed/${video}`, width: '560', height: '315' };
    return element('iframe', { ...player, title: alt || 'YouTube', ...others, ...FRAME_ATTRIBUTES });
  }
  if (POST.test(src)) return element('a', { href: src }, [alt || src]);
  const recording = RECORDING.exec(src);
  if (!recording) return image;
  const attributes = { src, controls: '', preload: 'none', ...(alt && { 'aria-label': alt }), ...others };
  return element(recording[1] ? 'video' : 'audio', attributes);
}
