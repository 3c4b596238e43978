import {
  addClass,
  type Draft,
  type DraftElement,
  draftText,
  eachElement,
  element,
  isBlank,
  isElement,
  isLiteral,
} from '../draft.ts';

const MARKER = /\((\d{1,3})\)/;

function hasClass({ attributes }: DraftElement, name: string): boolean {
  return attributes.class?.split(' ').includes(name) ?? false;
}

/** Marks the numbers up to `count`, and tells whether there was one. Those in code wait for its colours. */
function markNumbers(parent: DraftElement, count: number): boolean {
  const names = (number: string | undefined): boolean => Number(number) >= 1 && Number(number) <= count;
  const [code] = parent.children;
  if (parent.tag === 'pre' && isElement(code, 'code')) {
    const found = draftText(code.children)
      .split(MARKER)
      .some((part, index) => index % 2 && names(part));
    if (found) parent.attributes['data-annotations'] = String(count);
    return found;
  }
  if (isLiteral(parent)) return false;
  let found = false;
  parent.children = parent.children.flatMap((child): Draft[] => {
    if (typeof child !== 'string') {
      found = markNumbers(child, count) || found;
      return [child];
    }
    return child.split(MARKER).map((part, index) => {
      if (index % 2 === 0) return part;
      found ||= names(part);
      return names(part) ? element('span', { class: 'annotation' }, [part]) : `(${part})`;
    });
  });
  return found;
}

/** Code needs no class, so it must say in a comment that it means the list. */
const IN_COMMENT = /(?:[#;%*]|\/\/|--)[^\n(]{0,200}\(\d{1,3}\)/;

function isAnnotated(block: DraftElement): boolean {
  if (hasClass(block, 'annotate')) return true;
  const inner = block.children.at(-1);
  if (block.tag === 'figure' && isElement(inner, 'pre')) return isAnnotated(inner);
  return block.tag === 'pre' && isElement(inner, 'code') && IN_COMMENT.test(draftText(inner.children));
}

/** Material's annotations: `(1)` in a comment of code or in an `.annotate` block, and a numbered list below. */
export function annotate(root: DraftElement): void {
  eachElement(root, ({ children }) => {
    let above: Draft | undefined;
    for (const child of children) {
      if (isElement(child, 'ol') && isElement(above) && isAnnotated(above)) {
        if (markNumbers(above, child.children.length)) addClass(child, 'annotations');
      }
      if (!isBlank(child)) above = child;
    }
  });
}
