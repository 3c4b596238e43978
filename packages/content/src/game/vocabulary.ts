import { remembered } from '../maps.ts';
import type { Vocabulary } from '../project/project.ts';
import type { Spot } from './spot.ts';
import { suggest } from './suggestions.ts';

const NOUNS: Record<keyof Vocabulary, string> = {
  triggers: 'trigger',
  facts: 'fact',
  commands: 'command',
  uiTargets: 'UI target',
  flags: 'flag',
};
const sets = new WeakMap<readonly string[], ReadonlySet<string>>();

function setOf(names: readonly string[]): ReadonlySet<string> {
  return remembered(sets, names, () => new Set(names));
}

export function isDeclared(vocabulary: Vocabulary, kind: keyof Vocabulary, name: string): boolean {
  const names = vocabulary[kind];
  return names !== undefined && setOf(names).has(name);
}

/** Reports a name that is not in its kind's list, where the config has one. */
export function checkName(vocabulary: Vocabulary, kind: keyof Vocabulary, name: string, spot: Spot): void {
  const names = vocabulary[kind];
  if (!names || setOf(names).has(name)) return;
  const hint = suggest(name, setOf(names)) ?? `Add it to "${kind}" in the config.`;
  spot.error('undeclared-name', `The ${NOUNS[kind]} "${name}" is not declared.`, hint);
}
