import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Editor } from '../../tooling/src/editor.ts';
import { type Bench, growth, medians } from '../bench.ts';
import { pagesOf, plainWiki, writeFiles } from '../wikis.ts';

const EVENTS = 'assets/data/events/encounters.yaml';
const KEYSTROKES = 10;

/** A generated wiki that is open in an editor. The game has the same 20 encounters at any size. */
async function opened(bench: Bench, size: number): Promise<{ editor: Editor; page: string }> {
  const wiki = plainWiki(bench, size);
  const pages = pagesOf(wiki)
    .filter((path) => !path.endsWith('index.md'))
    .map((path) => path.replaceAll(sep, '/'));
  const encounters = pages.slice(0, 20).map((page, index) => {
    const id = /^id: (.*)/m.exec(readFileSync(join(wiki, page), 'utf8'))?.[1];
    return `- id: e${index}\n  trigger: step\n  contentId: ${id}\n`;
  });
  writeFiles(wiki, [[EVENTS, encounters.join('')]]);
  return { editor: await Editor.start(wiki), page: pages.at(-1) ?? '' };
}

/** What is typed at the end of a file. Each call gives another text, so that no cache has met it. */
type Typing = (count: number) => string;

const CASES: readonly (readonly [
  name: string,
  isPage: boolean,
  wait: 'diagnostics' | 'completion',
  Typing,
])[] = [
  ['Diagnostics after a key in prose', true, 'diagnostics', (count) => `\nWord ${count}‸`],
  ['Diagnostics after a key in a link', true, 'diagnostics', (count) => `\n[it](page${count}‸.md)`],
  ['Diagnostics after a key in an encounter', false, 'diagnostics', (count) => `  priority: ${count}‸`],
  ['Completion after a key in a link', true, 'completion', (count) => `\n[${count}](${letter(count)}‸)`],
  [
    'Completion after a key in a contentId',
    false,
    'completion',
    (count) => `- id: n${count}\n  contentId: ${letter(count)}‸`,
  ],
];

function letter(count: number): string {
  return 'aeilnorst'.charAt(count % 9);
}

export async function editor(bench: Bench): Promise<void> {
  const [small, large] = [await opened(bench, 100), await opened(bench, 10_000)];
  let count = 0;
  try {
    for (const [name, isPage, wait, typing] of CASES) {
      const keystroke = ({ editor, page }: typeof small): (() => Promise<number>) => {
        const file = isPage ? page : EVENTS;
        editor.close(file);
        const saved = editor.textOf(file);
        return async () => {
          const start = performance.now();
          const cursor = editor.type(file, saved + typing(++count));
          if (wait === 'completion') {
            const { items } = await editor.ask<{ items: unknown[] }>('textDocument/completion', cursor);
            if (items.length === 0) throw new Error(`Nothing was offered in ${file}.`);
          } else await editor.checked(file);
          const elapsed = performance.now() - start;
          await editor.checked(file);
          return elapsed;
        };
      };
      const measures = { few: keystroke(small), many: keystroke(large) };
      await medians(3, measures);
      const { few, many } = await medians(bench.runs * KEYSTROKES, measures);
      growth(name, few, many, 2);
    }
  } finally {
    await Promise.all([small.editor.stop(), large.editor.stop()]);
  }
}
