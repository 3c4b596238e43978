import type { Command, ContentRef, Highlight, Text } from '@waylore/runtime';
import type { z } from 'zod';
import type { Data } from '../yaml/index.ts';
import type * as fields from './fields.ts';
import type { Scope } from './scope.ts';
import { fillValues } from './tables/values.ts';
import { checkName } from './vocabulary.ts';

/** Validated data holds text under its text keys, so this reads one without the parsed value. */
function textAt(owner: Data, key: string): string | undefined {
  const { value } = owner.at(key);
  return typeof value === 'string' ? value : undefined;
}

export function compileContentId(owner: Data, scope: Scope): ContentRef | undefined {
  const reference = textAt(owner, 'contentId')?.trim();
  return reference === undefined ? undefined : scope.articles.resolve(reference, owner.at('contentId'));
}

/** The words that `owner` gives under `field`, or names under one of `keyFields`. */
export function compileText(
  owner: Data,
  field: string,
  scope: Scope,
  keyFields: readonly string[] = [`${field}Key`],
): Text | undefined {
  const [given, second] = [field, ...keyFields].filter((key) => textAt(owner, key) !== undefined);
  if (given === undefined) return undefined;
  if (second !== undefined) {
    owner.at(second).key.error('conflicting-keys', `Give "${given}" or "${second}", not both.`);
  }
  const data = owner.at(given);
  const words = String(data.value);
  return given === field ? fillValues(words, scope, data) : scope.strings.refer(words.trim(), data);
}

export function compileCommand(authored: z.output<typeof fields.command>, data: Data, scope: Scope): Command {
  const isBare = typeof authored === 'string';
  const command = isBare ? { type: authored } : authored;
  checkName(scope.project.vocabulary, 'commands', command.type, isBare ? data : data.at('type'));
  return command;
}

export function compileHighlights(
  authored: z.output<typeof fields.uiHighlights>,
  data: Data,
  scope: Scope,
): Highlight[] {
  return (authored ?? []).map((item, index) => {
    const isBare = typeof item === 'string';
    const highlight = isBare ? { target: item } : item;
    checkName(
      scope.project.vocabulary,
      'uiTargets',
      highlight.target,
      data.at(index, ...(isBare ? [] : ['target'])),
    );
    return highlight;
  });
}

export function compileFlag(flag: string, owner: Data, scope: Scope): string {
  checkName(scope.project.vocabulary, 'flags', flag, owner.at('flag'));
  return flag;
}
