import type { Unlock } from '@waylore/runtime';
import { z } from 'zod';
import { type Data, validate } from '../../yaml/index.ts';
import { conditionAt, NEVER } from '../conditions/conditions.ts';
import { condition } from '../conditions/schema.ts';
import { contentId } from '../fields.ts';
import { type Scope, unlessFaulty } from '../scope.ts';

export const unlockSchema = z.strictObject({
  contentId: z
    .union([contentId, z.array(contentId).min(1)])
    .describe('The articles or sections to withhold.'),
  when: condition.optional(),
});

/** An unlock whose condition is faulty stays shut: a mistake must not show what it was to withhold. */
export function compileUnlocks(definitions: readonly Data[], scope: Scope): Unlock[] {
  const targets = new Set<string>();
  return definitions.flatMap((definition) => {
    const valid = validate(unlockSchema, definition);
    const data = valid?.data ?? definition;
    const when = (valid && unlessFaulty(data, () => conditionAt(valid.value, 'when', data, scope))) ?? NEVER;
    const named = data.at('contentId');
    const references = [named, ...named.items].filter(({ value }) => typeof value === 'string');
    return references.flatMap(
      (reference) =>
        unlessFaulty(reference, () => {
          const target = scope.articles.resolve(String(reference.value).trim(), reference);
          if (scope.articles.scriptOf(target)) {
            const hint = 'Give the topic or the trigger that leads to it a condition.';
            reference.error(
              'misused-script',
              `"${target}" is of a script, which has nothing to unlock.`,
              hint,
            );
          } else if (targets.has(target)) {
            const message = `"${target}" already has an unlock.`;
            reference.error('duplicate-definition', message, 'Join the two conditions with "any".');
          }
          targets.add(target);
          return { target, when };
        }) ?? [],
    );
  });
}
