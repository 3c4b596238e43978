import type { Unlock } from '@waylore/runtime';
import { conditionAt, NEVER } from '../conditions/conditions.ts';
import { type Data, validate } from '../data/index.ts';
import { Ids } from '../structure/ids.ts';
import { type Scope, unlessFaulty } from '../structure/scope.ts';
import { unlockSchema } from './schema.ts';

/** An unlock whose condition is faulty stays shut: a mistake must not show what it was to withhold. */
export function compileUnlocks(definitions: readonly Data[], scope: Scope): Unlock[] {
  const targets = new Ids('unlocked content');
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
          targets.declare(target, reference, reference);
          return { target, when };
        }) ?? [],
    );
  });
}
