import type { Code } from '../diagnostics/codes.ts';
import type { Position } from '../diagnostics/diagnostic.ts';
import { locator } from '../diagnostics/position.ts';
import type { Fault, ParseOptions, Span } from './page.ts';
import { Masks } from './parser/masks.ts';

/** What the steps that read one page share. */
export class Reading {
  readonly options: ParseOptions;
  readonly locate: (offset: number) => Position;
  readonly masks = new Masks();
  readonly faults: Fault[] = [];
  readonly includes = new Set<string>();
  /** The comments that were taken out before the HTML was read. */
  readonly comments: Span[] = [];
  /** Each piece of TeX, with its offset in the file. */
  readonly formulas: { readonly tex: string; readonly display: boolean; readonly at: number }[] = [];
  readonly #said = new Set<string>();

  constructor(text: string, options: ParseOptions) {
    this.options = options;
    this.locate = locator(text);
  }

  /** Whether the page was written for a tool that forgives more than CommonMark does. */
  get isLenient(): boolean {
    return Boolean(this.options.pythonMarkdown || this.options.obsidian);
  }

  /** Says each thing once a page, at the first offset in the file where it is met. */
  warn(code: Code, at: number, message: string, hint?: string): void {
    if (this.#said.has(message)) return;
    this.#said.add(message);
    this.faults.push({ code, severity: 'warning', ...this.locate(at), message, ...(hint && { hint }) });
  }
}
