export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A record's value, and never what every object inherits. */
export function own<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  key: string,
): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A deep copy that holds only what JSON can. */
export function copy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function same(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left)) {
    return (
      Array.isArray(right) &&
      left.length === right.length &&
      left.every((item, index) => same(item, right[index]))
    );
  }
  if (!isRecord(left) || !isRecord(right)) return false;
  let surplus = 0;
  for (const key in left) {
    if (left[key] !== right[key] && !same(left[key], right[key])) return false;
    surplus++;
  }
  for (const _ in right) surplus--;
  return surplus === 0;
}
