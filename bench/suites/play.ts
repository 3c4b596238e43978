import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Bench, medians, timeOnce } from '../bench.ts';
import { type Browser, inBrowser } from '../search/boxes.ts';
import { devServer, served, type Tab, until, viteGame } from '../servers.ts';
import { atTwoSizes, type Story, story, type Times } from '../story.ts';

const CALLS = 7;
const EVENTS = 'assets/data/events/t0.yaml';

const GAME = `const prose = document.body.appendChild(document.createElement('wiki-prose'));
window.showProse = (paragraphs, words) => {
  prose.tree = Array.from({ length: paragraphs }, () => ['p', {}, ['em', {}, 'A lantern.'], words]);
};
window.failToSave = async () => {
  const store = { read: () => null, write: () => Promise.reject(new Error('Full')) };
  const saving = createRuntime({ content, store });
  provideRuntime(saving);
  saving.restore(lore.save());
  await saving.autosave.flush();
};`;

/** The median time from an action until some words show. Each call has a number of its own, from 1. */
async function timeShowing(tab: Tab, act: (call: number) => Promise<string>, rest = 100): Promise<number> {
  let call = 0;
  async function once(): Promise<number> {
    await sleep(rest);
    return timeOnce(async () => {
      const words = await act(++call);
      await until(`"${words}"`, () => tab.getByText(words).count());
    });
  }
  return (await medians(CALLS, { once })).once;
}

async function inPreview(tab: Tab, { dir }: Story): Promise<[string, number][]> {
  const editing = (file: string, old: RegExp, words: string, around = '$words'): Promise<number> =>
    timeShowing(
      tab,
      async (call) => {
        const text = readFileSync(join(dir, file), 'utf8');
        writeFileSync(join(dir, file), text.replace(old, around.replace('$words', words + call)));
        return words + call;
      },
      700,
    );
  const select = (n: number): Promise<unknown> =>
    tab.evaluate(`document.querySelector('encounter-lab').encounter = 't${n}'`);
  return [
    ['preview: loading', await timeShowing(tab, () => tab.reload().then(() => 'Hail from 0.'))],
    ['preview: an edited line', await editing('talk/t0.md', /Hail from \w+/, 'Hail from x')],
    ['preview: an edited topic', await editing('talk/t0.md', /the north\d*/, 'the north')],
    [
      'preview: an edited choice',
      await editing(EVENTS, /choices: .*/, 'Farewell', 'choices: [{ id: bye, label: $words }]'),
    ],
    [
      'preview: another conversation',
      await timeShowing(tab, (call) => select(call).then(() => `Hail from ${call}.`)),
    ],
  ];
}

async function inGame(tab: Tab, { conversations }: Story): Promise<[string, number][]> {
  const after = (code: string, words: string): Promise<string> => tab.evaluate(code).then(() => words);
  const talk = (n: number): string => `lore.encounters.cancel(); lore.trigger('talk', { npc: 'p${n}' })`;
  await until('the game', () => tab.evaluate('window.lore !== undefined'));
  const opening = await timeShowing(tab, (call) => after(talk(call), `Hail from ${call}.`));
  await tab.evaluate(`lore.batch(() => {
    for (let n = ${CALLS + 1}; n < ${conversations}; n++) {
      lore.encounters.cancel();
      lore.encounters.open('t' + n);
      lore.encounters.choose('north');
    }
    lore.encounters.cancel();
  })`);
  const objective = await timeShowing(tab, (call) =>
    after(`${talk(call)}; lore.encounters.choose('north'); lore.encounters.cancel()`, `Task ${call}!`),
  );
  const saving = await timeOnce(() => tab.evaluate('lore.restore(JSON.parse(JSON.stringify(lore.save())))'));
  const prose = await timeShowing(tab, (call) =>
    after(`showProse(${conversations}, 'Paragraph ${call}.')`, `Paragraph ${call}.`),
  );
  const notice = await timeOnce(async () => {
    await tab.evaluate('failToSave()');
    await until('the notice', () => tab.locator('save-notice').getByText('not being saved').count());
  });
  return [
    ['game: a first line', opening],
    ['game: an objective, with all others active', objective],
    ['game: saving and loading that', saving],
    ['game: the notice that saving it failed', notice],
    ['game: prose, a paragraph for each conversation', prose],
  ];
}

async function* timesOf(bench: Bench, browser: Browser, pages: number): Times {
  const game = story(bench, pages);
  yield* await served(browser, viteGame(bench, game.dir, GAME), (tab) => inGame(tab, game));
  yield* await served(browser, devServer(game.dir, '_waylore/preview/?encounter=t0'), (tab) =>
    inPreview(tab, game),
  );
}

/** The preview, and the elements that play conversations and objectives. */
export function play(bench: Bench): Promise<void> {
  return inBrowser((browser) => atTwoSizes((pages) => timesOf(bench, browser, pages)));
}
