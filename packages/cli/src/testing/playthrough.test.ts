import { scratchProject, writeFiles } from '@waylore/content/scratch';
import { describe, expect, test } from 'vitest';
import { playthrough } from './index.ts';

const ENCOUNTERS = 'assets/data/events/wolves.yaml';
const SIGN = `
- id: sign
  contentId: wolf
  trigger: { type: trail, minStrength: 0.7, cooldownTicks: 10 }
  nodes:
    edge:
      choices:
        - { id: continue, next: den }
        - id: follow
          label: Follow
          requires: { activityAvailable: hunting }
          command: { type: hunt/start, prey: wolf }
    den:
      contentId: wolf#den
      choices:
        - id: finish
          outcomes: [{ type: journal/add, category: Decision }, { type: event/setFlag, flag: met }]
`;
const GAME = {
  'docs/wiki/wolf.md': '---\nid: wolf\n---\nA wolf.\n\n## The den {#den}\n\nBones.',
  'docs/wiki/pack.md': '---\nid: pack\n---\nMany wolves.',
  'assets/data/unlocks.yaml': '- { contentId: pack, when: { flag: met } }',
  'assets/forest/events.yaml':
    'id: dusk\ncontentId: wolf\ntrigger: { type: trail, exclusive: true }\npresentation: { level: notice }',
  [ENCOUNTERS]: SIGN,
};
const STRONG = { strength: 0.8 };

test('a dialog plays from its files to the journal, across a reload', async () => {
  const play = await playthrough(scratchProject(GAME));
  play.trigger('trail', STRONG).expectOpen('sign', 'edge').expectSpeed(0).expectChoices('continue');
  play.choose('continue').reload().expectOpen('sign', 'den').expectUnlocked('pack', false);
  play.choose('finish').expectClosed().expectSpeed(1).expectSeen('sign', 1);
  play.expectJournal('wolf#den', 'Decision').expectFlag('met').expectUnlocked('pack');
  play.trigger('trail', STRONG).expectClosed().wait(10).trigger('trail', STRONG).expectOpen('sign');
  expect(play.commands).toEqual([]);
});

test("facts open a choice, and a map's exclusive encounter takes the trigger", async () => {
  const play = await playthrough(scratchProject(GAME), { facts: { activityAvailable: ['hunting'] } });
  play.open('sign').choose('follow').expectCommand('hunt/start').expectCommand({ prey: 'wolf' });
  play.wait(10).setMap('forest').trigger('trail', STRONG).expectClosed().expectSeen('dusk');
  expect(play.commands).toEqual([{ type: 'hunt/start', prey: 'wolf' }]);
});

test('a save from before an article, an encounter and a node were renamed loads whole', async () => {
  const dir = scratchProject(GAME);
  const before = (await playthrough(dir)).open('sign').choose('continue').choose('finish');
  const save = before.open('sign').choose('continue').lore.save();
  writeFiles(dir, {
    'docs/wiki/wolf.md': GAME['docs/wiki/wolf.md'].replace('id: wolf', 'id: beast\npreviousIds: [wolf]'),
    [ENCOUNTERS]: SIGN.replace('id: sign', 'id: spoor\n  previousIds: [sign]').replace(
      '    den:',
      '    lair:\n      previousIds: [den]',
    ),
  });
  const after = await playthrough(dir, { save });
  after.expectOpen('spoor', 'lair').expectSeen('spoor', 1).expectJournal('beast#den');
  expect(after.lore.restore(save).missing).toEqual([]);
});

describe('a failure says why', () => {
  test.each([
    [
      (play) => play.trigger('trail', { strength: 0.2 }).expectOpen('sign'),
      /strength was 0.2, and it needs 0.7.*\nSteps so far: trigger\("trail"/,
    ],
    [(play) => play.expectOpen('dusk'), /belongs to the map "forest"/],
    [(play) => play.open('sign').expectOpen('sign', 'den'), /is open, at the node "edge"/],
    [(play) => play.open('sign').expectClosed(), /"sign" is open/],
    [(play) => play.open('sing'), /"sing"/],
    [(play) => play.expectSeen('sing', 0), /no encounter "sing"/],
    [(play) => play.expectSeen('sign'), /waits for the trigger "trail"/],
    [(play) => play.close(), /No encounter is open/],
    [(play) => play.open('sign').choose('flee'), /Its choices: "continue", "follow"/],
    [(play) => play.open('sign').choose('follow'), /It requires .*activityAvailable/],
    [
      (play) => play.setFacts({ activityAvailable: 'hunting' }).open('sign').choose('follow'),
      /refused the command .*hunt\/start/,
    ],
    [(play) => play.open('sign').expectChoices('follow'), /Enabled: "continue"/],
    [(play) => play.expectCommand('hunt/start'), /Sent: none/],
    [(play) => play.expectJournal('wolf'), /Entries: none/],
    [(play) => play.setFlag('met', 2).expectFlag('met'), /to be true, not 2/],
    [(play) => play.expectSpeed(0), /not 1/],
    [(play) => play.expectUnlocked('pack'), /to be unlocked/],
    [(play) => play.expectCoach('Go'), /It is silent/],
    [(play) => play.completeStage(), /none is in play/],
  ])('%s', async (steps, message) => {
    const play = await playthrough(scratchProject(GAME), { can: () => false });
    expect(() => steps(play)).toThrow(message);
  });

  test('content with errors does not play', async () => {
    const dir = scratchProject({ ...GAME, [ENCOUNTERS]: 'id: a\ncontentId: wolff' });
    await expect(playthrough(dir)).rejects.toThrow(/wolves\.yaml:2:12[\s\S]*Did you mean "wolf"/);
  });
});

describe('the lessons of an extraction game are facts and latches', () => {
  const latches = [
    'Sprinted',
    'Dodged',
    'DodgedTelegraph',
    'Backstabbed',
    'Healed',
    'Shielded',
    'Inspected',
    'Equipped',
  ];
  const switches = ['mobsCleared', 'hasStarterKit', 'hasKey', 'gateOpen', 'bossDown'];
  const start = async (step) => {
    const stage = `id: a\nsteps:\n  - { text: Learn, ${step} }\n  - { text: Leave, anyOf: [never] }`;
    return (
      await playthrough(scratchProject({ ...GAME, 'assets/data/tutorial/1.yaml': stage }))
    ).startStage();
  };

  test.each([
    ...latches.map((name) => [`{ latch: ${name} }`, (play) => play.latch(name)]),
    ...switches.map((name) => [name, (play) => play.setFacts({ [name]: true })]),
    [
      '{ fact: gold, min: 5 }',
      (play) => play.setFacts({ gold: 4 }).expectCoach('Learn').setFacts({ gold: 5 }),
    ],
    ['{ fact: chestsOpened, min: 1 }', (play) => play.setFacts({ chestsOpened: 1 })],
    [
      '{ hasItem: dagger }',
      (play) =>
        play
          .setFacts({ hasItem: ['bow'] })
          .expectCoach('Learn')
          .setFacts({ hasItem: ['dagger'] }),
    ],
  ])('%s ends its step, and `never` holds the last', async (condition, act) => {
    const play = await start(`anyOf: [${condition}]`);
    act(play.expectCoach('Learn')).expectCoach('Leave').completeStage();
    expect(play.lore.tutorial.done).toBe(true);
  });

  test.each(['inRunInventory', 'weakpointArmor', 'shieldEnabled'])(
    '`when: %s` parks a step until it holds',
    async (toggle) => {
      const play = await start(`when: ${toggle}, anyOf: [{ latch: Done }]`);
      play
        .expectCoach('Leave')
        .setFacts({ [toggle]: true })
        .startStage('a')
        .expectCoach('Learn');
    },
  );

  test('`when: always` never does', async () => {
    (await start('when: always, anyOf: [{ latch: Done }]')).expectCoach('Learn');
  });
});
