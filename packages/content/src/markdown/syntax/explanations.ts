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
  isPending,
  standIn,
} from '../draft.ts';
import { indentedBlock } from '../parser/masks.ts';
import type { Syntax } from './syntax.ts';

const DEFINITION = /^([ \t>]*)\*\[([^\]\n]{1,100})\] ?:((?:(?!%%|<!--).)*)/gm;

function explain(root: DraftElement): void {
  const titles = new Map<string, DraftElement>();
  eachElement(root, ({ children }) => {
    for (const child of children) {
      if (isPending(child, 'abbreviation')) titles.set(child.value ?? '', child);
    }
  });

  const terms = [...titles.keys()]
    .filter((term) => term && titles.get(term)?.attributes.title)
    .sort((a, b) => b.length - a.length);
  if (terms.length === 0) return;
  const choices = terms.map((term) => term.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')).join('|');
  const term = new RegExp(String.raw`(?<![\p{L}\p{N}_])(${choices})(?![\p{L}\p{N}_])`, 'u');
  const abbreviate = (part: string, index: number): Draft => {
    const definition = index % 2 ? titles.get(part) : undefined;
    if (!definition) return part;
    return { ...element('abbr', { ...definition.attributes }, [part]), titleAt: definition.at?.[0] };
  };
  const visit = (parent: DraftElement): DraftElement => {
    if (isLiteral(parent)) return parent;
    parent.children = parent.children.flatMap((child): Draft[] =>
      typeof child === 'string' ? child.split(term).map(abbreviate) : [visit(child)],
    );
    return parent;
  };
  visit(root);
}

/** `*[HP]: Hit points`, which explains each "HP" on the page. */
export const abbreviations: Syntax = {
  blocks(source, context) {
    const { text } = source;
    if (!text.includes('*[')) return [];
    return Array.from(
      text.matchAll(DEFINITION),
      ({ 0: line, 1: lead = '', 2: term = '', 3: title = '', index }) => {
        const mask = context.masks.add(line, (_, body) => ({
          ...standIn(
            'abbreviation',
            term.trim(),
            body,
            source.extent(index + lead.length, index + line.length),
          ),
          attributes: { title: title.trim() },
        }));
        return { start: index + lead.length, end: index + line.length, text: indentedBlock(mask) };
      },
    );
  },
  transform: explain,
};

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
