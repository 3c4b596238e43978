import { MappedText, replacing } from '../mapped-text.ts';
import { RESERVED } from './masks.ts';

/** The text from `start` on, with plain line ends and none of the characters that are reserved. */
export function bodySource(text: string, start = 0): MappedText {
  const body = new MappedText(text).rewrite([
    { start: 0, end: start || (text.startsWith('\uFEFF') ? 1 : 0), text: '' },
  ]);
  return body.rewrite([
    ...replacing(body.text, /\r\n?/g, () => '\n'),
    ...replacing(body.text, RESERVED, () => '\uFFFD'),
  ]);
}
