import { cpSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRuntime, type Host, loadContent, type Runtime } from 'waylore/runtime';
import { type Bench, duration, growth, medians, report, timeCall, versus } from '../bench.ts';
import { timeCommand, waylore } from '../commands.ts';
import { requirePeer } from '../peers.ts';
import { writeFiles } from '../wikis.ts';

interface Story {
  readonly currentChoices: readonly { readonly text: string }[];
  ContinueMaximally(): string;
  readonly canContinue: boolean;
  Continue(): string;
  ChooseChoiceIndex(index: number): void;
  ChoosePathString(path: string): void;
  ResetState(): void;
}
type Ink = { Compiler: new (source: string) => { Compile(): Story } };
type Rules = { Engine: new (rules: unknown[]) => { run(facts: object): Promise<{ events: unknown[] }> } };

const FRAME = 1000 / 60;
const FACTS: Record<string, number> = { water: 50, depth: 7, charm: 2 };

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A runtime on a bundle that the command made from a project. */
async function start(project: string): Promise<Runtime> {
  await timeCommand(waylore('bundle', '--out', 'content'), project);
  const read = async (path: string): Promise<unknown> => JSON.parse(await readFile(path, 'utf8'));
  const host: Host = { fact: (name) => FACTS[name] };
  const content = await loadContent(`${project}/content/`, { read });
  await Promise.all((content.index.scripts ?? []).map(content.body));
  return createRuntime({ content, host });
}

function play(
  bench: Bench,
  encounters: readonly object[],
  objectives: readonly object[] = [],
): Promise<Runtime> {
  return start(
    writeFiles(bench.folder('game'), [
      ['docs/wiki/camp.md', '---\nid: camp\n---\nYou are at the camp.\n## Rest {#rest}'],
      [
        'docs/wiki/barks.md',
        '---\nid: barks\nspeakers: [camp]\n---\n## A {#a}\nCamp: Hm.\n## B {#b}\nCamp: Ho.',
      ],
      ['assets/data/events/all.json', JSON.stringify(encounters)],
      ['assets/data/objectives/all.json', JSON.stringify(objectives)],
    ]),
  );
}

function expectCount(what: string, count: number | undefined, expected: number): void {
  if (count !== expected) throw new Error(`Expected ${expected} ${what}, and got ${count}.`);
}

async function choices(bench: Bench): Promise<void> {
  const options = times(3, (index) => ({
    id: `go${index}`,
    label: `Go ${index}`,
    requires: { fact: 'water', min: index },
    outcomes: [{ type: 'event/setFlag', flag: 'last', value: index }],
    next: 'camp',
  }));
  const lore = await play(bench, [{ id: 'loop', nodes: { camp: { contentId: 'camp', choices: options } } }]);
  const ink = times(3, (index) => `+ {water >= ${index}} [Go ${index}]\n  ~ last = ${index}\n  -> camp`);
  const source = `VAR water = 50\nVAR last = 0\n-> camp\n== camp\nYou are at the camp.\n${ink.join('\n')}`;
  const story = new (requirePeer<Ink>('inkjs/full').Compiler)(source).Compile();
  story.ContinueMaximally();

  let turn = 0;
  const { ours, theirs } = await medians(bench.runs, {
    ours() {
      lore.reset();
      lore.encounters.open('loop');
      return timeCall(() => lore.encounters.choose(lore.encounters.active?.choices[turn++ % 3]?.id ?? ''));
    },
    theirs: () =>
      timeCall(() => {
        story.ChooseChoiceIndex(turn++ % story.currentChoices.length);
        story.ContinueMaximally();
      }),
  });
  expectCount('choices', lore.encounters.active?.choices.filter(({ enabled }) => enabled).length, 3);
  versus('A choice of three, each conditional', ours, 'inkjs', theirs, 10);

  const update = await timeCall(lore.update);
  report('update(), with that dialog open', duration(update), update < FRAME / 1000);
}

async function rules(bench: Bench): Promise<void> {
  const depthOf = (index: number): number => index % 50;
  const lore = await play(
    bench,
    times(1000, (index) => ({
      id: `rule${index}`,
      trigger: {
        type: 'step',
        when: {
          all: [
            { fact: 'water', min: 10 },
            { fact: 'depth', is: depthOf(index) },
          ],
        },
      },
      presentation: { level: 'silent' },
    })),
  );
  const engine = new (requirePeer<Rules>('json-rules-engine').Engine)(
    times(1000, (index) => ({
      conditions: {
        all: [
          { fact: 'water', operator: 'greaterThanInclusive', value: 10 },
          { fact: 'depth', operator: 'equal', value: depthOf(index) },
        ],
      },
      event: { type: `rule${index}` },
    })),
  );
  const { ours, theirs } = await medians(bench.runs, {
    ours: () => timeCall(() => lore.trigger('step')),
    theirs: () => timeCall(() => engine.run(FACTS)),
  });
  expectCount('encounters', lore.encounters.ids.filter(lore.encounters.hasSeen).length, 20);
  expectCount('rules', (await engine.run(FACTS)).events.length, 20);
  versus('1,000 two-condition rules, 20 matching', ours, 'json-rules-engine', theirs, 100);
}

/** What the player picks on each of two visits, by its label. */
const VISITS = [
  ['What do you sell?', 'How is the road?', 'Fine stall.', 'What is under the counter?', 'Close'],
  ['Half price?'],
];
const BARKS = 3;

/**
 * A new game, two visits and three barks, with the text of every line and label. It is the first suite, since a
 * game has one runtime and one content, and those of other suites slow the code that they share.
 */
export async function merchant(bench: Bench): Promise<void> {
  const project = bench.folder('merchant');
  cpSync(new URL('../merchant', import.meta.url), project, { recursive: true });
  const lore = await start(project);
  const source = readFileSync(`${project}/merchant.ink`, 'utf8');
  const story = new (requirePeer<Ink>('inkjs/full').Compiler)(source).Compile();

  function playOurs(): string[] {
    const { encounters, notices } = lore;
    const said: string[] = [];
    const listen = (): void => {
      do for (const { text } of encounters.conversation?.lines ?? []) said.push(text);
      while (encounters.active?.choices[0]?.kind === 'continue' && encounters.choose('continue'));
    };
    lore.reset();
    for (const picks of VISITS) {
      lore.trigger('talk', { npc: 'mara' });
      listen();
      for (const pick of picks) {
        encounters.choose(encounters.active?.choices.find(({ label }) => label === pick)?.id ?? '');
        listen();
      }
      encounters.close();
    }
    for (let bark = 0; bark < BARKS; bark++) lore.trigger('pass');
    for (const { lines = [] } of notices.current) for (const { text } of lines) said.push(text);
    return said;
  }

  function playTheirs(): string[] {
    const said: string[] = [];
    const listen = (): void => {
      while (story.canContinue) said.push(story.Continue());
    };
    story.ResetState();
    for (const picks of VISITS) {
      story.ChoosePathString('stall');
      listen();
      for (const pick of picks) {
        story.ChooseChoiceIndex(story.currentChoices.findIndex(({ text }) => text === pick));
        listen();
      }
    }
    for (let bark = 0; bark < BARKS; bark++) {
      story.ChoosePathString('bark');
      listen();
    }
    return said;
  }

  for (const said of [playOurs(), playTheirs()]) expectCount('lines', said.filter(Boolean).length, 11);
  const { ours, theirs } = await medians(bench.runs, {
    // A new game leaves a task for later, which is part of its cost.
    ours: () => timeCall(async () => playOurs()),
    theirs: () => timeCall(async () => playTheirs()),
  });
  versus('A merchant: two visits and three barks', ours, 'inkjs', theirs, 10);
}

/** Every bark listens to the one trigger, and every objective waits on a fact and a flag. */
function crowd(bench: Bench, count: number): Promise<Runtime> {
  const bark = (index: number): object => ({
    id: `bark${index}`,
    contentId: 'barks',
    trigger: { type: 'pass', with: { npc: index } },
    pick: 'shuffle',
    level: 'notice',
    journal: false,
    outcomes: [{ type: 'event/addFlag', flag: `heard${index}` }],
  });
  const objective = (index: number): object => ({
    id: `task${index}`,
    contentId: 'camp',
    steps: [{ id: 'rest', anyOf: [{ flag: `rested${index}` }, { fact: 'depth', max: 0 }] }],
  });
  return play(bench, times(count, bark), times(count, objective));
}

async function unrelated(bench: Bench): Promise<void> {
  const [few, many] = [await crowd(bench, 100), await crowd(bench, 10_000)];
  const { small, large, miss, update } = await medians(bench.runs, {
    small: () => timeCall(() => few.trigger('pass', { npc: 7 })),
    large: () => timeCall(() => many.trigger('pass', { npc: 7 })),
    miss: () => timeCall(() => many.trigger('nothing')),
    update: () => timeCall(many.update),
  });
  expectCount('barks', many.encounters.ids.filter(many.encounters.hasSeen).length, 1);
  expectCount('objectives', many.objectives.list.length, 10_000);
  growth('A bark, 100 then 10,000 barks and objectives', small, large, 1.25);
  report('A trigger that matches nothing', duration(miss), miss < FRAME / 1000);
  report('update(), with 10,000 objectives on a fact', duration(update), update < FRAME / 10);
}

export async function runtime(bench: Bench): Promise<void> {
  for (const part of [choices, rules, unrelated]) await part(bench);
}
