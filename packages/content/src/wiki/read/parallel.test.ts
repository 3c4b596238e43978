import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { scratchProject } from '../../../test/scratch.ts';
import { ProjectFiles } from '../../files/files.ts';
import { parseAll } from './parallel.ts';
import { Snippets } from './snippets.ts';

test('a worker parses the pages that it takes as the main thread does', async () => {
  const dir = scratchProject({ 'note.txt': 'Saved.' });
  const overlay = new Map([['note.txt', 'A [note](note.md).']]);
  const settings = { snippetFolders: [''], options: { pythonMarkdown: true } };
  const texts = ['# Taken already', '---\nid: a\n---\n--8<-- "note.txt"', '#Title\n\n![[map.png|90]]'].map(
    (text) => Buffer.from(text),
  );
  const expected = [];
  await parseAll(
    texts,
    { snippets: new Snippets(new ProjectFiles(dir, overlay), settings), trees: true },
    (index, parsed) => expected.push([index, parsed]),
  );

  const next = new Int32Array(new SharedArrayBuffer(4)).fill(1);
  const workerData = { queue: { texts, next, trees: true }, dir, overlay, settings };
  const worker = new Worker(new URL('./parse-worker.ts', import.meta.url), { workerData, execArgv: [] });
  const sent = [];
  worker.on('message', (message) => sent.push(JSON.parse(message)));
  await once(worker, 'exit');
  expect(sent).toEqual(expected.slice(1));
  expect(sent[0][1].tree).toContain('note');
});
