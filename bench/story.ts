import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Bench, growth } from './bench.ts';
import { pagesOf, plainWiki, writeFiles } from './wikis.ts';

/** A generated game. */
export interface Story {
  readonly dir: string;
  /** The files of its articles, and their IDs. */
  readonly articles: readonly { readonly file: string; readonly id: string }[];
  readonly conversations: number;
}

const TOPICS = ['north', 'south', 'east', 'west', 'boats', 'bread'];

/** A conversation, with the objective that it starts and the unlock that it opens. */
function conversation(
  n: number,
  speaker: string,
  secret: string,
  lines: readonly string[],
): [string, string][] {
  const says = (at: number): string => `Speaker${n}: ${lines[at % lines.length]}`;
  const sections = TOPICS.map(
    (topic, at) => `## What of the ${topic}? {#${topic}}\n${says(at)}\n${says(at + 7)}\n`,
  );
  const topics = TOPICS.map((id, at) =>
    at === 1
      ? `{ id: ${id}, requires: { flag: met${n}, min: 1 } }`
      : `{ id: ${id}, outcomes: [{ type: event/addFlag, flag: met${n}, by: 1 }] }`,
  );
  return [
    [`people/p${n}.md`, `---\nid: people.p${n}\ntitle: Speaker${n}\n---\nSee [them](../${speaker}).\n`],
    [
      `talk/t${n}.md`,
      `---\nid: talk.t${n}\nspeakers: [people.p${n}]\n---\n## Hello {#hub}\nSpeaker${n}: Hail from ${n}.\n\n${sections.join('\n')}`,
    ],
    [`tasks/k${n}.md`, `---\nid: tasks.k${n}\ntitle: Task ${n}!\n---\n## Find it {#find}\n${lines[0]}\n`],
    [
      `assets/data/events/t${n}.yaml`,
      `id: t${n}\ncontentId: talk.t${n}\ntrigger: { type: talk, with: { npc: p${n} } }\nnodes:\n  hub:\n    topics: [${topics.join(', ')}]\n    choices: [close]\n`,
    ],
    [
      `assets/data/objectives/k${n}.yaml`,
      `id: k${n}\ncontentId: tasks.k${n}\nwhen: { chose: t${n}/north }\nsteps:\n  - { id: find, anyOf: [{ chose: t${n}/south }] }\n`,
    ],
    ['assets/data/unlocks.yaml', `- { contentId: ${secret}, when: { seen: t${n} } }\n`],
  ];
}

/** A wiki of so many pages, with a conversation, its speaker, an objective and an unlock for each five. */
export function story(bench: Bench, pages: number, settings: object = {}): Story {
  const dir = plainWiki(bench, pages);
  const articles = pagesOf(dir)
    .filter((path) => !path.endsWith('index.md'))
    .map((path) => {
      const text = readFileSync(join(dir, path), 'utf8');
      const lines = text.match(/(?<=^|\. )[A-Z][a-z ]{30,}\./gm) ?? [];
      return { file: path.replaceAll(sep, '/'), id: /^id: (.*)/m.exec(text)?.[1] ?? '', lines };
    });
  const conversations = pages / 5;
  const files = new Map([['waylore.config.mjs', `export default ${JSON.stringify(settings)};`]]);
  for (const [n, { file, id, lines }] of articles.slice(0, conversations).entries()) {
    for (const [path, text] of conversation(n, file, id, lines))
      files.set(path, (files.get(path) ?? '') + text);
  }
  return { dir: writeFiles(dir, files), articles, conversations };
}

/** Each piece of work, with its milliseconds. */
export type Times = AsyncIterable<[work: string, time: number]>;

const USUAL_PAGES = 300;

/** Reports how some work grows from a game of a usual size to one of ten times that. */
export async function atTwoSizes(timesAt: (pages: number) => Times): Promise<void> {
  const usual = new Map<string, number>();
  for await (const [work, time] of timesAt(USUAL_PAGES)) usual.set(work, time);
  for await (const [work, time] of timesAt(10 * USUAL_PAGES))
    growth(work, usual.get(work) ?? Number.NaN, time, 12);
}
