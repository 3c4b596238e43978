import temml from 'temml';

/** A formula as MathML markup, or why it is not TeX that can be read. */
export function readFormula(tex: string, displayMode: boolean): { markup?: string; fault?: string } {
  try {
    return { markup: temml.renderToString(tex, { displayMode, throwOnError: true }) };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { fault: reason.replace(/ at (?:position \d+|end of input).*/s, '').trim() };
  }
}
