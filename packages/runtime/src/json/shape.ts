import { isRecord } from './json.ts';

/** Checks a JSON value. It gives the path to the first wrong part (`''` for the value itself), or nothing. */
export type Shape = (value: unknown) => string | undefined;

// @__NO_SIDE_EFFECTS__
export function satisfying(test: (value: unknown) => boolean): Shape {
  return (value) => (test(value) ? undefined : '');
}

export const string: Shape = satisfying((value) => typeof value === 'string');
export const number: Shape = satisfying(Number.isFinite);
export const boolean: Shape = satisfying((value) => typeof value === 'boolean');

// @__NO_SIDE_EFFECTS__
export function exactly(wanted: unknown): Shape {
  return satisfying((value) => value === wanted);
}

// @__NO_SIDE_EFFECTS__
export function optional(shape: Shape): Shape {
  return (value) => (value === undefined ? undefined : shape(value));
}

// @__NO_SIDE_EFFECTS__
export function either(...shapes: readonly Shape[]): Shape {
  return satisfying((value) => shapes.some((shape) => shape(value) === undefined));
}

function firstWrong<Key extends string | number>(
  holder: Readonly<Record<Key, unknown>>,
  keys: Iterable<Key>,
  shapeAt: (key: Key) => Shape | undefined,
): string | undefined {
  for (const key of keys) {
    const path = shapeAt(key)?.(holder[key]);
    if (path !== undefined) return `.${key}${path}`;
  }
  return undefined;
}

/** A list of `item`, after the `first` few that it must begin with. */
// @__NO_SIDE_EFFECTS__
export function list(item: Shape, ...first: readonly Shape[]): Shape {
  return (value) =>
    Array.isArray(value) && value.length >= first.length
      ? firstWrong(value, value.keys(), (index) => first[index] ?? item)
      : '';
}

// @__NO_SIDE_EFFECTS__
export function record(item: Shape): Shape {
  return (value) => (isRecord(value) ? firstWrong(value, Object.keys(value), () => item) : '');
}

/** Fields that are not listed may hold anything. */
// @__NO_SIDE_EFFECTS__
export function object(fields: Readonly<Record<string, Shape>>): Shape {
  const keys = Object.keys(fields);
  return (value) => (isRecord(value) ? firstWrong(value, keys, (key) => fields[key]) : '');
}

export const strings: Shape = list(string);
export const scalar: Shape = either(string, number, boolean);

/** Throws unless `value` has the shape. */
export function expectShape(value: unknown, shape: Shape): void {
  const path = shape(value);
  if (path !== undefined) throw new TypeError(`${path.slice(1) || 'its top level'} is missing or malformed`);
}
