import { readFile } from 'node:fs/promises';
import { createRuntime, type Host, loadContent, type Runtime } from 'waylore/runtime';
import { type Bench, duration, growth, medians, report, timeCall, versus } from '../bench.ts';
import { timeCommand, waylore } from '../commands.ts';
import { requirePeer } from '../peers.ts';
import { writeFiles } from '../wikis.ts';

interface Story {
  readonly currentChoices: readonly unknown[];
  ContinueMaximally(): string;
  ChooseChoiceIndex(index: number): void;
}
type Ink = { Compiler: new (source: string) => { Compile(): Story } };
type Rules = { Engine: new (rules: unknown[]) => { run(facts: object): Promise<{ events: unknown[] }> } };

const FRAME = 1000 / 60;
const FACTS: Record<string, number> = { water: 50, depth: 7 };

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A runtime on a bundle that the command made from these definitions. */
async function play(bench: Bench, encounters: readonly object[]): Promise<Runtime> {
  const project = writeFiles(bench.folder('game'), [
    ['docs/wiki/camp.md', '---\nid: camp\n---\nYou are at the camp.'],
    ['assets/data/events/all.json', JSON.stringify(encounters)],
  ]);
  await timeCommand(waylore('bundle', '--out', 'content'), project);
  const read = async (path: string): Promise<unknown> => JSON.parse(await readFile(path, 'utf8'));
  const host: Host = { fact: (name) => FACTS[name] };
  return createRuntime({ content: await loadContent(`${project}/content/`, { read }), host });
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

async function unrelated(bench: Bench): Promise<void> {
  const silent = (index: number): object => ({
    id: `e${index}`,
    trigger: { type: `t${index}` },
    presentation: { level: 'silent' },
  });
  const few = await play(bench, times(100, silent));
  const many = await play(bench, times(10_000, silent));
  const { small, large, miss, update } = await medians(bench.runs, {
    small: () => timeCall(() => few.trigger('t7')),
    large: () => timeCall(() => many.trigger('t7')),
    miss: () => timeCall(() => many.trigger('nothing')),
    update: () => timeCall(many.update),
  });
  growth('A trigger among 100, then 10,000 definitions', small, large, 1.25);
  report('A trigger that matches nothing', duration(miss), miss < FRAME / 1000);
  report('update(), with 10,000 definitions', duration(update), update < FRAME / 1000);
}

export async function runtime(bench: Bench): Promise<void> {
  for (const part of [choices, rules, unrelated]) await part(bench);
}
