import { config } from './sites.ts';

export const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><rect width="80" height="40" fill="teal"/></svg>';

const FILLER = 'The path goes on between the trees.\n\n'.repeat(25);

export function article(keys: Record<string, unknown>, body = '') {
  const lines = Object.entries(keys).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}

export const SETTINGS = {
  locales: ['en', 'de', 'ja', 'ar'],
  site: {
    name: 'Fernwood',
    description: 'A guide to the forest.',
    logo: 'art/logo.svg',
    styles: ['art/extra.css'],
    colors: { primary: 'deep purple', accent: 'amber' },
    editUrl: 'https://example.com/edit/{path}',
    repo: { url: 'https://example.com/fernwood' },
  },
};

/** A small wiki with something for every feature of the site. */
export const WIKI = {
  ...config(SETTINGS),
  'art/logo.svg': PICTURE,
  'art/extra.css': '.shout { text-transform: uppercase; }',
  'assets/data/unlocks.yaml': [
    '- { contentId: lore.hermit, when: { flag: met_hermit } }',
    '- { contentId: "survival.water#spring", when: { flag: met_hermit } }',
  ].join('\n'),
  'docs/wiki/index.md': article({ id: 'home', title: 'Welcome' }, 'Start with [Travel](gameplay/travel.md).'),
  'docs/wiki/gameplay/index.md': article({ id: 'gameplay', title: 'Gameplay', sortOrder: 1 }, 'How to play.'),
  'docs/wiki/gameplay/trail.svg': PICTURE,
  'docs/wiki/gameplay/travel.md': article(
    {
      id: 'gameplay.travel',
      previousIds: ['walking'],
      title: 'Travel',
      summary: 'Crossing the forest costs time.',
      cover: 'trail.svg',
      category: 'Basics',
      tags: ['movement', 'Food & Drink'],
      related: ['gameplay.rest'],
      infobox: { Pace: 'Slow' },
      sortOrder: 1,
    },
    `Carry [water](../survival/water.md) and ask the [hermit](../lore/hermit.md). <b class="shout">Go</b>

## Planning

${FILLER}
## Rivers

A ford is shallow.

\`\`\`js
walk("north"); // ${'far '.repeat(60)}
\`\`\`

=== "On foot"

    Wade.

=== "By boat"

    ### Rowing

    Row.

!!! tip "Dry feet"

    | Boots | Cost |
    |---|---|
    | Leather | 4 |

${FILLER}
## Camps

${FILLER}`,
  ),
  'docs/wiki/gameplay/rest.md': article(
    { id: 'gameplay.rest', title: 'Rest', category: 'Basics', tags: ['camp'], status: 'new', sortOrder: 2 },
    'Sleep after [travel](travel.md) in the forest. Write `<b>&amp;</b>` on the signpost.',
  ),
  'docs/wiki/survival/water.md': article(
    { id: 'survival.water', title: 'Water', category: 'Survival', tags: ['Food & Drink'] },
    `Hydration falls in the forest.

## Streams

Boil it.

## The moonwell {#spring}

It heals, says [Rest](../gameplay/rest.md).`,
  ),
  'docs/wiki/lore/hermit.md': article(
    { id: 'lore.hermit', title: 'The Hermit', summary: 'He is your grandfather.' },
    '## His secret\n\nHe poisoned the [water](../survival/water.md).',
  ),
  'docs/wiki/lore/Q&A 100% notes.md': 'Ask about [the ferryman](ferryman.md). Zymurgy. 森林里的水源很重要。',
  'docs/wiki/lore/plain.md': article(
    { title: 'A plain page with a long title', hide: ['navigation', 'toc', 'footer'] },
    '## One\n\nSee [Rest](../gameplay/rest.md).',
  ),
  'docs/wiki/de/gameplay/travel.md': article(
    { id: 'gameplay.travel', title: 'Reisen' },
    'Wanderungen brauchen [Wasser](../survival/water.md).',
  ),
  'docs/wiki/ja/gameplay/travel.md': article(
    { id: 'gameplay.travel', title: '旅の心得' },
    '森の中では飲料水源地を探してください。',
  ),
  'docs/wiki/ja/gameplay/rest.md': article({ id: 'gameplay.rest', title: '休息' }, '源氏は水を飲む。'),
  'docs/wiki/ar/gameplay/travel.md': article(
    { id: 'gameplay.travel', title: 'السفر' },
    'احمل [الماء](../survival/water.md) معك.\n\n## الأنهار\n\nاعبر بحذر.',
  ),
};
