import { loaded } from './lazy.ts';

/**
 * Every part that loads late. The list itself loads late too: a bundler writes each part's files out where it is
 * imported, and a game's first line should not wait for those names.
 */
const PARTS = {
  coach: () => import('../coach-line/view.ts'),
  dock: () => import('../wiki-panel/dock.ts'),
  entries: () => import('../journal-list/entries.ts'),
  gamepad: () => import('../input/gamepad.ts'),
  guide: () => import('../help-mode/guide.ts'),
  health: () => import('../content-health/view.ts'),
  lab: () => import('../encounter-lab/lab.ts'),
  prose: () => import('../wiki-prose/view.ts'),
  rich: () => import('../prose/rich.ts'),
  rings: () => import('../ui-spotlight/view.ts'),
  saves: () => import('../save-notice/view.ts'),
  standIns: () => import('../encounter-panel/stand-ins.ts'),
  toasts: () => import('../notice-toasts/view.ts'),
  tooltips: () => import('../wiki-tooltip/tooltips.ts'),
  typing: () => import('../encounter-panel/typing.ts'),
};

export type Parts = { [Name in keyof typeof PARTS]: Awaited<ReturnType<(typeof PARTS)[Name]>> };

export async function fetchPart<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  const part = (await PARTS[name]()) as Parts[Name];
  loaded[name] = part;
  return part;
}
