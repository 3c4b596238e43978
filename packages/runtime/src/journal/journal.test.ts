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
