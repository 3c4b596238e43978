import type { TreeElement } from '@waylore/runtime';
import { readDrawing } from './drawing.ts';
import { mathMarkup } from './tex.ts';

/** A formula as MathML, or undefined if it is not TeX that can be read. */
export function drawFormula(tex: string, displayMode: boolean): TreeElement | undefined {
  try {
    return readDrawing(mathMarkup(tex, displayMode));
  } catch {
    return undefined;
  }
}
