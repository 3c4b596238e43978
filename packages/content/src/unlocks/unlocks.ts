import type { Unlock } from '@waylore/runtime';
import { conditionAt, NEVER } from '../conditions/conditions.ts';
import { type Data, validate } from '../data/index.ts';
import { type Scope, unlessFaulty } from '../structure/scope.ts';
import { unlockSchema } from './schema.ts';

/** An unlock whose condition is faulty stays shut: a mistake must not show what it was to withhold. */
export function compileUnlocks(definitions: readonly Data[], scope: Scope): Unlock[] {
  const targets = new Set<string>();
  return definitions.flatMap((definition) => {
    const valid = validate(unlockSchema, definition);
    if (!valid) return [];
    const { value, data } = valid;
    const when = unlessFaulty(data, () => conditionAt(value, 'when', data, scope)) ?? NEVER;
    const references = Array.isArray(value.contentId) ? data.at('contentId').items : [data.at('contentId')];
    return references.flatMap(
      (reference) =>
        unlessFaulty(reference, () => {
          const target = scope.articles.resolve(String(reference.value).trim(), reference);
          if (targets.has(target)) {
            reference.error(
              'duplicate-definition',
              `"${target}" already has an unlock.`,
              'Join the two conditions with "any".',
            );
          }
          targets.add(target);
          return { target, when };
        }) ?? [],
    );
  });
}
