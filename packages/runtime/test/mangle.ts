import * as fc from 'fast-check';

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
}

/** Copies of a JSON value with one part removed, or replaced by any other JSON. */
export function mangled(original) {
  const paths = pathsIn(JSON.parse(JSON.stringify(original)), ['root']);
  const awkward = fc.constantFrom(undefined, null, '__proto__', 'constructor', '', 0, -1, 1e308, [], {});
  return fc
    .tuple(fc.constantFrom(...paths), fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 })))
    .map(([path, replacement]) => {
      const holder = JSON.parse(JSON.stringify({ root: original }));
      path.slice(0, -1).reduce((value, key) => value[key], holder)[path.at(-1)] = replacement;
      return JSON.parse(JSON.stringify(holder)).root;
    });
}
