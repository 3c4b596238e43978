import type { TreeElement } from '@waylore/runtime';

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
