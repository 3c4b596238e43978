import { z } from 'zod';
import { condition } from '../conditions/schema.ts';
import { contentId } from '../fields.ts';

export const unlockSchema = z.strictObject({
  contentId: z
    .union([contentId, z.array(contentId).min(1)])
    .describe('The articles or sections to withhold.'),
  when: condition.optional(),
});
