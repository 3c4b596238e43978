import temml from 'temml';

/** A formula as MathML markup. Throws if it is not TeX that can be read. */
export function mathMarkup(tex: string, displayMode: boolean): string {
  return temml.renderToString(tex, { displayMode, throwOnError: true });
}

export function faultInFormula(tex: string, displayMode: boolean): string | undefined {
  try {
    mathMarkup(tex, displayMode);
    return undefined;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return reason.replace(/ at (?:position \d+|end of input).*/s, '').trim();
  }
}
