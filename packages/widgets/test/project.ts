import type { Files } from '@waylore/content/scratch';

const LONG = Array.from({ length: 30 }, (_, mile) => `Mile ${mile} of the road is much like the last.`);
const HOSTILE = '<img src=x onerror=window.hacked=1><script>window.hacked=1</script>';

function article(id: string, title: string, body: string, keys = ''): string {
  return `---\nid: ${id}\ntitle: ${JSON.stringify(title)}\n${keys}\n---\n${body}\n`;
}

const TRAVEL = `Walking costs [water](water.md). Hold {{key.sprint}} to run; hydration is {{fact.hydration|unknown}}.

See [the far end](#far), [a long way](travel.md#far), [the lair](lair.md) and [elsewhere](https://example.org/).[^1]

${LONG.join('\n\n')}

## Far end {#far}

Here you may [rest](rest.md).

${LONG.join('\n\n')}

[^1]: A footnote.`;

const WATER = `Springs let you [rest](rest.md) and refill before the [lair](lair.md).

![[lair]]

## Hidden spring {#spring}

The quicksilver pool lies north, past [travel](travel.md).`;

const RICH = `!!! warning "Mind the bog"

    It is deep.

??? note "Folded"

    ## Inside {#inside}

=== "Bow"

    Quiet.

=== "Axe"

    ## Loud {#loud}

\`\`\`js title="camp.js"
const fire = light('tinder');
\`\`\`

$$x^2$$

| Item | Weight |
|---|---|
| Rope | 2 |

![By day](road.svg#only-light) ![By night](road.svg#only-dark)

<span class="rare" style="font-weight: 900">Moonsilver</span>`;

const ENCOUNTERS = `
- { id: intro, contentId: rest, trigger: started, journal: { addOnClose: true, category: Tutorial }, presentation: { uiHighlights: [hud.travel] } }
- id: wolf
  trigger: { type: tracks, minStrength: 0.5 }
  nodes:
    sign:
      contentId: wolf#sign
      choices:
        - { id: mark, label: Mark it, consequenceVisibility: exact, consequenceText: Adds a marker, command: { type: map/mark } }
        - { id: follow, label: Follow it, consequenceVisibility: hinted, hintText: It may be close, consequenceText: Starts a fight, next: den }
        - { id: hunt, label: Hunt, requires: { fact: armed }, reason: You need a bow, command: { type: game/hunt } }
        - { id: break, label: Kick the stone, command: { type: game/break } }
    den:
      contentId: wolf#den
      choices:
        - { id: wait, label: Wait, command: { type: game/wait } }
        - { id: flee, label: Flee, command: { type: game/flee } }
- { id: oath, contentId: rest, presentation: { dismissible: false }, choices: [{ id: swear, label: Swear }] }
- { id: crossroads, contentId: fork, choices: [${Array.from({ length: 8 }, (_, way) => `{ id: way${way}, label: Way ${way} }`)}] }
- { id: thirst, contentId: water, presentation: { level: notice }, journal: { category: Warning } }
- { id: hostile, contentId: hostile, choices: [{ id: go, label: '${HOSTILE}', consequenceText: '${HOSTILE}' }] }
`;

const STAGE = `
id: first
title: First Steps
steps:
  - { id: walk, text: 'Hold {{key.sprint}} to run.', contentId: travel, uiHighlights: [hud.travel], anyOf: [{ latch: ran }] }
  - { id: leave, text: Reach the gate., contentId: lair, anyOf: [{ latch: left }] }
hints:
  - { id: breath, text: Running is loud., when: { latch: ran } }
`;

/** A small game's content, with one of everything that the elements show. */
export const PROJECT: Files = {
  'waylore.config.ts': `export default { locales: ['en', 'ar', 'ja'], keys: { sprint: 'Shift' }, styles: ['game.css'] };`,
  'game.css': '.rare { color: rgb(200, 220, 255) } td { padding-top: 21px }',
  'docs/wiki/index.md': article('home', 'Field Guide', 'Start with [travel](travel.md).'),
  'docs/wiki/travel.md': article(
    'travel',
    'Travel',
    TRAVEL,
    'category: Gameplay\ntags: [movement]\ncover: road.svg\nrelated: [rest, lair]\nsummary: Getting about.',
  ),
  'docs/wiki/road.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 2"><path d="M0 0h5v2H0" fill="#567"/></svg>',
  'docs/wiki/water.md': article('water', 'Water', WATER, 'category: Survival'),
  'docs/wiki/rest.md': article('rest', 'Rest', 'Sleep before you [travel](travel.md).', 'category: Survival'),
  'docs/wiki/lair.md': article(
    'lair',
    'Wyrm Lair',
    'The wyrm hoards [water](water.md).',
    'category: Secrets',
  ),
  'docs/wiki/wolf.md': article(
    'wolf',
    'Wolf Sign',
    '## Prints {#sign}\n\nFresh prints lead to [water](water.md).\n\n## The den {#den}\n\nEyes glint inside.',
  ),
  'docs/wiki/fork.md': article('fork', 'Fork', LONG.slice(0, 3).join('\n\n'), 'cover: road.svg'),
  'docs/wiki/rich.md': article('rich', 'Fieldcraft', RICH),
  'docs/wiki/hostile.md': article(
    'hostile',
    HOSTILE,
    `${HOSTILE}\n\n[go](javascript:window.hacked=1) {{fact.name}}`,
  ),
  'docs/wiki/rest.ar.md': article('rest', 'الراحة', 'نم قبل [السفر](travel.md).', 'category: Survival'),
  'docs/wiki/rest.ja.md': article('rest', '休息', '旅の前に森の水源で休みましょう。', 'category: Survival'),
  'assets/data/events/encounters.yaml': ENCOUNTERS,
  'assets/data/tutorial/first.yaml': STAGE,
  'assets/data/strings/en.yaml': 'ui.journal: Journal',
  'assets/data/strings/ar.yaml': 'ui.journal: اليوميات\nui.close: إغلاق',
  'assets/data/unlocks.yaml':
    '- { contentId: lair, when: { flag: wyrm } }\n- { contentId: water#spring, when: { flag: spring } }',
};

const face = (colour: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="${colour}"/></svg>`;

const FORGE = `## Greeting {#greet}
Sparks drift out of the door.

Ada: Mind the anvil.
Pip (cheeky): She says that to the cat.

## Asking {#hub}
Ada: What do you need?

## Where is the ore? {#ore}
Ada: Down the [old mine](mine.md).

## Can you mend this? {#mend}
Ada: Bring me coal.`;

/** A conversation with two speakers, a bark, and an objective that a topic starts. */
export const TALK_PROJECT: Files = {
  'waylore.config.ts': `export default { locales: ['en', 'ar'] };`,
  'docs/wiki/ada.md': article('ada', 'Ada', 'The smith.', 'portrait: ada.svg'),
  'docs/wiki/pip.md': article(
    'pip',
    'Pip',
    'Her boy.',
    'portrait: pip.svg\nportraits: { cheeky: cheeky.svg }',
  ),
  'docs/wiki/ada.svg': face('red'),
  'docs/wiki/pip.svg': face('green'),
  'docs/wiki/cheeky.svg': face('blue'),
  'docs/wiki/mine.md': article('mine', 'Old Mine', 'It is dark.'),
  'docs/wiki/coal.md': article(
    'coal',
    'Coal for Ada',
    '## Dig coal {#dig}\n\n## Carry it home {#carry}\n\nShe waits at the forge.',
  ),
  'docs/wiki/forge.md': article('forge', 'At the Forge', FORGE, 'speakers: [ada, pip]'),
  'docs/wiki/forge.ar.md': article(
    'forge',
    'الحدادة',
    FORGE.replace('Sparks drift out of the door.', 'يتطاير الشرر من الباب.'),
    'speakers: [ada, pip]',
  ),
  'docs/wiki/calls.md': article('calls', 'Calls', '## One {#one}\nAda: Hot iron!', 'speakers: [ada]'),
  'assets/data/unlocks.yaml': '- { contentId: pip, when: { flag: met_pip } }',
  'assets/data/events/forge.yaml': `
- id: forge
  contentId: forge
  nodes:
    greet: { next: hub }
    hub: { topics: [ore, mend], choices: [close] }
- { id: call, contentId: calls, pick: shuffle, level: notice, journal: false }`,
  'assets/data/objectives/coal.yaml': `
id: coal
contentId: coal
when: { chose: forge/mend }
steps: [{ id: dig, anyOf: [{ flag: dug }] }, { id: carry, anyOf: [{ flag: carried }] }]`,
  'docs/wiki/cat.md': article('cat', 'The Cat', '## Find the cat {#find}', 'speakers: []'),
  'assets/data/objectives/cat.yaml':
    '{ id: cat, contentId: cat, when: { flag: cat }, steps: [{ id: find, anyOf: [never] }] }',
};

export const BROKEN_PROJECT: Files = { 'index.md': article('home', 'Home', 'See [travel](trvel.md).') };

/** Articles `a0` and up, all in one category. */
export function largeProject(count: number): Files {
  const word = (seed: number): string =>
    `w${((seed * 7919) % 5003).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(+digit))}`;
  const entries = Array.from({ length: count }, (_, index) => {
    const words = Array.from({ length: 120 }, (_, place) => word(index * 31 + place * place)).join(' ');
    const body = `See [the first](a0.md) and [the next](a${(index + 1) % count}.md).\n\n## More\n\n${words}`;
    return [
      `a${index}.md`,
      article(`a${index}`, `Entry ${String(index).padStart(5, '0')}`, body, 'category: All'),
    ];
  });
  return Object.fromEntries(entries);
}
