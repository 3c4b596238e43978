import { z } from 'zod';
import { condition } from '../conditions/schema.ts';
import { command, contentId, identity, name, scalar, text, textKey, uiHighlights } from '../fields.ts';

const line = { id: name.optional(), text, textKey, contentId: contentId.optional() };

/** What the steps of a stage and of an objective have in common. */
export const goalSchema = z.strictObject({
  ...line,
  when: condition.optional(),
  anyOf: z
    .array(condition)
    .optional()
    .describe('The step is done once one of these holds. Without it, never.'),
  uiHighlights,
});

const stepSchema = goalSchema.extend({
  instead: z
    .array(z.strictObject({ when: condition, text, textKey }))
    .optional()
    .describe('Other words for the step. The first whose condition holds is shown.'),
  mustHold: z.boolean().optional().describe('The step comes back whenever none of its "anyOf" holds.'),
});

const hint = z.strictObject({ ...line, when: condition });

const grant = z.strictObject({
  id: name.describe('Unique in the tutorial. The game gets it as the grantId of the command.'),
  command,
});

export const stageSchema = z.strictObject({
  $schema: z.string().optional(),
  ...identity,
  title: text,
  titleKey: textKey,
  lobby: z
    .strictObject({ steps: z.array(stepSchema).min(1) })
    .optional()
    .describe('Played before the stage can start.'),
  steps: z.array(stepSchema).optional(),
  hints: z.array(hint).optional().describe('Each shows once, as a notice.'),
  systems: z.record(z.string(), scalar).optional().describe('Switches that the game reads.'),
  canExtract: condition.optional(),
  grants: z.array(grant).optional().describe('Sent to the game when the stage is cleared.'),
  layout: z.unknown().optional().describe("The game's own data, checked by the config's layout schema."),
});

export type AuthoredStage = z.output<typeof stageSchema>;
export type AuthoredGoal = z.output<typeof goalSchema>;
export type AuthoredStep = z.output<typeof stepSchema>;
export type AuthoredHint = z.output<typeof hint>;
