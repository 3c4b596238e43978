import { type DraftElement, element } from '../draft.ts';

const SIZE = /\| {0,9}(\d{1,5})(?:x(\d{1,5}))? {0,9}(?=\||$)/;

/** An image whose text may hold Obsidian's `|90` or `|90x60`. */
export function sizedImage(text: string): DraftElement {
  const size = SIZE.exec(text);
  const [, width, height] = size ?? [];
  const alt = size ? text.replace(SIZE, '').trim() : text;
  return element('img', { alt, ...(width && { width }), ...(height && { height }) });
}
