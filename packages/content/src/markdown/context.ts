import type { Code } from '../diagnostics/codes.ts';
import type { Fault, Range } from '../diagnostics/diagnostic.ts';
import { rangeLocator } from '../diagnostics/position.ts';
import type { Include, ParseOptions, Span } from './page.ts';
import { Masks } from './parser/masks.ts';

/** What the steps that read one page share. */
export class ParseContext {
  readonly options: ParseOptions;
  readonly locate: (span?: Span) => Range;
  readonly masks = new Masks();
  readonly faults: Fault[] = [];
  readonly includes: Include[] = [];
  /** The comments that were taken out before the HTML was read. */
  readonly comments: Span[] = [];
  /** Each piece of TeX, with its place in the file. */
  readonly formulas: { readonly tex: string; readonly display: boolean; readonly at: Span }[] = [];
  readonly #said = new Set<string>();

  constructor(text: string, options: ParseOptions) {
    this.options = options;
    const locate = rangeLocator(text);
    this.locate = (span = [0, 0]) => locate(span[0], span[1]);
  }

  /** Whether the page was written for a tool that forgives more than CommonMark does. */
  get isLenient(): boolean {
    return Boolean(this.options.pythonMarkdown || this.options.obsidian);
  }

  /** Says each thing once a page, where in the file it is first met. */
  warn(code: Code, at: Span | undefined, message: string, hint?: string): void {
    if (this.#said.has(message)) return;
    this.#said.add(message);
    this.faults.push({ code, severity: 'warning', ...this.locate(at), message, ...(hint && { hint }) });
  }
}
