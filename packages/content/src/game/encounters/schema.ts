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
  outcomes: z.array(outcome).optional(),
  next: name.optional().describe('The node to go to. Without it, the choice ends the encounter.'),
  close: z.boolean().optional(),
});

const node = z.strictObject({
  previousIds: identity.previousIds,
  contentId: contentId.optional(),
  choices: z.array(choice).optional(),
});

const trigger = z.strictObject({
  type: name.describe('The name that the game passes to lore.trigger().'),
  once: z.boolean().optional().describe('Never again once it has been seen.'),
  exclusive: z.boolean().optional().describe('Takes the trigger call alone.'),
  minStrength: z.number().optional(),
  maxStrength: z.number().optional(),
  maxCount: z.int().positive().optional(),
  cooldownTicks: z.number().nonnegative().optional(),
  when: condition.optional(),
});

const timeMode = z.enum(['pause', 'keep', 'setSpeed']);

const presentation = z.strictObject({
  surface: z.enum(['encounter', 'journal', 'silent']).optional(),
  level: z.enum(['blocking', 'notice', 'silent']).optional(),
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
  journal: z.strictObject({ addOnClose: z.boolean().optional(), ...entryFields }).optional(),
  choices: z.array(choice).optional(),
  nodes: z.record(z.string(), node).optional(),
  startNode: name.optional().describe('The default is the first node.'),
  outcomes: z.array(outcome).optional().describe('Run when the encounter ends, however it ends.'),
});

export type AuthoredEncounter = z.output<typeof encounterSchema>;
export type AuthoredChoice = z.output<typeof choice>;
export type AuthoredOutcome = z.output<typeof outcome>;
export type OwnOutcome = z.output<(typeof OWN_OUTCOMES)[number]>;
