import type { Files } from './scratch.ts';

export const SCRIPT = 'docs/wiki/talk/ferry.md';
export const EVENTS = 'assets/data/events/ferry.yaml';
export const OBJECTIVES = 'assets/data/objectives/oar.yaml';

/** A conversation with two speakers, and an objective that it starts. */
export const FERRY = {
  'docs/wiki/people/odo.md':
    '---\nid: people.odo\ntitle: Odo the ferryman\naliases: [Odo]\nportrait: odo.svg\n---\nHe rows.',
  'docs/wiki/people/wren.md':
    '---\nid: people.wren\nportrait: wren.svg\nportraits: { grinning: grin.svg }\n---\n# Wren\nHis niece.',
  'docs/wiki/people/odo.svg': '<svg/>',
  'docs/wiki/people/wren.svg': '<svg/>',
  'docs/wiki/people/grin.svg': '<svg/>',
  'docs/wiki/world/greyfen.md': '---\nid: world.greyfen\n---\nA marsh.',
  'docs/wiki/tasks/oar.md':
    '---\nid: tasks.oar\ntitle: The lost oar\n---\n## Find it {#find}\nTry the reeds.\n## Take it back {#return}',
  [SCRIPT]: `---
id: talk.ferry
speakers: [people.odo, people.wren]
---

## A stranger {#first}
Odo: Two pence a head.
Wren (grinning): Three if you rock it.

## Later {#again}
Odo: Back already? That makes {{flag.favours}} favours.

## Waiting {#hub}
Odo: Well?

## Where do you land? {#bank}
He points with his chin.

Odo: [Greyfen](../world/greyfen.md). Keep to the planks.

## She rows well. {#praise}
Odo: She was my father’s.

## Why the hood? {#secret}
Odo: The marsh knows my face.

## Half price? {#haggle}
Odo: Hm.

## Won {#won}
Odo: A penny, then.

## Lost {#lost}
Wren: Now it is fourpence.
`,
  [EVENTS]: `id: ferry
contentId: talk.ferry
trigger: { type: talk, with: { npc: odo } }
startNode: [{ when: { seen: ferry }, node: again }, first]
nodes:
  first: { next: hub }
  again: { next: hub }
  hub:
    topics:
      - bank
      - { id: praise, outcomes: [{ type: event/addFlag, flag: favours, by: 1 }] }
      - { id: secret, requires: { flag: favours, min: 1 } }
      - { id: haggle, once: false, next: [{ roll: { die: 20, plus: charm, min: 12 }, node: won }, lost] }
    choices: [close]
  won: { outcomes: [ferry/discount] }
`,
  [OBJECTIVES]: `id: oar
contentId: tasks.oar
when: { chose: ferry/secret }
steps:
  - { id: find, anyOf: [{ hasItem: oar }] }
  - { id: return, anyOf: [{ flag: oar_returned }], outcomes: [ferry/free] }
failWhen: { flag: odo_gone }
`,
} satisfies Files;

/** The ferry, with some words of one file replaced. */
export function ferryWith(file: keyof typeof FERRY, from: string | RegExp, to: string): Files {
  const text = FERRY[file].replace(from, to);
  if (text === FERRY[file]) throw new Error(`${file} does not hold ${from}.`);
  return { ...FERRY, [file]: text };
}
