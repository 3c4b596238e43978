import { type Callout, calloutElement, isKnownType } from './callout-element.ts';
import { LINE_LEAD, type Syntax } from './syntax.ts';
import { quotedTitle, titledBlock } from './titled-block.ts';

const OPENING = new RegExp(String.raw`^(${LINE_LEAD})(!!!|\?\?\?\+?) {0,3}(?=[\p{L}\p{N}_"-])(.*)`, 'gmu');
const CLASSES = /^([\p{L}\p{N}_-]+(?: +[\p{L}\p{N}_-]+){0,9})?[ \t]*(?="|$)/u;
/** A title that lacks its straight double quotes, as in `!!! tip Watch out!` and `!!! note: 'A'`. */
const LOOSE_TITLE = /^([a-z]+):?[ \t]+['“„«]?(.*?)['”“»]?$/di;

const FOLDS: Readonly<Record<string, Callout['fold']>> = { '???': 'closed', '???+': 'open' };

/** Zensical's `!!! note "Title"`, and `???` or `???+` for one that folds. */
export const admonitions: Syntax = {
  blocks({ text }, reading) {
    if (!text.includes('!!!') && !text.includes('???')) return [];
    return Array.from(text.matchAll(OPENING)).flatMap((match) => {
      const { 0: line, 1: lead = '', 2: marker = '', 3: rest = '', index } = match;
      const strict = CLASSES.exec(rest);
      const loose = strict ? undefined : LOOSE_TITLE.exec(rest.trimEnd());
      const classes = (strict ? (strict[1] ?? 'note') : (loose?.[1] ?? '')).split(/ +/);
      const quoted = strict ? quotedTitle(line) : undefined;
      const hasBody = /^\n[\n>]*(?: {4}|\t)/.test(text.slice(index + line.length, index + line.length + 40));
      // In a writer's notes, "??? who is she" is a question.
      const isMeant = strict && (quoted || hasBody || reading.options.pythonMarkdown);
      if (!isMeant && !isKnownType(classes[0] ?? '')) return [];
      const restAt = line.length - rest.length;
      const [start, end] = loose?.indices?.[2] ?? [];
      const title =
        start === undefined || end === undefined ? quoted : { start: restAt + start, end: restAt + end };
      const callout = { classes, fold: FOLDS[marker], untitled: /^[^"]*""\s*$/.test(rest) };
      return titledBlock(
        match,
        lead,
        title,
        (heading, body) => calloutElement(callout, heading, body),
        reading,
      );
    });
  },
};
