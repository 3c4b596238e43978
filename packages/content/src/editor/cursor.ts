import type { Position } from '../diagnostics/diagnostic.ts';
import { rangeLocator } from '../diagnostics/position.ts';
import type { Occurrence } from '../references/references.ts';
import type { Registry } from '../registry.ts';

/** A point in a file that is being edited. */
export interface Cursor {
  /** Relative to the project. */
  readonly file: string;
  readonly text: string;
  readonly offset: number;
}

export function positionOf({ text, offset }: Cursor): Position {
  return rangeLocator(text)(offset, offset);
}

/** What stands between the start of the line and the cursor. */
export function lineBefore({ text, offset }: Cursor): string {
  const before = text.slice(0, offset);
  return before.slice(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
}

export async function namesAt(registry: Registry, cursor: Cursor): Promise<Occurrence[]> {
  return (await registry.references([cursor.file])).allAt(cursor.file, positionOf(cursor));
}
