import type { Hud } from './hud.ts';

/** Whether a reference is to a script, which the wiki does not show. */
export function isScript({ lore: { content } }: Hud, ref: string): boolean {
  return content.isScript(content.locate(ref)?.id ?? '');
}
