import type { ParseContext } from '../context.ts';
import { type DraftElement, element } from '../draft.ts';
import type { Span } from '../page.ts';
import { BLANK } from '../parser/prose.ts';
import { type Syntax, tokensOf } from './syntax.ts';

const NO_BLANK_LINE = String.raw`\n(?![ \t>]*\n)`;

const FORMULA = new RegExp(
  [
    String.raw`\$\$(?:[ \t]*\n(?:[^$]|\$(?!\$)){1,9000}|(?:[^$\n]|\$(?<=\\text\{[^{}]{0,80})(?!\$)|${NO_BLANK_LINE}){1,9000})\$\$`,
    // No space inside either dollar and no digit after, so that "$5 and $10" is text.
    String.raw`\$(?<![\w$]\$)(?![\s$])[^$\n]{1,1000}(?<!\s)\$(?![\w$])`,
    String.raw`\\\((?:(?!\\[()])[^\n]){1,2000}\\\)`,
    String.raw`\\\[(?<=^[ \t>]*\\\[)(?:(?!\\[[\]])[^\n]|${NO_BLANK_LINE}){1,9000}\\\](?=[ \t]*$)`,
    String.raw`\\begin\{(?<=^[ \t>]*\\begin\{)([a-z]+\*?)\}(?:(?!\\begin\{\1\})[^\n]|${NO_BLANK_LINE}){1,9000}?\\end\{\1\}`,
  ].join('|'),
  'gm',
);

/** CommonMark writes plain brackets as `\(` and `\[` too, so those hold math only if it looks like TeX. */
const LOOKS_LIKE_TEX = /\\[a-z]{2}|[\^=+]|_[{\d]|^\s*[a-z](?:_[a-z])?\s*$/i;

/** An amount, and then words, a bracket or a cell's edge before the next dollar sign. */
const PRICE = /^\$\d[^\\({|]*(?:[a-z]{3}|[)|])[^\\|]*\$$/i;
const MARKUP = /`|\]\(|<\/|<br/;

export function formula(typed: string, display: boolean, at: Span, context: ParseContext): DraftElement {
  const tex = typed.trim();
  context.formulas.push({ tex, display, at });
  return element('span', { class: 'math', 'data-math': display ? 'block' : 'inline' }, [tex]);
}

/** Reports the TeX that will be shown as code. */
export async function checkFormulas(context: ParseContext): Promise<void> {
  const { readFormula } = await import('../finish/tex.ts');
  for (const { tex, display, at } of context.formulas) {
    const { fault } = readFormula(tex, display);
    if (!fault) continue;
    const hint = 'If it is no formula, write a dollar sign as \\$.';
    context.warn('math-unreadable', at, `This formula is shown as code: ${fault}.`, hint);
  }
}

/** `$x$`, `$$x$$`, `\(x\)`, `\[x\]` and `\begin{…}`. The TeX becomes MathML when the tree is finished. */
export const math: Syntax = {
  inline: (prose, context) =>
    tokensOf(prose, FORMULA, (typed, { 0: found, index }) => {
      const quoted =
        typed.includes('\n') &&
        /(?:^|\n)[ \t]*>[^\n]*$/.test(prose.text.slice(Math.max(0, index - 400), index));
      const raw = quoted ? typed.replace(/\n[ \t>]*/g, '\n') : typed;
      const made = (tex: string, display: boolean): DraftElement =>
        formula(tex, display, prose.source.extent(index, index + found.length), context);
      if (raw.startsWith('\\begin')) return made(raw, true);
      if (raw.startsWith('$$')) return made(raw.slice(2, -2), true);
      if (raw.startsWith('$')) {
        const isProse = PRICE.test(raw) || (found.includes(BLANK) && MARKUP.test(raw));
        return isProse ? undefined : made(raw.slice(1, -1), false);
      }
      const tex = raw.slice(2, -2);
      return LOOKS_LIKE_TEX.test(tex) ? made(tex, raw[1] === '[') : undefined;
    }),
};
