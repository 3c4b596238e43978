import { addClass, type DraftElement } from '../draft.ts';
import { withoutComments } from '../syntax/comments.ts';
import { HTML_ATTRIBUTES, IGNORED_ATTRIBUTES, MATH_ATTRIBUTES, SVG_ATTRIBUTES } from './allowed.ts';
import { harmlessStyle, isHarmlessValue } from './style.ts';

export type Language = 'html' | 'svg' | 'math';

const ATTRIBUTES = { html: HTML_ATTRIBUTES, svg: SVG_ATTRIBUTES, math: MATH_ATTRIBUTES } as const;
const PAINTED = /^(?:fill|stroke|mask|clip-path|marker-\w+)$/;
const LOCAL_URL = /^url\(#[\w-]+\)$/;

/**
 * Sets an attribute that an author wrote, if it is harmless. No `data-*` is, so none of the compiler's
 * can be forged. `drop` hears what is left out, as the subject of a sentence.
 */
export function setAttribute(
  owner: DraftElement,
  name: string,
  value: string,
  drop: (subject: string) => void,
  language: Language = 'html',
): void {
  if (name === 'class') addClass(owner, value);
  else if (name === 'style') {
    const style = harmlessStyle(value, (property) => drop(`The style "${property}"`));
    if (style) owner.attributes.style = style;
  } else if (owner.tag === 'a' && name === 'name') owner.attributes.id ??= value;
  else if (owner.tag === 'a' && name === 'target') {
    if (value === '_blank') Object.assign(owner.attributes, { target: value, rel: 'noopener' });
  } else if (PAINTED.test(name) && !LOCAL_URL.test(value) && !isHarmlessValue(value)) {
    drop(`The attribute "${name}"`);
  } else if (ATTRIBUTES[language].has(name) || /^aria-[a-z]+$/.test(name))
    owner.attributes[name] = withoutComments(value);
  else if (!IGNORED_ATTRIBUTES.has(name)) drop(`The attribute "${name}"`);
}
