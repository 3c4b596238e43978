/** Loads a part of this package once. A failure is forgotten, so that asking again retries. */
export function lazy<Part>(load: () => Promise<Part>): () => Promise<Part> {
  let loading: Promise<Part> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

export const loadDock = lazy(() => import('../wiki-panel/dock.ts'));
export const loadGamepad = lazy(() => import('../input/gamepad.ts'));

/** With the gamepad's code, so that no choice shows before a gamepad can make it. */
export const loadScene = lazy(() =>
  Promise.all([import('../encounter-panel/scene.ts'), loadGamepad()]).then(([scene]) => scene),
);

/** Fetches what the player may ask for at any moment. A failure here is met again, and shown, on use. */
export function preload(): void {
  Promise.allSettled([loadScene(), loadDock()]);
}
