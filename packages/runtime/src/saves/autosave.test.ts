import { expect, onTestFinished, test, vi } from 'vitest';
import { play, start } from '../../test/play.ts';
import { SAMPLE } from '../../test/sample.ts';
import { localStorageStore } from '../index.ts';

function memoryStore(text = null) {
  const store = {
    text,
    writes: 0,
    full: false,
    read: () => store.text,
    write(save) {
      if (store.full) throw new Error('quota exceeded');
      store.text = JSON.stringify(save);
      store.writes++;
    },
  };
  return store;
}

const turn = () => new Promise((resolve) => setTimeout(resolve));
const slow = (store) => ({
  read: () => turn().then(store.read),
  write: (save) => turn().then(() => store.write(save)),
});
const flagsIn = (store) => JSON.parse(store.text).flags;

async function storeWithIntroSeen() {
  const store = memoryStore();
  const { lore, content } = await play(SAMPLE, { store });
  lore.trigger('intro');
  lore.encounters.close();
  lore.dispose();
  return { store, content };
}

test('many changes make one write, and none makes none', async () => {
  const store = memoryStore();
  const { lore } = await play(SAMPLE, { store });
  lore.wiki.open('home');
  await turn();
  expect(store.writes).toBe(0);
  for (let count = 1; count <= 100; count++) lore.flags.set('count', count);
  await turn();
  expect([store.writes, flagsIn(store)]).toEqual([1, { count: 100 }]);
});

test('a change every frame is written a few times a second, the last included', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const store = memoryStore();
  const { lore } = await play(SAMPLE, { store });
  for (let frame = 1; frame <= 600; frame++) {
    lore.flags.set('frame', frame);
    await vi.advanceTimersByTimeAsync(16);
  }
  await vi.advanceTimersByTimeAsync(1000);
  expect(store.writes).toBeLessThan(100);
  expect(flagsIn(store)).toEqual({ frame: 600 });
});

test('what is done before a slow store was read lands on top of its save', async () => {
  const { store, content } = await storeWithIntroSeen();
  const { lore } = start(content, { store: slow(store) });
  lore.trigger('intro');
  lore.trigger('hermit');
  lore.flags.set('early', 1);
  lore.journal.addEntry({ contentId: 'travel' });
  expect([lore.encounters.active, lore.flags.get('early')]).toEqual([undefined, 1]);
  expect(await lore.ready).toMatchObject({ ok: true });
  expect(lore.encounters).toMatchObject({ active: { id: 'hermit' }, queue: [] });
  expect(lore.journal.entries.map(({ contentId }) => contentId)).toEqual(['home', 'travel']);
  await lore.autosave.flush();
  expect(JSON.parse(store.text)).toEqual(lore.save());
});

test('a runtime that is disposed before its store was read leaves the save whole', async () => {
  const { store, content } = await storeWithIntroSeen();
  const before = store.text;
  const { lore } = start(content, { store: slow(store) });
  lore.flags.set('early', 1);
  lore.dispose();
  await lore.ready;
  await lore.autosave.flush();
  expect(store.text).toBe(before);
});

test('writes to a slow store never overlap, and the last wins', async () => {
  const store = memoryStore();
  const { lore, game } = await play(SAMPLE, { store: slow(store) });
  for (let count = 1; count <= 20; count++) {
    lore.flags.set('count', count);
    await turn();
  }
  await lore.autosave.flush();
  expect([flagsIn(store), game.errors]).toEqual([{ count: 20 }, []]);
});

test('a full store is reported once, keeps its save, and is tried again', async () => {
  const { store, content } = await storeWithIntroSeen();
  const before = store.text;
  const { lore, game } = start(content, { store });
  store.full = true;
  for (const count of [1, 2]) {
    lore.flags.set('count', count);
    await turn();
  }
  expect([game.errors, store.text]).toEqual([['store-failed'], before]);
  store.full = false;
  await lore.autosave.flush();
  expect([lore.autosave.problem, flagsIn(store)]).toEqual([undefined, { count: 2 }]);
});

test.each([
  ['{"format":1,"enc', 'save-corrupt'],
  ['{"format":99}', 'save-newer'],
])('the stored %s survives play and a new game, until it is overwritten on purpose', async (text, code) => {
  const store = memoryStore(text);
  const { lore, game } = await play(SAMPLE, { store });
  lore.reset();
  lore.trigger('intro');
  await lore.autosave.flush();
  expect([lore.encounters.active.id, game.errors, store.text]).toEqual(['intro', [code], text]);
  await lore.autosave.overwrite();
  lore.flags.set('saved', true);
  await turn();
  expect(flagsIn(store)).toEqual({ saved: true });
});

test('a save that could not be read at the start is not overwritten later', async () => {
  const { store, content } = await storeWithIntroSeen();
  const before = store.text;
  const read = vi.fn(store.read).mockRejectedValueOnce(new Error('busy'));
  const { lore, game } = start(content, { store: { read, write: store.write } });
  await lore.ready;
  lore.flags.set('x', 1);
  await lore.autosave.flush();
  expect([store.text, game.errors]).toEqual([before, ['store-failed', 'store-conflict']]);
});

test('another tab’s progress survives', async () => {
  const { store, content } = await storeWithIntroSeen();
  const [first, second] = [start(content, { store }), start(content, { store })];
  first.lore.flags.set('tab', 1);
  await turn();
  second.lore.flags.set('tab', 2);
  await turn();
  expect([flagsIn(store), second.game.errors, second.lore.flags.get('tab')]).toEqual([
    { tab: 1 },
    ['store-conflict'],
    2,
  ]);
});

test('a store that sorts keys is no other tab', async () => {
  let stored: unknown;
  const write = (save) => {
    stored = Object.fromEntries(Object.entries(save).sort(([left], [right]) => left.localeCompare(right)));
  };
  const { lore, game } = await play(SAMPLE, { store: { read: () => stored, write } });
  for (const count of [1, 2, 3]) {
    lore.flags.set('count', count);
    await turn();
  }
  expect([stored.flags, game.errors]).toEqual([{ count: 3 }, []]);
});

test('with no localStorage, play goes on and the host is told', async () => {
  const { lore, game } = await play(SAMPLE, { store: localStorageStore('game') });
  lore.trigger('intro');
  expect([lore.encounters.active.id, game.errors]).toEqual(['intro', ['store-failed']]);
});

test('a write that lands but reports a failure is no other tab', async () => {
  const store = memoryStore();
  const write = vi.fn(store.write).mockImplementationOnce((save) => {
    store.write(save);
    throw new Error('timed out');
  });
  const { lore, game } = await play(SAMPLE, { store: { read: store.read, write } });
  for (const count of [1, 2]) {
    lore.flags.set('count', count);
    await turn();
  }
  expect([flagsIn(store), game.errors]).toEqual([{ count: 2 }, ['store-failed']]);
});
