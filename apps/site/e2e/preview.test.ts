import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EVENTS, FERRY, ferryWith, SCRIPT } from '@waylore/content/ferry';
import { writeFiles } from '@waylore/content/scratch';
import { expect, test } from 'vitest';
import { build, config, open, serve } from './sites.ts';

async function preview(address, files = FERRY) {
  const { dir, url } = await serve(files);
  const page = await open(new URL(address, url).href);
  const panel = page.locator('encounter-panel');
  return {
    dir,
    page,
    panel,
    press: (name) => page.getByRole('button', { name }).first().click(),
    choose: (name) => panel.getByRole('button', { name }).click(),
    present: () => page.locator('.graph [aria-current=true] .title').textContent(),
  };
}

test('a writer plays a gated branch, and edits it live', async () => {
  const { dir, page, panel, press, choose, present } = await preview(
    '_waylore/preview/?encounter=ferry&node=hub',
  );
  const edit = (file, from, to) => writeFiles(dir, { [file]: ferryWith(file, from, to)[file] });
  await page.getByText('Needs favours ≥ 1; it is 0.').waitFor();
  expect(await panel.getByText('Why the hood?').count()).toBe(0);
  await page.getByLabel('favours').fill('1');
  await choose('Why the hood?');
  await panel.getByText('The marsh knows my face.').waitFor();
  await page.getByText('oar: find').waitFor();
  await page.evaluate('window.isSamePage = true');

  edit(SCRIPT, 'The marsh knows my face.', 'The mud took my boots.');
  await panel.getByText('The mud took my boots.').waitFor();
  edit(EVENTS, 'min: 1 }', 'min: 2 }');
  await page.getByText('put back in your place').waitFor();
  expect(await present()).toBe('secret');

  edit(EVENTS, 'next: hub', 'next: hbu');
  await page.getByText('You are playing the last version that worked.').waitFor();
  expect(await page.getByLabel('Diagnostics').innerText()).toMatch(/ferry\.yaml:6:18.*hbu/s);
  await panel.getByText('The mud took my boots.').waitFor();
  await press('Step back');
  await page.getByText('Needs favours ≥ 2; it is 1.').waitFor();

  writeFiles(dir, { [EVENTS]: FERRY[EVENTS] });
  await choose('Why the hood?');
  await panel.getByText('The mud took my boots.').waitFor();
  expect(await page.getByLabel('Diagnostics').count()).toBe(0);
  expect(await page.evaluate('[window.isSamePage, localStorage.length]')).toEqual([true, 0]);
});

test('it forces a roll, fires a trigger, finds uses, and leaves the project as it was', async () => {
  const files = { ...FERRY, 'assets/fen/events.yaml': '{ id: sign, contentId: world.greyfen }' };
  // From the root, as an editor opens it, though the site has a base.
  const { dir, page, panel, press, choose, present } = await preview(
    '/_waylore/preview?encounter=sign&map=fen',
    files,
  );
  await panel.getByText('A marsh.').waitFor();
  await press(/^ferry/);
  await page.getByRole('textbox', { name: 'npc' }).fill('wren');
  await press('Fire');
  await page.getByRole('region', { name: 'What happened' }).getByText('npc was "wren"').waitFor();
  expect(new URL(page.url()).search).toBe('?encounter=ferry&map=fen');

  await page.getByLabel('charm').fill('-50');
  await page.getByLabel('haggle → won').selectOption('win');
  await press(/^haggle Odo/);
  await choose('Continue');
  await page.getByRole('region', { name: 'What happened' }).getByText('ferry/discount').waitFor();
  expect(await present()).toBe('won');

  await press('favours');
  const uses = page.getByRole('region', { name: 'Uses' });
  await uses.getByText(`${SCRIPT}:11`).waitFor();
  expect(await uses.innerText()).toMatch(/sets\s+ferry\/hub\s+favours \+ 1.*ferry\.yaml:12/s);
  await page.goBack();
  await panel.getByText('A marsh.').waitFor();

  const onDisk = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes('.waylore'))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
  expect(onDisk.sort()).toEqual(Object.values(files).sort());
});

test('no built site holds it, even one with live elements', async () => {
  const { list, read } = await build({
    ...FERRY,
    ...config({ mdx: true }),
    'docs/wiki/try.mdx': '<encounter-panel></encounter-panel>',
  });
  expect(list()).toContain('_waylore/live.js');
  expect(list().filter((path) => path.includes('preview') || read(path).includes('Step back'))).toEqual([]);
});
