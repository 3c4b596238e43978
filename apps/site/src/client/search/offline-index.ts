import { type OfflineIndex, offlineIndexName } from '../../search/format.ts';
import { lazy, loadScript, locale } from '../page.ts';
import type { Engine } from './engine.ts';

declare global {
  /** Set by the index's script. */
  var wayloreIndex: OfflineIndex;
  /** Set by `offline.js`. */
  var wayloreEngine: (index: OfflineIndex) => Engine;
}

export const offlineIndex = lazy(async () => {
  await loadScript(offlineIndexName(locale));
  return wayloreIndex;
});

export async function loadOfflineEngine(): Promise<Engine> {
  const [index] = await Promise.all([offlineIndex(), loadScript('offline.js')]);
  return wayloreEngine(index);
}
