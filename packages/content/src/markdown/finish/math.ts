import type { TreeElement } from '@waylore/runtime';
import temml from 'temml';
import { readDrawing } from './drawing.ts';

/** A formula as MathML, or undefined if it is not TeX that can be read. */
export function drawFormula(tex: string, displayMode: boolean): TreeElement | undefined {
  try {
    return readDrawing(temml.renderToString(tex, { displayMode, throwOnError: true }));
  } catch {
    return undefined;
  }
}
