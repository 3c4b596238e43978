import type { Objective, ObjectiveStep } from '@waylore/runtime';
import { z } from 'zod';
import type { Recorder } from '../../references/references.ts';
import { type Data, validate } from '../../yaml/index.ts';
import { conditionAt, isNever } from '../conditions/conditions.ts';
import { condition } from '../conditions/schema.ts';
import { compileOutcomes } from '../encounters/outcomes.ts';
import { outcomes } from '../encounters/schema.ts';
import { compileContentId, compileText, contentId, identity } from '../fields.ts';
import { Ids } from '../ids.ts';
import { type Draft, draftsOf, type Scope, unlessFaulty } from '../scope.ts';
import { goalSchema } from '../tutorial/schema.ts';
import { compileGoal } from '../tutorial/stages.ts';

const step = goalSchema.extend({
  ...identity,
  outcomes: outcomes.describe('Run once, when the step is done.'),
});

export const objectiveSchema = z.strictObject({
  $schema: z.string().optional(),
  ...identity,
  contentId: contentId.describe(
    "The article that gives the title. The section with a step's ID gives its words.",
  ),
  when: condition.optional(),
  steps: z.array(step).min(1),
  failWhen: condition.optional(),
});

type AuthoredObjective = z.output<typeof objectiveSchema>;

interface AuthoredObjectives {
  readonly ids: Ids;
  readonly drafts: readonly Draft<AuthoredObjective>[];
}

export function readObjectives(definitions: readonly Data[], recorder?: Recorder): AuthoredObjectives {
  const ids = new Ids('objective', recorder);
  return { ids, drafts: draftsOf(definitions, (data) => validate(objectiveSchema, data), ids) };
}

function compileObjective(objective: AuthoredObjective, data: Data, scope: Scope): Objective {
  const { articles } = scope;
  const shown = compileContentId(data, scope) ?? '';
  const article = articles.named(shown);
  const ids = new Ids('objectiveStep', scope.recorder, { id: objective.id });
  const steps = objective.steps.map((authored, index): ObjectiveStep => {
    const { id, previousIds } = authored;
    const at = data.at('steps', index);
    ids.declare(id, at);
    const text = compileText(at, 'text', scope);
    const hasSection = article && (text === undefined || articles.hasSection(article, id));
    const section = hasSection ? articles.section(article, id, at.at('id')) : undefined;
    const stepContent = compileContentId(at, scope) ?? section;
    const goal = compileGoal(authored, at, scope);
    if (isNever(goal.until) && !goal.when && index < objective.steps.length - 1) {
      at.warn(
        'endless-step',
        'This step never ends, so the next is never shown.',
        'Give it an "anyOf" that can hold.',
      );
    }
    return {
      id,
      previousIds,
      text: text ?? articles.label(section ?? ''),
      contentId: stepContent,
      ...goal,
      outcomes: compileOutcomes(authored.outcomes, at.at('outcomes'), scope, stepContent ?? shown),
    };
  });
  return {
    id: objective.id,
    previousIds: objective.previousIds,
    contentId: shown,
    when: conditionAt(objective, 'when', data, scope),
    failWhen: conditionAt(objective, 'failWhen', data, scope),
    steps,
  };
}

export function compileObjectives({ drafts }: AuthoredObjectives, scope: Scope): Objective[] {
  return drafts.flatMap(({ value, data, isFaulty }) => {
    const objective = unlessFaulty(data, () => compileObjective(value, data, scope));
    return objective && !isFaulty ? objective : [];
  });
}
