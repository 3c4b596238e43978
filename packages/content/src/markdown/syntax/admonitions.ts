import { type Callout, calloutElement } from './callout-element.ts';
import { LINE_LEAD, type Syntax } from './syntax.ts';
import { titledBlock } from './titled-block.ts';

const OPENING = new RegExp(
  String.raw`^(${LINE_LEAD})(!!!|\?\?\?\+?) {0,3}(?:([\p{L}\p{N}_-]+(?: +[\p{L}\p{N}_-]+){0,9})[ \t]*(".*)?|(".*"))[ \t]{0,80}$`,
  'gmu',
);

const FOLDS: Readonly<Record<string, Callout['fold']>> = { '???': 'closed', '???+': 'open' };

/** Zensical's `!!! note "Title"`, and `???` or `???+` for one that folds. */
export const admonitions: Syntax = {
  blocks({ text }, reading) {
    if (!text.includes('!!!') && !text.includes('???')) return [];
    return Array.from(text.matchAll(OPENING)).flatMap((match) => {
      const [, lead = '', marker = '', classes = 'note', title] = match;
      const callout = { classes: classes.split(/ +/), fold: FOLDS[marker], untitled: title?.trim() === '""' };
      return titledBlock(match, lead, (heading, body) => calloutElement(callout, heading, body), reading);
    });
  },
};
