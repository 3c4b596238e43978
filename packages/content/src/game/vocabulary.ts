import type { Reporter } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggest.ts';
import { attempt } from '../files/files.ts';
import { remembered } from '../maps.ts';
import type { Project, Vocabulary } from '../project/project.ts';
import type { Recorder } from '../references/references.ts';
import type { Data } from '../yaml/data.ts';
import { record } from './ids.ts';

/** The kind of name that each of the config's lists holds. */
export const VOCABULARY_KINDS = {
  triggers: 'trigger',
  facts: 'fact',
  commands: 'command',
  uiTargets: 'uiTarget',
  flags: 'flag',
} as const;
const sets = new WeakMap<readonly string[], ReadonlySet<string>>();

function setOf(names: readonly string[]): ReadonlySet<string> {
  return remembered(sets, names, () => new Set(names));
}

export function isDeclared(vocabulary: Vocabulary, kind: keyof Vocabulary, name: string): boolean {
  const names = vocabulary[kind];
  return names !== undefined && setOf(names).has(name);
}

/** Reports a name that is not in its kind's list, where the config has one. */
export function checkName(vocabulary: Vocabulary, kind: keyof Vocabulary, name: string, at: Reporter): void {
  const names = vocabulary[kind];
  if (!names || setOf(names).has(name)) return;
  const hint = suggest(name, setOf(names)) ?? `Add it to "${kind}" in the config.`;
  const noun = kind === 'uiTargets' ? 'UI target' : VOCABULARY_KINDS[kind];
  at.error('undeclared-name', `The ${noun} "${name}" is not declared.`, hint);
}

/** Checks a name in a structural file, and records its use. */
export function useName(
  { project, recorder }: { readonly project: Project; readonly recorder?: Recorder },
  kind: keyof Vocabulary,
  name: string,
  data: Data,
): void {
  checkName(project.vocabulary, kind, name, data);
  record(recorder, 'use', { kind: VOCABULARY_KINDS[kind], id: name }, data);
}

/** A name is defined where the config, or else a module that it imports, has it in quotes. */
export function defineVocabulary(
  { vocabulary, configFile, inputs, files }: Project,
  recorder: Recorder,
): void {
  if (!configFile || !Object.values(vocabulary).some(Boolean)) return;
  const modules = [...new Set([configFile, ...inputs])].filter((file) =>
    /\.[cm]?[jt]sx?$|\.json$/.test(file),
  );
  const origins = modules.map((file) => ({ file, text: attempt(() => files.text(file)) ?? '' }));
  recorder.later(async () => {
    const { valueData } = await import('../yaml/index.ts');
    const placed = origins.map((origin) => valueData(vocabulary, origin, () => {}));
    for (const [list, kind] of Object.entries(VOCABULARY_KINDS)) {
      for (const [index, id] of vocabulary[list as keyof Vocabulary]?.entries() ?? []) {
        const typed = placed
          .map((data) => data.at(list, index))
          .find(({ node, source }) => source.text.slice(node.offset, node.end) === id);
        if (typed) recorder.define({ kind, id }, typed.place);
      }
    }
  });
}
