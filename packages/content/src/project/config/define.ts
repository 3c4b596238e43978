import type { Config } from './schema.ts';
import type { Narration } from './world.ts';

// What a config imports. The package's entry exports it, so nothing here may load zod.

/** Gives the default export of `waylore.config.ts` its type. */
export function defineConfig(config: Config): Config {
  return config;
}

/** Refers to a section of an encounter's file, from a state machine that is written in TypeScript. */
export function narration(encounter: string, key: string): Narration {
  const call: { stack?: string } = {};
  Error.captureStackTrace(call, narration);
  return { kind: 'narration', encounter, key, stack: call.stack };
}
