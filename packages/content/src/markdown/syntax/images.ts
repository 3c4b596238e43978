import { type DraftElement, element } from '../draft.ts';
import { FRAME_ATTRIBUTES } from '../html/allowed.ts';

const SIZE = /\| {0,9}(\d{1,5})(?:x(\d{1,5}))? {0,9}(?=\||$)/;

/** An image whose text may hold Obsidian's `|90` or `|90x60`. */
export function sizedImage(text: string): DraftElement {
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
