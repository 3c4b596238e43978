import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Editor } from '../../tooling/src/editor.ts';
import { COMMAND } from '../../tooling/src/repo.ts';
import { type Bench, growth, medians } from '../bench.ts';
import { pagesOf, plainWiki, writeFiles } from '../wikis.ts';

const EVENTS = 'assets/data/events/encounters.yaml';
const KEYSTROKES = 10;

/** A generated wiki, released and open in an editor. The game has the same 20 encounters at any size. */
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
  execFileSync(process.execPath, [COMMAND, 'release', wiki]);
  return { editor: await Editor.start(wiki), page: pages.at(-1) ?? '' };
}

interface Case {
  readonly name: string;
  readonly isPage: boolean;
  /** The file's text, with `‸` for the cursor. Each `count` gives another, so that no cache has met it. */
  type(saved: string, count: number): string;
  readonly completes?: true;
}

const letter = (count: number): string => 'aeilnorst'.charAt(count % 9);

const CASES: readonly Case[] = [
  { name: 'prose', isPage: true, type: (saved, count) => `${saved}\nWord ${count}` },
  { name: 'a mistyped link', isPage: true, type: (saved, count) => `${saved}\n[it](lantern${count}.md)` },
  { name: 'a heading', isPage: true, type: (saved, count) => `${saved}\n## Heading ${count}` },
  { name: 'a title', isPage: true, type: (saved, count) => saved.replace(/^title: "?/m, `$&A${count} `) },
  { name: 'an encounter', isPage: false, type: (saved, count) => `${saved}  priority: ${count}` },
  {
    name: 'a mistyped ID',
    isPage: false,
    type: (saved, count) => `${saved}- id: n\n  contentId: items.lantern${count}`,
  },
  {
    name: 'a link',
    isPage: true,
    completes: true,
    type: (saved, count) => `${saved}\n[${count}](${letter(count)}‸)`,
  },
  {
    name: 'an ID',
    isPage: false,
    completes: true,
    type: (saved, count) => `${saved}- id: n${count}\n  contentId: ${letter(count)}‸`,
  },
  {
    name: 'a rare ID',
    isPage: false,
    completes: true,
    type: (saved, count) => `${saved}- id: n${count}\n  contentId: ${/contentId: (.*)/.exec(saved)?.[1]}‸`,
  },
];

export async function editor(bench: Bench): Promise<void> {
  const [small, large] = [await opened(bench, 100), await opened(bench, 10_000)];
  let count = 0;
  try {
    for (const { name, isPage, type, completes } of CASES) {
      const keystroke = ({ editor, page }: typeof small): (() => Promise<number>) => {
        const file = isPage ? page : EVENTS;
        editor.close(file);
        const saved = editor.textOf(file);
        return async () => {
          const start = performance.now();
          const cursor = editor.type(file, type(saved, ++count));
          if (completes) {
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
      growth(`${completes ? 'Completion' : 'Diagnostics'} after a key in ${name}`, few, many, 2);
    }
  } finally {
    await Promise.all([small.editor.stop(), large.editor.stop()]);
  }
}
