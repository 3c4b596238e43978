import { join } from 'node:path';
import { createGenerator } from 'ts-json-schema-generator';
import { REPO } from '../repo.ts';

/** As much of JSON Schema as the format's types give rise to. */
interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly minimum?: number;
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema | readonly Schema[];
  readonly additionalItems?: Schema;
  readonly properties?: Schemas;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | false;
  /** From the tag `@unchecked`: the runtime's check leaves the field out, which keeps a game's start small. */
  readonly unchecked?: true;
}

type Schemas = Readonly<Record<string, Schema>>;

/** Each kind of file in a bundle, and the named types that they are made of. */
export interface Format {
  readonly files: Schemas;
  readonly definitions: Schemas;
}

export function readFormat(): Format {
  const path = join(REPO, 'packages/runtime/src/bundle/format.ts').replaceAll('\\', '/');
  const options = { path, skipTypeCheck: true, topRef: false, sortProps: false, extraTags: ['unchecked'] };
  const { properties, definitions } = createGenerator(options).createSchema('BundleFiles');
  return { files: properties as Schemas, definitions: definitions as Schemas };
}

/** The text of `bundle.schema.json`, with a definition on each line so that changes merge. */
export function jsonSchemaOf({ files, definitions }: Format): string {
  const json = (schema: unknown): string =>
    JSON.stringify(schema, (key, value) => (key === 'unchecked' ? undefined : value));
  const lines = Object.entries({ ...files, ...definitions }).map(([name, each]) => `"${name}":${json(each)}`);
  return `{"title":"A file of a Waylore bundle","$schema":"http://json-schema.org/draft-07/schema#",
"anyOf":${json(Object.keys(files).map((name) => ({ $ref: `#/definitions/${name}` })))},
"definitions":{
${lines.join(',\n')}
}}
`;
}

/** Comparing cannot throw, so an optional switch, scalar or unbounded number needs no check in a game. */
function isOnlyCompared({ type, minimum, $ref }: Schema): boolean {
  return (
    type === 'boolean' || $ref === '#/definitions/Scalar' || (type === 'number' && minimum === undefined)
  );
}

/** The source of `shapes.ts`: the same schemas, as calls of the runtime's own small checks. */
export function shapesOf({ files, definitions }: Format): string {
  const declarations: string[] = [];
  const declared = new Map<string, string>();
  const used = new Set<string>();

  function call(check: string, ...parts: readonly string[]): string {
    used.add(check);
    return parts.length > 0 ? `${check}(${parts.join(', ')})` : check;
  }

  function named(name: string): string {
    if (!declared.has(name)) {
      // A type that holds itself is reached through a function, since it is not yet declared.
      declared.set(name, `(value) => ${name}(value)`);
      const code = shape(definitions[name] ?? {});
      if (!used.has(code)) declarations.push(`const ${name}: Shape = ${code};`);
      declared.set(name, used.has(code) ? code : name);
    }
    return declared.get(name) ?? name;
  }

  function fields({ properties = {}, required = [] }: Schema): string {
    const checks = Object.entries(properties).flatMap(([key, field]) => {
      if (field.unchecked) return [];
      if (required.includes(key)) return `${key}: ${shape(field)}`;
      return isOnlyCompared(field) ? [] : `${key}: ${call('optional', shape(field))}`;
    });
    return `{ ${checks.join(', ')} }`;
  }

  function shape(schema: Schema): string {
    const { $ref, anyOf, type, items, additionalItems, additionalProperties } = schema;
    if ($ref) return named($ref.replace('#/definitions/', ''));
    if (anyOf) return call('either', ...anyOf.map(shape));
    if ('const' in schema) return call('exactly', JSON.stringify(schema.const));
    if (Array.isArray(items) && additionalItems)
      return call('list', ...[additionalItems, ...items].map(shape));
    if (items && !Array.isArray(items)) {
      const item = shape(items as Schema);
      return item === 'string' ? call('strings') : call('list', item);
    }
    if (schema.properties) return call('object', fields(schema));
    if (additionalProperties) return call('record', shape(additionalProperties));
    if (type === 'integer') return call('number');
    if (type === 'string' || type === 'number' || type === 'boolean') return call(type);
    if (Array.isArray(type)) {
      const types = type.map((each) => shape({ type: each }));
      return types.length === 3 ? call('scalar') : call('either', ...types);
    }
    throw new Error(`The runtime has no check for ${JSON.stringify(schema)}. Tag the field @unchecked.`);
  }

  const table = Object.entries(files).map(
    ([name, schema]) => `export const ${name.toUpperCase()}_FILE: Shape = ${shape(schema)};`,
  );
  return `// Made from \`BundleFiles\` in format.ts by \`vitest run tooling/src/bundle-format -u\`. Changes here are lost.
import { type Shape, ${[...used].sort().join(', ')} } from '../json/shape.ts';

${declarations.join('\n')}

${table.join('\n')}
`;
}
