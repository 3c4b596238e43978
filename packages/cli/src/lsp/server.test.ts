import { mkdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { EVENTS, FERRY, OBJECTIVES, SCRIPT } from '@waylore/content/ferry';
import { scratchProject, writeFiles } from '@waylore/content/scratch';
import { waylore } from '@waylore/tooling/command';
import { Editor } from '@waylore/tooling/editor';
import { expect, onTestFinished, test } from 'vitest';

const GREYFEN = 'docs/wiki/world/greyfen.md';
const STRINGS = 'assets/data/strings/en.yaml';
const PROJECT = {
  ...FERRY,
  [GREYFEN]:
    '---\nid: world.greyfen\n---\n# Greyfen\nA marsh.\n## Lights {#lights}\nKeep away.\n## Old paths\n',
  [STRINGS]: 'ferry: { pay: Pay the fare }\n',
  'assets/data/tables/boats.yaml': '- { id: punt, seats: 2 }\n',
};

async function started(files = PROJECT, dir = scratchProject(files)) {
  const editor = await Editor.start(dir);
  onTestFinished(() => editor.stop());
  /** Types in place of some words of a file as it is saved. With one argument, only puts the cursor there. */
  const at = (file, typed, replaced = typed.replace('‸', '')) => {
    expect(files[file]).toContain(replaced);
    return editor.type(file, files[file].replace(replaced, typed));
  };
  const places = (locations) =>
    locations.map(
      ({ uri, range }) => `${editor.fileOf(uri)}:${range.start.line + 1}:${range.start.character + 1}`,
    );
  return { editor, dir, at, places };
}

test('diagnostics are those of check, follow unsaved text and the disk, and the server ends when told to', async () => {
  const broken = '\uFEFF---\r\nid: a\r\n---\r\n🌊 [x](nowhere.md)\r\n';
  const { editor, dir, at } = await started({ ...PROJECT, 'docs/wiki/ä b.md': broken });
  const [fault] = JSON.parse((await waylore(dir, 'check', '--json')).stdout).diagnostics;
  await expect
    .poll(() => editor.diagnostics.get('docs/wiki/ä b.md')?.diagnostics)
    .toEqual([
      {
        code: 'broken-link',
        severity: 1,
        source: 'waylore',
        message: fault.message,
        range: { start: { line: 3, character: 3 }, end: { line: 3, character: 18 } },
      },
    ]);

  at(SCRIPT, '{#shore}', '{#bank}');
  await editor.checked(SCRIPT);
  const codesIn = (file) => editor.diagnostics.get(file)?.diagnostics.map(({ code }) => code);
  await expect.poll(() => codesIn(EVENTS)).toEqual(['unknown-topic']);
  editor.close(SCRIPT);
  await expect.poll(() => codesIn(EVENTS)).toEqual([]);

  writeFiles(dir, { 'docs/wiki/nowhere.md': 'Here.' });
  await expect.poll(() => codesIn('docs/wiki/ä b.md')).toEqual([]);
  expect(await editor.stop()).toBe(0);
});

test('each suggestion is a quick fix that leaves nothing to report', async () => {
  const { editor, at } = await started();
  for (const [file, right, wrong] of [
    [EVENTS, 'talk.ferry', 'talk.fery'],
    [EVENTS, 'again: { next: hub', 'again: { next: hbu'],
    [EVENTS, 'startNode', 'startNod'],
    [OBJECTIVES, 'ferry/secret', 'ferry/secrt'],
    [OBJECTIVES, 'ferry/secret', 'fery/secret'],
    [SCRIPT, 'people.wren]', 'people.wern]'],
    [SCRIPT, '(grinning)', '(grining)'],
    [SCRIPT, 'Wren: Now', 'Wern: Now'],
    [SCRIPT, '../world/greyfen.md', 'greyfen.md'],
    [SCRIPT, '../world/greyfen.md', 'world.greyfen'],
    [SCRIPT, '[Greyfen](../world/greyfen.md)', '[[greyfen|Greyfen]]'],
  ]) {
    at(file, wrong, right);
    const [{ range }] = await editor.checked(file);
    const textDocument = { uri: editor.uriOf(file) };
    const [fix] = await editor.ask('textDocument/codeAction', {
      textDocument,
      range,
      context: { diagnostics: [] },
    });
    expect(fix, wrong).toMatchObject({ kind: 'quickfix' });
    editor.apply(fix.edit);
    expect(editor.textOf(file), wrong).toBe(PROJECT[file]);
  }
});

test('completion offers what fits, also in text that is half typed', async () => {
  const { editor, at } = await started();
  for (const [file, replaced, typed, ...offered] of [
    [EVENTS, 'talk.ferry', 'peo‸', 'people.odo', 'people.wren'],
    [EVENTS, 'talk.ferry', '"ferryman‸', 'people.odo'],
    [EVENTS, 'talk.ferry', 'world.greyfen#‸', 'lights'],
    [EVENTS, 'first: { next: hub }', 'first: { next: h‸', 'hub', 'haggle', 'bank', 'praise', 'secret'],
    [EVENTS, '- bank', '- ban‸', 'bank'],
    [EVENTS, 'requires: { flag: favours', 'requires: { flag: ‸', 'favours', 'oar_returned', 'odo_gone'],
    [EVENTS, 'when: { seen: ferry }', 'when: { hasI‸ }', 'hasItem'],
    [EVENTS, 'seen: ferry', 'seen: ‸', 'ferry'],
    [EVENTS, '[close]', '[{ id: pay, labelKey: fer‸ }]', 'ferry.pay'],
    [EVENTS, '[close]', '[{ id: pay, label: "Seats {{data.boats.punt.‸" }]', 'id', 'seats'],
    [EVENTS, 'nodes:', 'level: ‸\nnodes:', 'blocking', 'notice', 'silent'],
    [EVENTS, 'nodes:', 'prio‸\nnodes:', 'priority'],
    [OBJECTIVES, 'ferry/secret', 'ferry/p‸', 'ferry/praise'],
    [OBJECTIVES, 'hasItem: oar', 'fact: ch‸', 'charm'],
    [SCRIPT, 'people.wren]', 'people.w‸', 'people.wren'],
    [SCRIPT, 'Odo: Hm.', 'O‸', 'Odo the ferryman', 'Odo'],
    [SCRIPT, 'Odo: Hm.', 'Wren (‸', 'grinning'],
    [SCRIPT, 'Hm.', '[the marsh](grey‸', '../world/greyfen.md'],
    [SCRIPT, 'Hm.', '[it](../world/greyfen.md#‸)', 'lights', 'old-paths'],
    [SCRIPT, 'Hm.', '[[grey‸]]', 'greyfen'],
    [SCRIPT, 'Hm.', '[[greyfen#‸]]', 'lights', 'Old paths'],
    [SCRIPT, 'Hm.', '![](gri‸)', '../people/grin.svg'],
    [SCRIPT, 'Hm.', '{{flag.fa‸', 'favours'],
    [SCRIPT, 'Hm.', '{{data.‸}}', 'boats'],
    [GREYFEN, 'A marsh.', 'A mar‸'],
  ]) {
    const cursor = at(file, typed, replaced);
    await editor.checked(file);
    const { items } = await editor.ask('textDocument/completion', cursor);
    expect
      .soft(
        items.map(({ label }) => label),
        typed,
      )
      .toEqual(offered);
    editor.type(file, PROJECT[file]);
    await editor.checked(file);
  }

  const { items } = await editor.ask('textDocument/completion', at(EVENTS, 'talk.f‸', 'talk.ferry'));
  editor.apply({ changes: { [editor.uriOf(EVENTS)]: [items[0].textEdit] } });
  expect(editor.textOf(EVENTS)).toBe(PROJECT[EVENTS]);
});

test('hover shows the words, unsaved ones too', async () => {
  const { editor, at } = await started();
  const hover = async (...args) => (await editor.ask('textDocument/hover', at(...args)))?.contents.value;
  at(GREYFEN, 'Follow them.', 'Keep away.');
  expect(await hover(OBJECTIVES, 'world.gr‸eyfen#lights', 'tasks.oar')).toBe(
    '**Greyfen › Lights**\n\nFollow them.',
  );
  expect(await hover(OBJECTIVES, 'tasks.o‸ar')).toBe(
    '**The lost oar**\n\n**Find it**\nTry the reeds.\n**Take it back**',
  );
  expect(await hover(EVENTS, '- ba‸nk')).toContain('He points with his chin.');
  expect(await hover(OBJECTIVES, 'ferry/sec‸ret')).toContain('The marsh knows my face.');
  expect(await hover(EVENTS, '[{ id: pay, labelKey: ferry.p‸ay }]', '[close]')).toBe('Pay the fare');
  expect(await hover(SCRIPT, '{{data.boats.punt.se‸ats}}', 'Hm.')).toBe('```json\n2\n```');
  expect(await hover(SCRIPT, 'flag.fav‸ours')).toContain(EVENTS);
  expect(await hover(SCRIPT, 'Two p‸ence')).toBeUndefined();
});

test('definitions and references cross Markdown and data, also where the project is opened by a symlink', async () => {
  const link = join(scratchProject({}), 'link');
  symlinkSync(scratchProject(PROJECT), link, 'junction');
  const { editor, at, places } = await started(PROJECT, link);
  const definitions = async (...args) => places(await editor.ask('textDocument/definition', at(...args)));
  const references = async (...args) =>
    places(
      await editor.ask('textDocument/references', { ...at(...args), context: { includeDeclaration: false } }),
    );
  expect(await definitions(EVENTS, 'talk.fe‸rry')).toEqual([`${SCRIPT}:2:5`]);
  expect(await definitions(EVENTS, '- ba‸nk')).toEqual([`${SCRIPT}:16:25`]);
  expect(await definitions(OBJECTIVES, 'ferry/sec‸ret')).toEqual([`${EVENTS}:12:15`]);
  expect(await definitions(SCRIPT, 'Wr‸en: Now')).toEqual(['docs/wiki/people/wren.md:2:5']);
  expect(await definitions(SCRIPT, 'grey‸fen.md')).toEqual([`${GREYFEN}:2:5`]);
  expect(await references(SCRIPT, 'flag.fav‸ours')).toEqual([
    `${EVENTS}:11:63`,
    `${EVENTS}:12:41`,
    `${SCRIPT}:11:38`,
  ]);
  expect(await references(GREYFEN, 'world.g‸reyfen')).toEqual([`${SCRIPT}:19:16`]);
});

test('a rename reaches unsaved and closed files, and makes the file of former IDs', async () => {
  const { editor, dir, at } = await started();
  await waylore(dir, 'release');
  at(SCRIPT, 'Odo: Hm, {{flag.favours}}.', 'Odo: Hm.');
  const cursor = at(EVENTS, 'flag: fav‸ours');
  expect(await editor.ask('textDocument/prepareRename', cursor)).toEqual({
    start: { line: 10, character: 62 },
    end: { line: 10, character: 69 },
  });
  await expect(editor.ask('textDocument/rename', { ...cursor, newName: 'odo_gone' })).rejects.toThrow(
    `"odo_gone" is already in use at ${OBJECTIVES}:7.`,
  );
  editor.apply(await editor.ask('textDocument/rename', { ...cursor, newName: 'debts' }));
  expect(editor.textOf(SCRIPT).match(/flag\.\w+/g)).toEqual(['flag.debts', 'flag.debts']);
  expect(editor.textOf('assets/data/renames.yaml')).toBe('flags:\n  favours: debts\n');
  expect(await waylore(dir, 'check', '--strict')).toMatchObject({ status: 0 });
  await expect(editor.ask('textDocument/prepareRename', at(SCRIPT, 'grey‸fen.md'))).rejects.toThrow(
    'move that file',
  );
});

test('moving a file rewrites links, and a move that does harm is warned of', async () => {
  const { editor, dir } = await started({ ...PROJECT, 'game.js': '' });
  const willMove = (from, to) =>
    editor.ask('workspace/willRenameFiles', {
      files: [{ oldUri: editor.uriOf(from), newUri: editor.uriOf(to) }],
    });
  const to = 'docs/wiki/places/the fen.md';
  editor.apply(await willMove(GREYFEN, to));
  mkdirSync(dirname(join(dir, to)));
  renameSync(join(dir, GREYFEN), join(dir, to));
  expect(readFileSync(join(dir, SCRIPT), 'utf8')).toContain('[Greyfen](../places/the%20fen.md)');
  expect(await waylore(dir, 'check', '--strict')).toMatchObject({ status: 0 });

  expect([
    await willMove('game.js', 'main.js'),
    await willMove(EVENTS, 'assets/data/events/boat.yaml'),
  ]).toEqual([null, null]);
  expect(editor.messages).toEqual([]);
  expect(await willMove(to, 'docs/wiki/places/fen.txt')).toBeNull();
  await expect.poll(() => editor.messages).toEqual([expect.stringContaining('No link was rewritten')]);
});

test('the preview is served at the encounter under the cursor, with unsaved text', async () => {
  const MAP = 'assets/fen/events.yaml';
  const signs = '- id: post\n  contentId: world.greyfen\n- contentId: tasks.oar\n  id: sign\n';
  const { editor, at } = await started({ ...PROJECT, [MAP]: signs });
  const preview = async (...args) => new URL((await editor.ask('waylore/preview', at(...args))).url);
  expect((await preview(EVENTS, 'trig‸ger')).search).toBe('?encounter=ferry');
  expect((await preview(EVENTS, '- ba‸nk')).search).toBe('?encounter=ferry&node=hub');
  expect((await preview(MAP, 'tasks.o‸ar')).search).toBe('?encounter=sign&map=fen');
  expect((await preview(SCRIPT, 'A pen‸ny')).search).toBe('?encounter=ferry&node=won');
  const url = await preview(GREYFEN, 'A b‸og.', 'A marsh.');
  expect(url).toMatchObject({ hostname: '127.0.0.1', search: '?encounter=post&map=fen' });
  expect(await (await fetch(url)).text()).toContain('encounter-lab');
  expect(await (await fetch(new URL('/world/greyfen/', url))).text()).toContain('A bog.');
  expect(await editor.stop()).toBe(0);
});

test('no half-typed file stops it, and a config runs only as it is saved', async () => {
  const config =
    "console.log('Content-Length: 1');\nexport default { flags: ['favours', 'oar_returned', 'odo_gone'] };";
  const { editor } = await started({ ...PROJECT, 'waylore.config.js': config });
  editor.type('waylore.config.js', 'for (;;) {}');
  for (const file of [EVENTS, SCRIPT, OBJECTIVES]) {
    for (let end = 0; end < PROJECT[file].length; end += 23) {
      const cursor = editor.type(file, `${PROJECT[file].slice(0, end)}‸`);
      const params = { ...cursor, range: { start: cursor.position, end: cursor.position }, context: {} };
      for (const method of ['completion', 'hover', 'definition', 'references', 'codeAction'])
        await editor.ask(`textDocument/${method}`, params);
    }
    editor.type(file, PROJECT[file]);
    expect(await editor.checked(file)).toEqual([]);
  }
  const outside = { textDocument: { uri: 'untitled:1' }, position: { line: 0, character: 0 } };
  expect(await editor.ask('textDocument/hover', outside)).toBeNull();
});
