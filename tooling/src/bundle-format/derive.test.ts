import { expect, test } from 'vitest';
import { jsonSchemaOf, readFormat, shapesOf } from './derive.ts';

test("the runtime's check and the JSON Schema say what the types say (-u writes them)", async () => {
  const format = readFormat();
  await expect(shapesOf(format)).toMatchFileSnapshot('../../../packages/runtime/src/bundle/shapes.ts');
  await expect(jsonSchemaOf(format)).toMatchFileSnapshot(
    '../../../packages/content/src/bundle/bundle.schema.json',
  );
}, 60_000);
