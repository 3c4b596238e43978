import { expect, test } from 'vitest';
import { play } from '../../test/play.ts';

test('entries are unread until marked, also after a load', async () => {
  const { lore } = await play();
  for (const contentId of ['home', 'travel', 'water']) lore.journal.addEntry({ contentId, category: 'Lore' });
  lore.journal.markRead('journal_002');
  lore.restore(lore.save());
  expect(lore.journal.entries.map(({ id }) => lore.journal.isUnread(id))).toEqual([true, false, true]);
  lore.journal.markRead();
  expect(lore.journal.unreadCount).toBe(0);
});

test('an entry with its own ID is added once, and takes no other’s ID', async () => {
  const { lore } = await play();
  lore.journal.addEntry({ id: 'journal_002', contentId: 'home' });
  const before = lore.journal.entries;
  lore.journal.addEntry({ id: 'journal_002', contentId: 'water' });
  expect(lore.journal.entries).toBe(before);
  lore.journal.addEntry({ contentId: 'travel' });
  expect(lore.journal.entries).toMatchObject([{ contentId: 'home' }, { id: 'journal_003' }]);
  expect(before).toHaveLength(1);
});

test('what would spoil a save is refused at once', async () => {
  const { lore } = await play();
  expect(() => lore.journal.addEntry({ contentId: 'home', tags: 'one' })).toThrow(
    'tags is missing or malformed',
  );
  expect(() => lore.flags.set('depth', Number.NaN)).toThrow(TypeError);
  expect(lore.restore(lore.save()).ok).toBe(true);
});

test('the same entry again is counted, and is the newest and unread, also after a load', async () => {
  const { lore, game } = await play();
  lore.journal.addEntry({ contentId: 'home' });
  lore.journal.addEntry({ contentId: 'home', category: 'Warning' });
  lore.journal.addEntry({ contentId: 'home', id: 'mine' });
  lore.journal.markRead();
  lore.restore(lore.save());
  lore.journal.addEntry({ contentId: 'home', timeTick: 4 });
  lore.journal.markRead();
  game.tick = 9;
  lore.journal.addEntry({ contentId: 'home' });
  expect(lore.journal.entries.map(({ id, count }) => [id, count])).toEqual([
    ['journal_002', undefined],
    ['mine', undefined],
    ['journal_004', undefined],
    ['journal_001', 2],
  ]);
  expect(lore.journal.entries.at(-1)).toMatchObject({ firstTick: 0, timeTick: 9 });
  expect([lore.journal.unreadCount, lore.journal.isUnread('journal_001')]).toEqual([1, true]);
});
