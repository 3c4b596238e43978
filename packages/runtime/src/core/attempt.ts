export function isPromise<Value>(value: Value | PromiseLike<Value>): value is PromiseLike<Value> {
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

/** Work that yields each piece that may be asynchronous, and is given its result or thrown its failure. */
export type Steps<Result> = Generator<() => unknown, Result, unknown>;

/** Runs steps as `await` would, but without waiting for those that give no promise. */
export function runSteps(steps: Steps<void>, step = steps.next()): void {
  if (step.done) return;
  attempt(
    step.value,
    (value) => runSteps(steps, steps.next(value)),
    (cause) => runSteps(steps, steps.throw(cause)),
  );
}
