import type { Attributes } from '@waylore/runtime';
import { attempt } from '../../files/files.ts';
import { remembered } from '../../maps.ts';
import type { Wiki } from '../wiki.ts';

const PAINT = /\b(?:fill|stroke|color)\s*[=:]\s*["']?\s*([^"';}>]+)/gi;
const INK = /^(?:none|transparent|currentcolor|black|#([0-3])\1\1|#([0-3][\da-f])\2\2|rgb\(0, ?0, ?0\))$/i;

const inkByWiki = new WeakMap<Wiki, Map<string, boolean>>();

/** Whether a file is a drawing in SVG with no colour but black, which is lost on a dark page. */
export function isInkFile(file: string, wiki: Wiki): boolean {
  if (!/\.svg$/i.test(file)) return false;
  return remembered(
    remembered(inkByWiki, wiki, () => new Map()),
    file,
    () => {
      const markup = attempt(() => wiki.project.files.text(file)) ?? '';
      const paints = Array.from(markup.matchAll(PAINT), ([, paint = '']) => paint.trim());
      return (
        markup.includes('<svg') && !markup.includes('<image') && paints.every((paint) => INK.test(paint))
      );
    },
  );
}

/** The stylesheet keeps such a drawing visible. One that is meant for a single theme needs no help. */
export function asInk(attributes: Attributes): Attributes {
  if (/\bonly-(?:light|dark)\b/.test(attributes.class ?? '')) return attributes;
  return { ...attributes, class: `${attributes.class ?? ''} ink`.trim() };
}
