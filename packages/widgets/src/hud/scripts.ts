import type { Hud } from './hud.ts';

/** Whether a reference is to a script, which the wiki does not show. */
export function isScript({ lore: { content } }: Hud, ref: string): boolean {
  return content.isScript(content.locate(ref)?.id ?? '');
}

/** Whether a link to it would open the wiki. */
export function hasPage(hud: Hud, ref: string): boolean {
  return hud.lore.wiki.has(ref) && !isScript(hud, ref);
}
