import { z } from 'zod';
import { encounterSchema } from '../game/encounters/schema.ts';
import { scalar } from '../game/fields.ts';
import { renamesSchema } from '../game/ledger/renames.ts';
import { objectiveSchema } from '../game/objectives/objectives.ts';
import { stageSchema } from '../game/tutorial/schema.ts';
import { unlockSchema } from '../game/unlocks/unlocks.ts';
import type { Project } from '../project/project.ts';
import bundleSchema from './bundle.schema.json' with { type: 'json' };

const strings: z.ZodType = z.record(
  z.string(),
  z.lazy(() => z.union([scalar, z.null(), strings])),
);

function oneOrMany(definition: z.ZodType, id: string): z.ZodType {
  const named = definition.meta({ id });
  return z.union([named, z.array(named)]);
}

/** Draft 7 is what editors' YAML support reads best. A check that only code can make is left out. */
function toJsonSchema(schema: z.ZodType, title: string): object {
  return { title, ...z.toJSONSchema(schema, { target: 'draft-7', io: 'input', unrepresentable: 'any' }) };
}

export function buildSchemas({ layout }: Project): Map<string, object> {
  const stage = layout ? stageSchema.extend({ layout }) : stageSchema;
  return new Map([
    ['encounters.schema.json', toJsonSchema(oneOrMany(encounterSchema, 'encounter'), 'Waylore encounters')],
    ['objectives.schema.json', toJsonSchema(oneOrMany(objectiveSchema, 'objective'), 'Waylore objectives')],
    ['stages.schema.json', toJsonSchema(oneOrMany(stage, 'stage'), 'Waylore tutorial stages')],
    ['unlocks.schema.json', toJsonSchema(oneOrMany(unlockSchema, 'unlock'), 'Waylore unlocks')],
    ['renames.schema.json', toJsonSchema(renamesSchema, 'Waylore renames')],
    ['strings.schema.json', toJsonSchema(strings, 'Waylore strings')],
    ['bundle.schema.json', bundleSchema],
  ]);
}
