import type { Parts } from './parts.ts';

/** The parts of this package that have loaded. */
export const loaded: Partial<Parts> = {};

const loading: { [Name in keyof Parts]?: Promise<unknown> } = {};

/** Loads a part once. A failure is forgotten, so that asking again retries. */
export function load<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  loading[name] ??= import('./parts.ts')
    .then((parts) => parts.fetchPart(name))
    .catch((error) => {
      loading[name] = undefined;
      throw error;
    });
  return loading[name] as Promise<Parts[Name]>;
}

/** Uses a part at once if it has loaded, and else when it has, in the order of the calls. */
export function use<Name extends keyof Parts>(
  name: Name,
  action: (part: Parts[Name]) => void,
): Promise<void> | undefined {
  const part = loaded[name];
  return part ? void action(part as Parts[Name]) : load(name).then(action, console.warn);
}

/** Fetches what the player may ask for at any moment. A failure here is met again, and shown, on use. */
export function preload(): void {
  Promise.allSettled((['gamepad', 'guide', 'standIns', 'rich', 'dock'] as const).map(load));
}
