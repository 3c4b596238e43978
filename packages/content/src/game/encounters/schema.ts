import { z } from 'zod';
import { condition } from '../conditions/schema.ts';
import { command, contentId, identity, name, scalar, text, textKey, uiHighlights } from '../fields.ts';

const entryFields = {
  category: name
    .optional()
    .describe('Tutorial, Discovery, Decision, Objective, Warning, or one of your own.'),
  tags: z.array(name).optional(),
};

const OWN_OUTCOMES = [
  z.strictObject({
    type: z.literal('journal/add'),
    contentId: contentId.optional(),
    sourceEventId: name.optional(),
    ...entryFields,
  }),
  z.strictObject({ type: z.literal('event/setFlag'), flag: name, value: scalar.optional() }),
  z.strictObject({
    type: z.literal('event/addFlag'),
    flag: name,
    by: z.number().optional().describe('The default is 1.'),
  }),
  z.strictObject({ type: z.literal('event/clearFlag'), flag: name }),
  z.strictObject({
    type: z.literal(['event/open', 'encounter/open']),
    id: name.optional(),
    eventId: name.optional(),
    encounterId: name.optional(),
  }),
] as const;

/** The outcomes that the runtime carries out itself. Any other type is a command. */
export const OWN_OUTCOME_TYPES: readonly string[] = OWN_OUTCOMES.flatMap(({ shape }) => [
  ...shape.type.values,
]);

const commandType = name.refine((type) => !OWN_OUTCOME_TYPES.includes(type), {
  abort: true,
  message: 'this type needs more keys, so write it as a mapping',
});
const outcome = z.union([...OWN_OUTCOMES, z.looseObject({ type: commandType }), commandType]);
export const outcomes = z.array(outcome).optional();

const branch = z.strictObject({
  node: name,
  when: condition.optional(),
  chance: z.number().min(0).max(1).optional().describe('From 0 to 1.'),
  roll: z
    .strictObject({
      die: z.int().min(2).describe('The number of its sides.'),
      plus: z.union([z.number(), name]).optional().describe('A number, or the name of a fact.'),
      min: z.number().describe('The least total that succeeds.'),
    })
    .optional(),
});

/** A node, or branches of which the first that holds is taken. */
const next = z.union([name, z.array(z.union([branch, name])).min(1)]);

const choice = z.strictObject({
  ...identity,
  label: text,
  labelKey: textKey,
  requires: condition.optional(),
  reason: text.describe('Shown while "requires" fails.'),
  reasonKey: textKey,
  hideUnmet: z.boolean().optional().describe('Leave the choice out while "requires" fails.'),
  consequenceVisibility: z.enum(['exact', 'hinted', 'hidden', 'knowledgeBased']).optional(),
  consequenceText: text.describe('The exact consequence.'),
  consequenceKey: textKey,
  consequenceTextKey: textKey,
  hintText: text.describe('A hint of the consequence.'),
  hintKey: textKey,
  hintTextKey: textKey,
  exactWhen: condition.optional(),
  command: command.optional(),
  once: z.boolean().optional().describe('Offered until it is chosen. The default is true for a topic.'),
  outcomes,
  next: next.optional().describe('The node to go to. Without it, the choice ends the encounter.'),
  close: z.boolean().optional(),
});

const choices = z.array(z.union([choice, name])).optional();

const node = z.strictObject({
  previousIds: identity.previousIds,
  contentId: contentId.optional(),
  outcomes: outcomes.describe('Run each time that the node is entered.'),
  topics: choices.describe('Choices whose ID, label and answer are a section of the script.'),
  choices,
  next: next.optional().describe('Where its "continue" choice leads.'),
});

const trigger = z.strictObject({
  type: name.describe('The name that the game passes to lore.trigger().'),
  with: z.record(z.string(), scalar).optional().describe('Fields that the payload must have.'),
  weight: z.number().positive().optional().describe('A call opens one of the encounters that have a weight.'),
  once: z.boolean().optional().describe('Never again once it has been seen.'),
  exclusive: z.boolean().optional().describe('Takes the trigger call alone.'),
  minStrength: z.number().optional(),
  maxStrength: z.number().optional(),
  maxCount: z.int().positive().optional(),
  cooldownTicks: z.number().nonnegative().optional(),
  when: condition.optional(),
});

const timeMode = z.enum(['pause', 'keep', 'setSpeed']);
const level = z.enum(['blocking', 'notice', 'silent']).optional();

const presentation = z.strictObject({
  surface: z.enum(['encounter', 'journal', 'silent']).optional(),
  level,
  mode: z.enum(['article', 'dialog']).optional(),
  time: z
    .union([
      z.strictObject({ mode: timeMode.optional(), speed: z.number().nonnegative().optional() }),
      timeMode,
    ])
    .optional(),
  uiHighlights,
  dismissible: z.boolean().optional().describe('False demands a choice.'),
});

export const encounterSchema = z.strictObject({
  $schema: z.string().optional(),
  ...identity,
  contentId: contentId.optional(),
  priority: z.number().optional().describe('Higher opens first. The default is 0.'),
  trigger: z.union([trigger, name]).optional().describe('Without one, it opens only by its ID.'),
  presentation: presentation.optional(),
  level: level.describe('Short for presentation.level.'),
  journal: z
    .union([z.strictObject({ addOnClose: z.boolean().optional(), ...entryFields }), z.boolean()])
    .optional()
    .describe('False writes no entry, even for a notice.'),
  pick: z
    .enum(['shuffle'])
    .optional()
    .describe('Shows one section of its script, and repeats none until all were shown.'),
  choices,
  nodes: z.record(z.string(), node).optional(),
  startNode: next.optional().describe('The default is the first node.'),
  outcomes: outcomes.describe('Run when the encounter ends, however it ends.'),
});

export type AuthoredEncounter = z.output<typeof encounterSchema>;
export type AuthoredChoice = z.output<typeof choice>;
export type AuthoredNode = z.output<typeof node>;
export type AuthoredNext = z.output<typeof next>;
export type AuthoredOutcome = z.output<typeof outcome>;
export type OwnOutcome = z.output<(typeof OWN_OUTCOMES)[number]>;
