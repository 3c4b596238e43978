import type { Config } from './schema.ts';

/** Gives the default export of `waylore.config.ts` its type. */
export function defineConfig(config: Config): Config {
  return config;
}
