import { z } from 'zod';

export const name = z.string().trim().min(1);
export const scalar = z.union([z.string(), z.number(), z.boolean()]);

export const identity = {
  id: name.describe('Saves hold this ID. To change it, list the old one in previousIds.'),
  previousIds: z.array(name).optional().describe('Former IDs, which keep old saves working.'),
};

export const contentId = name.describe('An article ID, or article#section for a heading marked {#section}.');
export const text = z.string().min(1).optional();
export const textKey = name.optional().describe('A key of the string files.');

export const command = z
  .union([z.looseObject({ type: name }), name])
  .describe('Sent to the game as it is written. A bare name is short for { type: name }.');

export const uiHighlights = z
  .array(
    z.union([
      z.strictObject({
        target: name,
        color: name.optional(),
        thickness: z.number().positive().optional(),
        pulse: z.boolean().optional(),
      }),
      name,
    ]),
  )
  .optional()
  .describe('The UI targets to draw a ring around.');
