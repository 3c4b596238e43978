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

/** What draws an article's body, wherever it shows. */
export const loadReader = lazy(() => import('../prose/reader.ts'));
