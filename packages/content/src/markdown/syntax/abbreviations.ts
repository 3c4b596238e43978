import {
  type Draft,
  type DraftElement,
  eachElement,
  element,
  isLiteral,
  isPending,
  standIn,
} from '../draft.ts';
import { indentedBlock } from '../parser/masks.ts';
import type { Syntax } from './syntax.ts';

const DEFINITION = /^([ \t>]*)\*\[([^\]\n]{1,100})\] ?:((?:(?!%%|<!--).)*)/gm;

function takeTitles(root: DraftElement): Map<string, string> {
  const titles = new Map<string, string>();
  eachElement(root, ({ children }) => {
    for (const child of children) {
      if (isPending(child, 'abbreviation')) titles.set(child.value ?? '', child.attributes.title ?? '');
    }
  });
  return titles;
}

function explain(root: DraftElement): void {
  const titles = takeTitles(root);
  const terms = [...titles.keys()]
    .filter((term) => term && titles.get(term))
    .sort((a, b) => b.length - a.length);
  if (terms.length === 0) return;
  const choices = terms.map((term) => term.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')).join('|');
  const term = new RegExp(String.raw`(?<![\p{L}\p{N}_])(${choices})(?![\p{L}\p{N}_])`, 'u');
  const visit = (parent: DraftElement): void => {
    if (isLiteral(parent)) return;
    parent.children = parent.children.flatMap((child): Draft[] => {
      if (typeof child !== 'string') {
        visit(child);
        return [child];
      }
      return child
        .split(term)
        .map((part, index) =>
          index % 2 ? element('abbr', { title: titles.get(part) ?? '' }, [part]) : part,
        );
    });
  };
  visit(root);
}

/** `*[HP]: Hit points`, which explains each "HP" on the page. */
export const abbreviations: Syntax = {
  blocks({ text }, context) {
    if (!text.includes('*[')) return [];
    return Array.from(
      text.matchAll(DEFINITION),
      ({ 0: line, 1: lead = '', 2: term = '', 3: title = '', index }) => {
        const mask = context.masks.add(line, (_, body) => ({
          ...standIn('abbreviation', term.trim(), body),
          attributes: { title: title.trim() },
        }));
        return { start: index + lead.length, end: index + line.length, text: indentedBlock(mask) };
      },
    );
  },
  transform: explain,
};
