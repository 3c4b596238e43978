import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createRuntime, loadContent } from 'waylore/runtime';
import { type Bench, report } from '../bench.ts';
import { timeCommand, waylore } from '../commands.ts';
import { plainWiki } from '../wikis.ts';

const ARTICLES = 10_000;

export async function game(bench: Bench): Promise<void> {
  const out = bench.folder('bundle');
  await timeCommand(waylore('bundle', '--out', out), plainWiki(bench, ARTICLES));

  const downloads = new Map<string, number>();
  function read(path: string): unknown {
    const bytes = readFileSync(path);
    downloads.set(path.slice(path.lastIndexOf('/') + 1), gzipSync(bytes).length);
    return JSON.parse(bytes.toString());
  }
  await createRuntime({ content: await loadContent(out, { read }) }).ready;

  const each = [...downloads.values()].reduce((sum, bytes) => sum + bytes) / ARTICLES;
  const files = [...downloads.keys()].join(' and ');
  report('A start with 10,000 articles', `${each.toFixed(1)} bytes gzip an article, in ${files}`, each < 30);
}
