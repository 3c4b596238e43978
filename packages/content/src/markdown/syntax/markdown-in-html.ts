import { BLOCK_TAGS } from '../tree.ts';
import { type BlockRewrite, continuation, LINE_LEAD, type Syntax } from './syntax.ts';

const TAG = /<(\/?)([a-z][a-z\d]*)(\s[^<>]*)?>/gi;
const MARKDOWN_ATTRIBUTE = /\smarkdown(?:\s*=\s*["']?(?:1|block|span)\b|\s|$)/;
const LEAD = new RegExp(LINE_LEAD, 'y');

/** A blank line at `at`, which ends CommonMark's raw HTML, with the next line inside the same blocks. */
function blankLine(text: string, at: number, lead: string): BlockRewrite {
  const endsLine = /^[ \t]*(?:\n|$)/.test(text.slice(at, at + 80));
  return {
    start: at - 1,
    end: at,
    text: `${text[at - 1]}\n${lead}${endsLine ? '' : `\n${lead}`}`,
    inHtml: true,
  };
}

/** `<div markdown>`: the content of the element is Markdown, with or without blank lines around it. */
export const markdownInHtml: Syntax = {
  blocks({ text }) {
    if (!text.includes(' markdown')) return [];
    const rewrites: BlockRewrite[] = [];
    /** For each tag, the elements now open: the lead of each that holds Markdown. */
    const open = new Map<string, (string | undefined)[]>();
    for (const { 0: found, 1: closes, 2: name = '', 3: attributes = '', index } of text.matchAll(TAG)) {
      const tag = name.toLowerCase();
      if (!BLOCK_TAGS.has(tag)) continue;
      const leads = open.get(tag) ?? [];
      open.set(tag, leads);
      const end = index + found.length;
      if (closes) {
        const lead = leads.pop();
        if (lead === undefined) continue;
        rewrites.push(
          { start: index, end: index, text: `\n${lead}`, inHtml: true },
          blankLine(text, end, lead),
        );
      } else if (MARKDOWN_ATTRIBUTE.test(attributes)) {
        LEAD.lastIndex = text.lastIndexOf('\n', index) + 1;
        const lead = continuation(LEAD.exec(text)?.[0] ?? '');
        leads.push(lead);
        rewrites.push(blankLine(text, end, lead));
      } else leads.push(undefined);
    }
    return rewrites;
  },
};
