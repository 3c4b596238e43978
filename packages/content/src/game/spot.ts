import type { Code } from '../diagnostics/codes.ts';
import type { Place, Report } from '../diagnostics/diagnostic.ts';

/** Where a name was written, and so where a fault in it is reported. `Data` is one. */
export interface Spot {
  error(code: Code, message: string, hint?: string): void;
}

export function spotAt({ file, line, column }: Place, report: Report): Spot {
  return {
    error: (code, message, hint) =>
      report({
        code,
        severity: 'error',
        file,
        line,
        column,
        message,
        ...(hint === undefined ? {} : { hint }),
      }),
  };
}
