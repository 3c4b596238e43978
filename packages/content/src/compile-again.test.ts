import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { EVENTS, FERRY, SCRIPT } from '../test/ferry.ts';
import { scratchProject } from '../test/scratch.ts';
import { withId } from '../test/wiki.ts';
import { compilationOf } from './compile.ts';
import { compile, release, watch } from './index.ts';
import { remembered } from './maps.ts';

const WIKI = 'docs/wiki/';
const PAGES = {
  [`${WIKI}index.md`]: '# Home\n[A](a.md#one) [[b#Two]]',
  [`${WIKI}a.md`]: withId('a', '# A\n## One {#one}\n![](b.md#two)\n## Plain', 'previousIds: [old]'),
  [`${WIKI}a.de.md`]: '# A auf Deutsch\n## Eins {#one}\n## Schlicht',
  [`${WIKI}b.md`]: withId(
    'b',
    '## Two {#two}\nSee [[a#Plain]].',
    'title: B {{data.boats.seats}}',
    'related: [a]',
  ),
  [`${WIKI}people/index.md`]: withId('people', '# People\n## Two {#two}\n![[a]]'),
  [`${WIKI}draft.md`]: '---\ndraft: true\n---\n[A](a.md)',
  [`${WIKI}part.md`]: 'A part.',
  [`${WIKI}whole.md`]: `--8<-- "${WIKI}part.md"`,
  [`${WIKI}b.de.md`]: '---\ncategory: Boote\n---\n## Zwei {#two}\nWorte.',
  [`${WIKI}draft.de.md`]: '# Entwurf',
  [`${WIKI}talk/ferry.de.md`]: '## Ein Fremder {#first}\nOdo: Zwei Pfennig.',
};
const DATA = {
  'assets/data/tables/boats.yaml': ['seats: 2', 'seats: 3', 'oars: 1', 'seats: ['],
  'assets/data/unlocks.yaml': [
    'contentId: b#two\nwhen: brave',
    'contentId: old\nwhen: brave',
    '[]',
    'contentId: people\nwhen: brave',
  ],
  'assets/data/events/more.yaml': [
    'id: x\ncontentId: a#one',
    'id: x\ncontentId: old#three\noutcomes: [{ type: event/setFlag, flag: lit }]',
    'id: [',
  ],
  'assets/data/renames.yaml': ['{}', 'sections: { "b#two": three }', 'sections: { "old#gone": one }'],
  [EVENTS]: [FERRY[EVENTS], FERRY[EVENTS].replace('- bank', '- three')],
  [`${WIKI}map.svg`]: ['<svg/>', null],
  [`${WIKI}people/.meta.yml`]: ['draft: false', 'draft: true', 'password: x', 'draft: ['],
  'assets/data/strings/de.yaml': ['{}', 'ui: { category: { Boats: Kähne, People: Leute } }'],
};
const FILES = {
  ...FERRY,
  ...PAGES,
  ...Object.fromEntries(Object.entries(DATA).map(([file, [text]]) => [file, text])),
  'art/far.svg': '<svg/>',
};
const LINES = [
  ...['Words.', '', '# Title', '## Plain', '## Two {#two}', '## Three {#three}', 'Block. ^block', '#tag'],
  ...['[x](/a.md)', '[x](/b.md#three)', '[[a#^block]]', '[[people/index#Three]]', '[x](/people/#plain)'],
  ...[
    '[[wanted]]',
    '[[old]]',
    '[[draft]]',
    '[[Title]]',
    '[[Oddo]]',
    '[x](/aa.md)',
    '![](/map.svg)',
    '![](../../art/far.svg)',
  ],
  ...['![[a]]', '![[b#three]]', '![[greyfen]]', '{{data.boats.seats}}', '{{flag.lit}}', 'Oddo: Hm.'],
  ...['%% open', '%%', '<!-- open', '```', `--8<-- "${WIKI}b.md"`, '![[map.svg]]', '[x](/draft.md)'],
  ...['> [!note]- Aside', '!!! note', '=== "Tab"', '[^1]: Note.', '*[HTML]: Markup', '<p id="three">x</p>'],
  ...['---', 'draft: true', '---\ndraft: true\n---'],
];
const KEYS = ['id: a', 'id: new', 'aliases: [wanted]', 'speakers: []', 'speakers: ["[[Title]]"]'];
/** Each makes a page private, or may be meant to. */
const MARKS = ['draft: true', 'Publish: no', 'password: x', 'title: [', 'title: A\n  draft: true'];
const OWN_KEYS = [
  'summary: Seats {{data.boats.seats}}',
  'related: [b]',
  'cover: /map.svg',
  'title: Wanted',
  'aliases: [Oddo]',
  'related: ["[[Title]]"]',
  'category: Boats',
  'tags: [draft]',
  'infobox: { Seats: "{{data.boats.seats}}" }',
];

const page = fc.constantFrom(
  ...Object.keys(PAGES),
  SCRIPT,
  `${WIKI}people/odo.md`,
  `${WIKI}world/greyfen.md`,
);
const edit = fc.oneof(
  { weight: 30, arbitrary: fc.tuple(fc.constant('type'), page, fc.nat(3), fc.constantFrom(...LINES)) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('cut'), page, fc.nat(3)) },
  { weight: 6, arbitrary: fc.tuple(fc.constant('data'), fc.constantFrom(...Object.keys(DATA)), fc.nat(3)) },
  { weight: 6, arbitrary: fc.tuple(fc.constant('own'), page, fc.nat(OWN_KEYS.length - 1)) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('key'), page, fc.nat(KEYS.length - 1)) },
  { weight: 4, arbitrary: fc.tuple(fc.constant('reword'), page) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('mark'), page, fc.nat(MARKS.length - 1)) },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom('delete', 'move', 'undo'), page) },
);

/** Lines are counted from the end, so that most edits leave the frontmatter alone. */
function make([kind, file, at, line], unsaved) {
  const text = unsaved.get(file) ?? FILES[file];
  const lines = text.split('\n');
  const index = Math.max(0, lines.length - at);
  if (kind === 'type') unsaved.set(file, lines.toSpliced(index, 0, line).join('\n'));
  else if (kind === 'cut') unsaved.set(file, lines.toSpliced(index - 1, 1).join('\n'));
  else if (kind === 'data') unsaved.set(file, DATA[file][at % DATA[file].length]);
  else if (kind === 'own') unsaved.set(file, text.replace('\n---', `\n${OWN_KEYS[at]}$&`));
  else if (kind === 'key') unsaved.set(file, `---\n${KEYS[at]}\n---\n${text.replace(/^---.*?\n---/s, '')}`);
  else if (kind === 'mark')
    unsaved.set(file, text.replace(/^(?:---\n(.*?\n)---\n)?/s, `---\n$1${MARKS[at]}\n---\n`));
  else if (kind === 'reword') unsaved.set(file, text.replace(/(?<=^[A-Z].*)\.$/gm, ' now.'));
  else if (kind === 'undo') unsaved.delete(file);
  else unsaved.set(file, null);
  if (kind === 'move') unsaved.set(`${WIKI}moved/b.md`, text);
}

const ADDRESSES = {
  article: ({ url }, anchor) => ({ href: `${url}#${anchor}` }),
  asset: (src) => ({ src }),
};

const withMaps = (_, value) => (typeof value === 'object' && value?.keys ? [...value] : value);
const articlesOf = ({ editions }) =>
  editions.flatMap((each) => [...each.articles.values(), ...each.scripts.values()]);

/** What is made from an article is kept by that object, and what is made from a registry by its digest. */
async function expectKeysHold(registry, seen) {
  const bodies = [];
  for (const article of articlesOf(registry).filter(({ kind }) => kind !== 'index')) {
    const body = JSON.stringify(await registry.body(article, ADDRESSES));
    expect(body, article.id).toBe(remembered(seen, article, () => body));
    bodies.push(body);
  }
  const { editions, redirects, assets } = registry;
  const shown = JSON.stringify([editions, bodies, redirects, assets], withMaps, 1);
  expect(shown).toBe(remembered(seen, registry.digest(), () => shown));
}

async function everythingOf(registry) {
  const { project, mdx, ...plain } = registry;
  const all = {
    ...plain,
    digest: registry.digest(),
    bodies: await Promise.all(articlesOf(registry).map((article) => registry.body(article, ADDRESSES))),
    references: (await registry.references()).all,
  };
  return JSON.stringify(all, withMaps, 1);
}

const PROJECTS = {
  'a plain wiki': {},
  'a vault with a world and MDX': {
    'waylore.config.ts': "export default { world: 'world', mdx: true };",
    [`${WIKI}.obsidian/app.json`]: '{}',
    [`${WIKI}live.mdx`]: '# Live\n\n[A](a.md#plain)\n\n<wiki-link content-id="b#two">B</wiki-link>',
    'world/game.md': '---\nstart: hall\n---\n[[people]]',
    'world/rooms/hall.md':
      '---\nshort: A hall\n---\n## first-visit\n[[b#Three]]\n## revisit\n[[a#Plain]]\n## examined\n[Odo](../../docs/wiki/people/odo.md)',
  },
  'an MkDocs site with passwords': {
    'mkdocs.yml': `docs_dir: ${WIKI}\nnav: [index.md, a.md, { All: [b.md, draft.md, people/index.md] }]
plugins: [encryptcontent, meta]\nmarkdown_extensions: [pymdownx.snippets, admonition]`,
  },
};

test.each(Object.keys(PROJECTS))(
  'after any edits to %s, a watcher has what a cold compile gives, and its earlier registries are as they were',
  async (name) => {
    const dir = scratchProject({ ...FILES, ...PROJECTS[name] });
    const options = { cache: false, locales: ['en', 'de'] };
    await release(await compile(dir, options));
    const seen = new Map();
    const counts = { revised: 0, whole: 0, stale: 0 };
    const rounds = fc.array(fc.array(edit, { minLength: 1, maxLength: 2 }), { minLength: 8, maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(rounds, async (all) => {
        const watcher = watch(dir, options);
        const unsaved = new Map();
        try {
          let [before, was] = [await watcher.current(), undefined];
          for (const edits of all) {
            for (const each of edits) make(each, unsaved);
            watcher.setUnsaved(unsaved);
            const registry = await watcher.current();
            if (was) expect(await everythingOf(before)).toBe(was);
            [before, was] = [registry, await everythingOf(await compile(dir, { ...options, unsaved }))];
            expect(await everythingOf(registry)).toBe(was);
            await expectKeysHold(registry, seen);
            counts.stale += registry.diagnostics.some(({ code }) => code === 'translation-stale');
            counts[compilationOf(registry).touched ? 'revised' : 'whole']++;
          }
        } finally {
          await watcher.close();
        }
      }),
      { seed: 11, numRuns: 6, endOnFailure: true },
    );
    expect(counts.stale).toBeGreaterThan(0);
    expect(counts.revised).toBeGreaterThan(counts.whole);
  },
  120_000,
);

test("a fault in a speaker's page comes and goes with the title by which a script names it", async () => {
  const page = (title) => withId('bo', '', `title: ${title}`, 'portrait: gone.svg');
  const file = `${WIKI}stranger.md`;
  const script = FERRY[SCRIPT].replace('people.wren', '$&, "[[Bo]]"');
  const watcher = watch(scratchProject({ ...FERRY, [SCRIPT]: script, [file]: page('B') }), { cache: false });
  onTestFinished(() => watcher.close());
  async function faultsWith(title) {
    watcher.setUnsaved(new Map([[file, page(title)]]));
    return (await watcher.current()).diagnostics.map(({ code }) => code);
  }
  await watcher.current();
  expect(await faultsWith('Bo')).toEqual(['broken-image']);
  expect(await faultsWith('Bob')).toEqual(['unknown-speaker']);
});

test('an article is made anew when a value changes in a page that it embeds', async () => {
  const table = 'assets/data/tables/boats.yaml';
  const files = { [table]: 'seats: 2', [`${WIKI}a.md`]: '![[b]]', [`${WIKI}b.md`]: '{{data.boats.seats}}' };
  const watcher = watch(scratchProject(files), { cache: false });
  onTestFinished(() => watcher.close());
  const seen = new Map();
  await expectKeysHold(await watcher.current(), seen);
  watcher.setUnsaved(new Map([[table, 'seats: 3']]));
  expect(compilationOf(await watcher.current()).touched).toEqual([]);
  await expectKeysHold(await watcher.current(), seen);
});
