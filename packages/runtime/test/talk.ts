import { blocking, choice, command, node, notice } from './play.ts';

export const addFlag = (flag, by = 1) => ({ type: 'event/addFlag', flag, by });
export const goOn = (next, fields) =>
  choice('continue', { label: { key: 'choices.continue' }, builtIn: true, next, ...fields });
export const topic = (id, fields) =>
  choice(id, { topic: true, once: true, hideUnmet: true, next: id, ...fields });

/** A spoken line, as the compiler writes it. */
function says(id, name, words, attributes = {}) {
  const label = ['b', { class: 'speaker' }, ['a', { 'data-article': id }, name], ':'];
  return ['p', { 'data-speaker': id, ...attributes }, label, ' ', ...[words].flat()];
}

const section = (id, ...lines) => ['section', { 'data-section': id }, ...lines];
const odo = (words) =>
  says('odo', 'Odo', words, { 'data-portrait': 'odo.png', 'data-asset': 'data-portrait' });
const part = (id, choices, fields) => node(id, choices, { contentId: `talk#${id}`, ...fields });
const step = (id, until, outcomes = []) => ({ id, text: id, until, highlights: [], outcomes });

/** A ferryman with topics, a counter and a roll, two pools of barks, and an objective. */
export const FERRY = {
  articles: {
    home: ['Welcome.'],
    odo: ['A ferryman.'],
    wren: ['His niece.'],
    oar: ['It floated off.'],
    talk: [
      section('first', odo('Two pence a head.'), says('wren', 'Wren', 'Quack.', { 'data-mood': 'grinning' })),
      section('again', odo(['That makes ', ['span', { 'data-live': 'flag.favours' }, '0'], ' favours.'])),
      section('hub', odo('Well?')),
      section('bank', ['p', {}, 'He points.'], odo('Greyfen.')),
      section('praise', odo('She was my father’s.')),
      section('secret', odo('The marsh knows my face.')),
      section('haggle', odo('Hm.')),
      section('won', odo('A penny, then.')),
      section('lost', says('wren', 'Wren', 'Now it is fourpence.')),
    ],
    barks: ['a', 'b', 'c'].map((id) => section(id, odo(`Bark ${id}.`))),
  },
  scripts: ['talk', 'barks'],
  counters: ['favours', 'visits'],
  drawsByChance: true,
  strings: { en: { 'choices.continue': 'Continue' } },
  unlocks: [{ target: 'wren', when: { flag: 'met_wren' } }],
  encounters: [
    blocking('ferry', {
      mode: 'dialog',
      contentId: 'talk',
      trigger: { type: 'talk', with: { npc: 'odo' } },
      branches: [{ when: { seen: 'ferry' }, node: 'again' }],
      nodes: [
        part('first', [goOn('hub')], { outcomes: [command('greet')] }),
        part('again', [goOn('hub')], { outcomes: [addFlag('visits')] }),
        part('hub', [
          topic('bank'),
          topic('praise', { outcomes: [addFlag('favours')] }),
          topic('secret', { requires: { flag: 'favours', min: 1 } }),
          topic('haggle', { once: false, consequence: { odds: true } }),
          choice('close'),
        ]),
        ...['bank', 'praise', 'secret', 'lost'].map((id) => part(id)),
        part('haggle', [
          goOn('lost', { branches: [{ roll: { die: 20, plus: 'charm', min: 12 }, node: 'won' }] }),
        ]),
        part('won', [], { outcomes: [command('discount')] }),
      ],
    }),
    ...[3, 1].map((weight) =>
      notice(`bark${weight}`, {
        contentId: 'barks',
        pick: ['a', 'b', 'c'],
        addOnClose: false,
        trigger: { type: 'idle', weight },
      }),
    ),
  ],
  objectives: [
    {
      id: 'oar',
      contentId: 'oar',
      when: { chose: 'ferry/secret' },
      failWhen: { flag: 'gone' },
      steps: [
        step('find', { fact: 'water', min: 50 }, [command('found')]),
        step('return', { flag: 'visits', min: 1 }, [command('free')]),
      ],
    },
  ],
};
