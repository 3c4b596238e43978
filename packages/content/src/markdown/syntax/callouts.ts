import { type Callout, calloutElement } from './callout-element.ts';
import { type BlockRewrite, LINE_LEAD, type Syntax } from './syntax.ts';

const OPENING = new RegExp(
  String.raw`^(${LINE_LEAD})(?<=>[ \t]{0,4})\[!([^\]\n%<]{1,80})\]([-+]?)(?![(]):?[ \t]*`,
  'gm',
);

const FOLDS: Readonly<Record<string, Callout['fold']>> = { '-': 'closed', '+': 'open' };

function quoteDepth(line: string): number {
  return (/^[ \t>]*/.exec(line)?.[0] ?? '').split('>').length - 1;
}

/** Obsidian's `> [!tip]- Title`, and GitHub's alerts. Its first line becomes a heading in the quote. */
export const callouts: Syntax = {
  blocks({ text }, reading) {
    if (!text.includes('[!')) return [];
    return Array.from(text.matchAll(OPENING)).flatMap(
      ({ 0: found, 1: lead = '', 2: type = '', 3: fold = '', index }): BlockRewrite[] => {
        const above = index > 0 ? text.slice(text.lastIndexOf('\n', index - 2) + 1, index) : '';
        const opensQuote = /[^ \t>]/.test(lead) || quoteDepth(above) < quoteDepth(lead);
        const classes = type.match(/[\p{L}\p{N}\p{So}_-]+/gu);
        if (!opensQuote || !classes) return [];
        const callout = { classes, fold: FOLDS[fold] };
        const mask = reading.masks.add(found.slice(lead.length), (title, body) =>
          calloutElement(callout, title, body),
        );
        return [{ start: index + lead.length, end: index + found.length, text: `# ${mask}` }];
      },
    );
  },
};
