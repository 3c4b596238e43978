import type { Save } from '@waylore/runtime';
import { describeValue } from './wording.ts';

/** Something that came of a move. */
export interface Effect {
  readonly kind:
    | 'command'
    | 'flag'
    | 'journal'
    | 'objective'
    | 'unlock'
    | 'fired'
    | 'not fired'
    | 'note'
    | 'error';
  readonly text: string;
  readonly why?: string;
}

/** What has changed from one save to the next. */
export function effectsBetween(before: Save, after: Save): Effect[] {
  const flags = Object.keys({ ...before.flags, ...after.flags })
    .filter((name) => before.flags[name] !== after.flags[name])
    .map((name): Effect => ({ kind: 'flag', text: `${name}: ${describeValue(after.flags[name])}` }));
  const counts = new Map(before.journal.map(({ id, count }) => [id, count ?? 1]));
  const entries = after.journal
    .filter(({ id, count }) => counts.get(id) !== (count ?? 1))
    .map(({ contentId, category }): Effect => ({ kind: 'journal', text: `${contentId} (${category})` }));
  const objectives = Object.entries(after.objectives ?? {})
    .filter(([id, now]) => JSON.stringify(now) !== JSON.stringify(before.objectives?.[id]))
    .map(([id, { status, step }]): Effect => ({ kind: 'objective', text: `${id}: ${step ?? status}` }));
  const unlocked = new Set(before.unlocked);
  const unlocks = after.unlocked
    .filter((target) => !unlocked.has(target))
    .map((text): Effect => ({ kind: 'unlock', text }));
  return [...flags, ...entries, ...objectives, ...unlocks];
}
