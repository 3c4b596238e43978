import { STAND_IN } from '../hud/element.ts';
import type { EncounterPanel } from './encounter-panel.ts';

const addedBy = new WeakMap<EncounterPanel, Map<string, Element>>();

/** Adds the elements that show notices and highlights, where there is one to show and the game has added none. */
export function supplyStandIns(host: EncounterPanel): void {
  const { hud, noStandIns } = host;
  const added = addedBy.get(host) ?? new Map<string, Element>();
  addedBy.set(host, added);
  const toShow = { 'notice-toasts': hud?.lore.notices.current, 'ui-spotlight': hud?.lore.highlights.active };
  for (const [tag, items = []] of Object.entries(toShow)) {
    if (!hud || noStandIns || hud.tags.has(tag)) {
      added.get(tag)?.remove();
      added.delete(tag);
    } else if (items.length > 0 && ![...hud.elements].some(({ localName }) => localName === tag)) {
      const element = document.createElement(tag);
      element.toggleAttribute(STAND_IN);
      added.set(tag, element);
      host.after(element);
    }
  }
}
