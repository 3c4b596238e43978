import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bundle, load, start } from '../../test/play.ts';

const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const never = () => new Promise(() => {});
const refuse = () => Promise.reject(new Error('busy'));

/** What a store does to its file on a write. A read fails or hangs under the same names. */
const WRITES = {
  works: (put, text) => put(text),
  fails: refuse,
  hangs: never,
  tears: (put, text) => put(text.slice(0, text.length / 2)),
  tearsAndFails: (put, text) => put(text.slice(0, text.length / 2)) && refuse(),
  emptiesAndHangs: (put) => put('') && never(),
  landsAndFails: (put, text) => put(text) && refuse(),
  landsAndHangs: (put, text) => put(text) && never(),
  landsLate: (put, text) => wait(7000).then(() => put(text)),
};

const visit = fc.record({
  fault: fc.oneof({ arbitrary: fc.constant('works'), weight: 2 }, fc.constantFrom(...Object.keys(WRITES))),
  before: fc.nat(300),
  after: fc.nat(300),
});
const action = fc.record({
  tab: fc.nat(1),
  does: fc.constantFrom('change', 'change', 'change', 'flush', 'overwrite', 'loadOther'),
  pause: fc.constantFrom(0, 0, 50, 400, 6000),
});

/** One file, whose visits go as planned. After the last of those it works. */
function createDisk(visits) {
  const disk = { text: undefined, store: { read, write } };
  const put = (text) => Object.assign(disk, { text });
  async function asPlanned(work) {
    const { fault = 'works', before = 10, after = 10 } = visits.shift() ?? {};
    await wait(before);
    const result = await work(fault);
    await wait(after);
    return result;
  }
  function read() {
    return asPlanned((fault) => (fault === 'fails' || fault === 'hangs' ? WRITES[fault]() : disk.text));
  }
  function write(save) {
    const text = JSON.stringify(save);
    return asPlanned((fault) => WRITES[fault](put, text));
  }
  return disk;
}

/** Plays, lets all settle, and gives the tabs with the changes that each should still have somewhere. */
async function playOn(content, disk, count, actions) {
  const tabs = Array.from({ length: count }, () => start(content, { store: disk.store }).lore);
  const made = [];
  for (const [turn, { tab, does, pause }] of actions.entries()) {
    const lore = tabs[tab % count];
    if (does === 'change') {
      made.push(`change${turn}`);
      lore.flags.set(made.at(-1), true);
    }
    // A player can press only what the notice offers.
    else if (does === 'flush' || lore.autosave.other) lore.autosave[does]();
    await vi.advanceTimersByTimeAsync(pause);
  }
  await vi.advanceTimersByTimeAsync(1_500_000);
  return { tabs, made };
}

async function holds(check) {
  const content = await load(bundle());
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const plans = [
    fc.array(visit, { maxLength: 40, size: 'max' }),
    fc.array(action, { maxLength: 14, size: 'max' }),
  ];
  const property = fc.asyncProperty(...plans, async (visits, actions) => {
    vi.clearAllTimers();
    const disk = createDisk([...visits]);
    await check(disk, (count) => playOn(content, disk, count, actions));
  });
  await fc.assert(property, { seed: 17, numRuns: 400, endOnFailure: true });
}

test('alone on a store that fails, tears and hangs, every change is stored in the end', async () => {
  await holds(async (disk, play) => {
    const { tabs, made } = await play(1);
    expect(tabs[0].autosave.problem).toBeUndefined();
    expect(Object.keys(disk.text ? JSON.parse(disk.text).flags : {}).sort()).toEqual(made.sort());
  });
}, 60_000);

test('in a race on such a store, every change is stored, or its tab shows the failure', async () => {
  await holds(async (disk, play) => {
    const { tabs, made } = await play(2);
    if (made.length === 0) return;
    const { replaced = [], ...stored } = JSON.parse(disk.text);
    const failing = tabs.filter(({ autosave }) => autosave.problem);
    for (const lore of tabs) {
      if (!failing.includes(lore)) expect(lore.save()).toEqual(stored);
    }
    const held = failing.flatMap((lore) => [{ save: lore.save() }, ...lore.autosave.replaced]);
    const kept = [{ save: stored }, ...replaced, ...held].flatMap(({ save }) =>
      Object.keys(save.flags ?? {}),
    );
    expect(kept).toEqual(expect.arrayContaining(made));
  });
}, 60_000);
