import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { compile, createBundle, watch } from '@waylore/content';
import { scratchProject } from '@waylore/content/scratch';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { serveSite } from '../src/index.ts';
import { GAME_ONLY, PRIVATE } from './private-routes.ts';
import { buildProject } from './sites.ts';

const ROUTES = { ...PRIVATE, ...GAME_ONLY };
const NAMES = Object.keys(ROUTES);
const markerOf = (route) => `zq${route.toLowerCase()}qz`;

const ROOM = '---\ntitle: Hall\n---\n## first-visit\nA.\n## revisit\nB.\n## examined\nC.\n';
const SAVINGS = [(text) => text, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`];

/** With `isOpen`, each route is left unguarded. */
function projectOf({ plots, isLive, saving = 0, isOpen = false }) {
  const files = { 'world/game.md': '---\nstarting_room: hall\n---\n', 'world/rooms/hall.md': ROOM };
  const lists = { exclude_docs: [], draft_docs: [], glob: [] };
  const file = (path, text) => {
    files[path] = path in files ? `${files[path]}\n\n${text}` : text;
  };
  const either = (hiding, showing = '') => (isOpen ? showing : hiding);
  const mention = (text) => file('docs/wiki/index.md', text);
  mention('# Home');
  for (const { route, folder = '', isHtml } of plots) {
    const marker = markerOf(route);
    ROUTES[route]({
      marker,
      name: route.toLowerCase(),
      folder,
      comment: either(isHtml ? `<!-- ${marker} -->` : `%%${marker}%%`, marker),
      either,
      file,
      mention,
      page: (path, text) => file(`docs/wiki/${path}`, text),
      list: (key, line) => lists[key].push(line),
      lock: (target) =>
        isOpen || file('assets/data/unlocks.yaml', `- { contentId: "${target}", when: { fact: a } }`),
    });
  }
  const { glob, ...keys } = lists;
  file(
    'mkdocs.yml',
    JSON.stringify({ docs_dir: 'docs/wiki', ...keys, plugins: ['encryptcontent', { exclude: { glob } }] }),
  );
  const config = {
    locales: ['en', 'de'],
    world: { folder: 'world', publish: true },
    mdx: isLive,
    site: { spoilers: 'omit' },
  };
  file('waylore.config.js', `export default ${JSON.stringify(config)}`);
  if (isLive)
    file(
      'docs/wiki/play.mdx',
      `Play. ${either(`%% ${markerOf('inMdx')} %%`, markerOf('inMdx'))}\n\n<wiki-panel />`,
    );
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, SAVINGS[saving](text)]));
}

function readable(path, content) {
  const bytes = Buffer.from(content);
  return `${path}\n${bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes}`.toLowerCase();
}

/** All that the dev server answers for the files of the site, and for each source under any URL it could have. */
async function served(dir, paths, sources) {
  const guesses = sources.flatMap((file) => {
    const own = file.replace('docs/wiki/', '');
    return [own, own.replace(/\.md$/, '/'), `_files/${file}`];
  });
  const watcher = watch(dir);
  const server = await serveSite(watcher);
  try {
    const answers = [];
    for (const path of new Set([...paths, ...guesses])) {
      const response = await fetch(server.url + encodeURI(path));
      answers.push(readable(response.ok ? path : '', await response.arrayBuffer()));
    }
    return answers;
  } finally {
    await server.close();
    await watcher.close();
  }
}

/** The routes whose markers each output holds. */
async function leaksOf(files) {
  const dir = scratchProject(files);
  const built = async (out, offline) => {
    const site = await buildProject(dir, { out: join(dir, out), offline, cache: true });
    return new Map(site.list().map((path) => [path, readable(path, readFileSync(join(site.out, path)))]));
  };
  const site = await built('.site', false);
  const bundle = [...createBundle(await compile(dir))];
  const outputs = {
    site: [...site.values()],
    pagefind: [...site].filter(([path]) => /\.pf_/.test(path)).map(([, text]) => text),
    offline: [...(await built('.offline', true)).values()],
    dev: await served(dir, site.keys(), Object.keys(files)),
    bundle: await Promise.all(bundle.map(async ([path, make]) => readable(path, await make()))),
  };
  const routesIn = (texts) =>
    [...NAMES, 'inMdx'].filter((route) => texts.some((text) => text.includes(markerOf(route))));
  return Object.fromEntries(Object.entries(outputs).map(([name, texts]) => [name, routesIn(texts)]));
}

const plot = fc.record({ folder: fc.constantFrom('', 'lore/', 'act-3/gm/', 'ü/'), isHtml: fc.boolean() });

const projects = fc
  .record({
    routes: fc.shuffledSubarray(NAMES, { minLength: 12 }),
    plots: fc.array(plot, { minLength: NAMES.length, maxLength: NAMES.length }),
    saving: fc.nat(SAVINGS.length - 1),
  })
  .map(({ routes, plots, saving }) => ({
    plots: routes.map((route, index) => ({ ...plots[index], route })),
    saving,
    isLive: false,
  }));

/** Live elements need a run of Astro, so only this project has them. */
const WHOLE = { plots: NAMES.map((route) => ({ route })), isLive: true };

test('nothing private is in any output of a random project', { timeout: 240_000 }, async () => {
  const property = fc.asyncProperty(projects, async (project) => {
    const planted = project.plots.map(({ route }) => route);
    expect(await leaksOf(projectOf(project))).toEqual({
      site: [],
      pagefind: [],
      offline: [],
      dev: [],
      bundle: Object.keys(GAME_ONLY).filter((route) => planted.includes(route)),
    });
  });
  await fc.assert(property, { seed: 16, numRuns: 5, examples: [[WHOLE]], endOnFailure: true });
});

test('each marker is found once its route is left unguarded', { timeout: 240_000 }, async () => {
  const { site, pagefind, offline, dev, bundle } = await leaksOf(projectOf({ ...WHOLE, isOpen: true }));
  // No site shows the words of a tutorial or a string that nothing uses.
  const unshown = ['inString', 'inStageTitle', 'inCoachLine'];
  expect(bundle).toEqual(NAMES);
  expect(site).toEqual([...NAMES.filter((route) => !unshown.includes(route)), 'inMdx']);
  expect([offline, dev]).toEqual([site, site]);
  expect(pagefind).toEqual(expect.arrayContaining(['draft', 'inBody', 'lockedSection', 'script']));
});
