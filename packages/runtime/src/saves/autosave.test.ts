import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const turn = () => wait(0);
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
  useClock();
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
  expect(await lore.autosave.flush()).toBe(false);
  store.full = false;
  expect(await lore.autosave.flush()).toBe(true);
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
  expect(start(lore.content, { store }).lore.autosave.replaced).toMatchObject([{ save: text }]);
});

const busy = () => Promise.reject(new Error('busy'));

function useClock() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  return vi.advanceTimersByTimeAsync;
}

test.each([
  ['missing', () => {}],
  ['empty', (file) => writeFile(file, '')],
  ['blank', (file) => writeFile(file, '\uFEFF\r\n')],
])('a file that is %s is a new game, which saves', async (_, prepare) => {
  const folder = await mkdtemp(join(tmpdir(), 'waylore-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'save.json');
  await prepare(file);
  const store = {
    read: () => readFile(file, 'utf8'),
    write: (save) => writeFile(file, JSON.stringify(save)),
  };
  const { lore, game } = await play(SAMPLE, { store });
  expect(await lore.ready).toBeUndefined();
  lore.flags.set('x', 1);
  expect(await lore.autosave.flush()).toBe(true);
  lore.dispose();
  expect([JSON.parse(await store.read()).flags, game.errors]).toEqual([{ x: 1 }, []]);
});

test.each([
  ['failed to open file at path: save.json with error: The system cannot find the file. (os error 2)', true],
  [new DOMException('A requested file could not be found', 'NotFoundError'), true],
  [new Error("Error invoking remote method 'read': Error: ENOENT, open 'save.json'"), true],
  [new Error('getaddrinfo ENOTFOUND saves'), false],
  ['It is being used by another process. (os error 32)', false],
])('a read that rejects with %s means that there is no file: %s', async (cause, isMissing) => {
  const store = memoryStore();
  const read = () => store.text ?? Promise.reject(cause);
  const { lore } = await play(SAMPLE, { store: { read, write: store.write } });
  lore.flags.set('x', 1);
  expect([await lore.autosave.flush(), lore.autosave.blind]).toEqual([isMissing, !isMissing]);
  expect([await lore.autosave.overwrite(), flagsIn(store)]).toEqual([true, { x: 1 }]);
});

test('a first read that fails once costs nothing', async () => {
  const { store, content } = await storeWithIntroSeen();
  const read = vi.fn(store.read).mockImplementationOnce(busy);
  const { lore, game } = start(content, { store: { read, write: store.write } });
  expect(await lore.ready).toMatchObject({ ok: true });
  expect([lore.encounters.hasSeen('intro'), game.errors]).toEqual([true, []]);
});

test.each([
  ['is loaded', () => {}, [true, 1, ['store-failed']]],
  [
    'is offered, once there has been play',
    (lore) => lore.flags.set('x', 1),
    [false, 0, ['store-failed', 'store-conflict']],
  ],
  [
    'is left alone by a disposed runtime',
    (lore) => lore.dispose(),
    [false, 0, ['store-failed', 'store-conflict']],
  ],
])('a save that can be read only later %s', async (_, meanwhile, expected) => {
  const { store, content } = await storeWithIntroSeen();
  const [before, onLoad, read] = [store.text, vi.fn(), vi.fn(busy)];
  const { lore, game } = start(content, { store: { read, write: store.write }, host: { onLoad } });
  await lore.ready;
  meanwhile(lore);
  read.mockImplementation(store.read);
  await lore.autosave.flush();
  expect([lore.encounters.hasSeen('intro'), onLoad.mock.calls.length, game.errors]).toEqual(expected);
  expect(store.text).toBe(before);
});

test.each([
  ['is torn', (store, text) => Object.assign(store, { text: text.slice(0, 40) })],
  ['is torn and fails', (store, text) => Object.assign(store, { text: text.slice(0, 40) }) && busy()],
  ['is dropped', () => {}],
  ['never returns', () => new Promise(() => {})],
  ['lands after later ones', (store, text) => wait(20_000).then(() => Object.assign(store, { text }))],
])('a write that %s is made good with no further change', async (_, fault) => {
  const { store, content } = await storeWithIntroSeen();
  const pass = useClock();
  const write = vi.fn(store.write).mockImplementationOnce((save) => fault(store, JSON.stringify(save)));
  const { lore } = start(content, { store: { read: store.read, write } });
  lore.flags.set('count', 1);
  await pass(6000);
  expect([flagsIn(store), lore.autosave.problem]).toEqual([{ count: 1 }, undefined]);
  lore.flags.set('count', 2);
  await pass(15_000);
  expect([flagsIn(store), lore.autosave.problem]).toEqual([{ count: 2 }, undefined]);
});

test('a store that parses what it reads recovers from its own torn write, and from no other damage', async () => {
  useClock();
  const disk = memoryStore();
  const store = { read: () => JSON.parse(disk.text), write: vi.fn(disk.write) };
  store.write.mockImplementationOnce(() => {
    disk.text = '{"format":2,"enc';
  });
  const { lore, content } = await play(SAMPLE, { store });
  lore.flags.set('count', 1);
  await vi.advanceTimersByTimeAsync(1000);
  expect([lore.autosave.problem, flagsIn(disk)]).toEqual([undefined, { count: 1 }]);
  lore.dispose();

  disk.text = '{"format":2,"enc';
  const next = start(content, { store }).lore;
  next.flags.set('count', 2);
  expect([await next.autosave.flush(), disk.text]).toEqual([false, '{"format":2,"enc']);
});

test('a save that an editor has given a byte order mark loads', async () => {
  const { store, content } = await storeWithIntroSeen();
  const { lore, game } = start(content, { store: memoryStore(`\uFEFF${store.text}`) });
  expect([lore.encounters.hasSeen('intro'), game.errors]).toEqual([true, []]);
});

test('a store that is always slow gets through', async () => {
  const { store, content } = await storeWithIntroSeen();
  const pass = useClock();
  const write = (save) => wait(25_000).then(() => store.write(save));
  const { lore } = start(content, { store: { read: store.read, write } });
  lore.flags.set('count', 1);
  await pass(120_000);
  lore.dispose();
  expect([flagsIn(store), lore.autosave.problem, vi.getTimerCount()]).toEqual([{ count: 1 }, undefined, 0]);
});

test('of two that write together, one is told', async () => {
  const { store, content } = await storeWithIntroSeen();
  const tabs = [1, 2].map(() => start(content, { store: slow(store) }).lore);
  await Promise.all(tabs.map(({ ready }) => ready));
  for (const [tab, lore] of tabs.entries()) lore.flags.set('tab', tab);
  expect(await Promise.all(tabs.map(({ autosave }) => autosave.flush()))).toEqual([false, true]);
  expect(tabs[0].autosave.other.flags).toEqual({ tab: 1 });
});

test.each([
  ['overwrite', 2, 1],
  ['loadOther', 1, 2],
])(
  'after %s, the game that gave way can be had back, also after a reload',
  async (remedy, kept, replaced) => {
    const { store, content } = await storeWithIntroSeen();
    const [first, second] = [1, 2].map(() => start(content, { store }).lore);
    first.flags.set('tab', 1);
    second.flags.set('tab', 2);
    await turn();
    expect(await second.autosave[remedy]()).toBe(true);
    expect([second.flags.get('tab'), flagsIn(store).tab]).toEqual([kept, kept]);
    // The first tab plays on, and where its game was kept, it keeps the other too.
    first.flags.set('more', true);
    expect(await first.autosave.flush()).toBe(kept === 1);

    const { lore } = start(content, { store });
    expect(await lore.autosave.bringBack(lore.autosave.replaced[0])).toBe(true);
    expect([lore.flags.get('tab'), flagsIn(store).tab]).toEqual([replaced, replaced]);
    expect(lore.autosave.replaced).toMatchObject([{ save: { flags: { tab: kept } } }]);
    await lore.autosave.discard(lore.autosave.replaced[0]);
    expect(JSON.parse(store.text)).toEqual(lore.save());
  },
);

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
