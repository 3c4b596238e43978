function isPromise<Value>(value: Value | PromiseLike<Value>): value is PromiseLike<Value> {
  return typeof (value as PromiseLike<Value> | undefined)?.then === 'function';
}

/** Runs work that may or may not be asynchronous, and goes on at once when it is not. */
export function attempt<Value>(
  work: () => Value | PromiseLike<Value>,
  succeed: (value: Value) => void,
  fail: (cause: unknown) => void,
): void {
  let result: Value | PromiseLike<Value>;
  try {
    result = work();
  } catch (cause) {
    fail(cause);
    return;
  }
  if (isPromise(result)) result.then(succeed, fail);
  else succeed(result);
}
