/** Loads a part of this package once. A failure is forgotten, so that asking again retries. */
export interface Lazy<Part> {
  (): Promise<Part>;
  /** Defined once it has loaded. */
  loaded?: Part;
}

export function lazy<Part>(load: () => Promise<Part>): Lazy<Part> {
  let loading: Promise<Part> | undefined;
  const get: Lazy<Part> = () => {
    loading ??= load().then(
      (part) => {
        get.loaded = part;
        return part;
      },
      (error) => {
        loading = undefined;
        throw error;
      },
    );
    return loading;
  };
  return get;
}

/** Uses a part at once if it has loaded, and else when it has, in the order of the calls. */
export function use<Part>(part: Lazy<Part>, action: (part: Part) => void): Promise<void> | undefined {
  return part.loaded ? void action(part.loaded) : part().then(action, console.warn);
}

export const loadGuide = lazy(() => import('../help-mode/guide.ts'));
export const loadRich = lazy(() => import('../prose/rich.ts'));
export const loadDock = lazy(
  async () => (await Promise.all([import('../wiki-panel/dock.ts'), loadRich()]))[0],
);

/** Fetches what the player may ask for at any moment. A failure here is met again, and shown, on use. */
export function preload(): void {
  Promise.allSettled([import('../input/gamepad.ts'), loadGuide(), loadDock()]);
}
