import type { Notice } from '@waylore/runtime';
import { findPart } from '../hud/element.ts';
import { lineage } from '../input/focus.ts';
import { covers } from '../overlay/hand-over.ts';
import { openPanels } from '../overlay/panel.ts';
import type { NoticeToasts } from './notice-toasts.ts';

const DEFAULT_MILLISECONDS = 7000;
/** No event tells of all that can cover a toast, so that is asked this often. */
const TICK_MILLISECONDS = 100;

/** A bark stays only for as long as it takes to read. */
const BARK = { milliseconds: 2000, perLetter: 60 };

function timeFor({ lines }: Notice, duration: number): number {
  const letters = lines?.reduce((sum, { text }) => sum + text.length, 0);
  return letters === undefined
    ? duration
    : ((BARK.milliseconds + letters * BARK.perLetter) * duration) / DEFAULT_MILLISECONDS;
}

function isCovered(host: NoticeToasts): boolean {
  const stack = findPart(host, 'stack')?.getBoundingClientRect();
  if (!stack?.width || document.hidden || host.hud?.lore.encounters.active) return true;
  const dialog = document.querySelector('dialog:modal');
  if (dialog && !lineage(host).includes(dialog)) return true;
  const [x, y] = [stack.x + stack.width / 2, stack.y + stack.height / 2];
  return openPanels.some((panel) => !panel.host.inline && covers(panel.dialog, x, y));
}

/** Dismisses each notice once it has been in plain sight, and left alone, for its whole time. */
export function expireNotices(host: NoticeToasts, shown: () => readonly Notice[]): void {
  /** For how long each has been, by its ID. */
  let ages = new Map<number, number>();
  let timer: ReturnType<typeof setInterval> | undefined;

  function tick(): void {
    const { duration = DEFAULT_MILLISECONDS } = host;
    const isHeld = !duration || isCovered(host) || host.matches(':hover, :focus-within');
    ages = new Map(isHeld ? [] : shown().map(({ id }) => [id, (ages.get(id) ?? 0) + TICK_MILLISECONDS]));
    for (const notice of shown()) {
      if ((ages.get(notice.id) ?? 0) > timeFor(notice, duration)) host.hud?.lore.notices.dismiss(notice.id);
    }
  }

  host.addController({
    hostUpdated() {
      if (shown().length > 0) timer ??= setInterval(tick, TICK_MILLISECONDS);
      else {
        clearInterval(timer);
        timer = undefined;
      }
    },
  });
}
