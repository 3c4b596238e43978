import { blocking, choice, command, node, notice, setFlag, silent } from './play.ts';

const step = { id: 'move', text: 'Move', until: { latch: 'Moved' }, highlights: [] };
const stage = (id) => ({
  id,
  title: id,
  steps: [step],
  hints: [],
  systems: {},
  grants: [{ id: `${id}/knife`, command: { type: 'give' } }],
});

/** A little of everything that a save can hold. */
export const SAMPLE = {
  encounters: [
    blocking('intro', { trigger: { once: true }, addOnClose: true, priority: 2 }),
    blocking('hermit', {
      dismissible: false,
      trigger: { maxCount: 3 },
      nodes: [
        node('greet', [choice('ask', { next: 'tale', outcomes: [command('pay')] }), choice('leave')]),
        node('tale', [
          choice('again', {
            next: 'greet',
            requires: { not: { flag: 'told' } },
            outcomes: [setFlag('told')],
          }),
          choice('leave', { outcomes: [{ type: 'event/open', id: 'slow' }] }),
        ]),
      ],
    }),
    blocking('slow', { speed: 0.5, trigger: { cooldownTicks: 5, when: { fact: 'water', max: 30 } } }),
    notice('warn', { trigger: { cooldownTicks: 3 }, contentId: 'travel' }),
    silent('forget', { outcomes: [{ type: 'event/clearFlag', flag: 'told' }] }),
  ],
  maps: {
    wood: [blocking('story', { trigger: { type: 'intro', exclusive: true, once: true } })],
    cave: [blocking('story', { priority: 5, speed: undefined })],
  },
  stages: [stage('one'), stage('two')],
  unlocks: [{ target: 'water', when: { flag: 'told' } }],
};
