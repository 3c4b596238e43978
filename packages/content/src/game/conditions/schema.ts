import type { Comparison, Scalar } from '@waylore/runtime';
import { z } from 'zod';
import { name, scalar } from '../fields.ts';

export interface AuthoredTest extends Comparison {
  readonly param?: Scalar;
}

export interface AuthoredMapping extends AuthoredTest {
  readonly fact?: string;
  readonly flag?: string;
  readonly seen?: string;
  readonly chose?: string;
  readonly objective?: string;
  readonly latch?: string;
  readonly all?: readonly AuthoredCondition[];
  readonly any?: readonly AuthoredCondition[];
  readonly not?: AuthoredCondition;
}

export type AuthoredCondition = AuthoredMapping | readonly AuthoredCondition[] | boolean | string;

const test = {
  param: scalar.optional().describe('Passed to the game with the name of the fact.'),
  is: scalar.optional().describe('The value must equal this.'),
  min: z.number().optional().describe('The value must be at least this.'),
  max: z.number().optional().describe('The value must be at most this.'),
};

export const TEST_KEYS = Object.keys(test);

/** What stands under a key that is the name of a fact. */
export const shorthandSchema = z.union([z.strictObject(test), ...scalar.options]);

export const condition: z.ZodType<AuthoredCondition> = z
  .lazy(() =>
    z.union([
      z
        .object({
          fact: name.optional().describe('A value that the game gives.'),
          flag: name.optional().describe('A value that an outcome or the game has set.'),
          seen: name.optional().describe('The ID of an encounter that has been seen.'),
          chose: name.optional().describe('A choice or a topic that has been made, as encounter/choice.'),
          objective: name
            .optional()
            .describe('The ID of an objective, with "is": hidden, active, done or failed.'),
          latch: name.optional().describe('Something that the player has done in this stage.'),
          all: z.array(condition).optional(),
          any: z.array(condition).optional(),
          not: condition.optional(),
          ...test,
        })
        .loose(),
      z.array(condition),
      z.boolean(),
      name,
    ]),
  )
  .meta({ id: 'condition' });
