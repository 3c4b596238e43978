import type { Command, ContentRef, Highlight, Text } from '@waylore/runtime';
import { z } from 'zod';
import type { Data } from '../yaml/index.ts';
import type { Scope } from './scope.ts';
import { fillValues } from './tables/values.ts';
import { useName } from './vocabulary.ts';

// The keys that several kinds of definition share: first their schemas, then how each is compiled.

export const name = z.string().trim().min(1);
export const scalar = z.union([z.string(), z.number(), z.boolean()]);

export const identity = {
  id: name.describe('Saves hold this ID. To change it, list the old one in previousIds.'),
  previousIds: z.array(name).optional().describe('Former IDs, which keep old saves working.'),
};

export const contentId = name.describe('An article ID, or article#section for a heading marked {#section}.');
export const text = z.string().min(1).optional();
export const textKey = name.optional().describe('A key of the string files.');

export const command = z
  .union([z.looseObject({ type: name }), name])
  .describe('Sent to the game as it is written. A bare name is short for { type: name }.');

export const uiHighlights = z
  .array(
    z.union([
      z.strictObject({
        target: name,
        color: name.optional(),
        thickness: z.number().positive().optional(),
        pulse: z.boolean().optional(),
      }),
      name,
    ]),
  )
  .optional()
  .describe('The UI targets to draw a ring around.');

/** Validated data holds text under its text keys, so this reads one without the parsed value. */
function textAt({ node }: Data, key: string): string | undefined {
  const text = node.kind === 'mapping' ? node.entries.get(key)?.node : undefined;
  return text?.kind === 'scalar' && typeof text.value === 'string' ? text.value : undefined;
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
  return given === field
    ? scope.strings.inline(fillValues(words, scope, data), data)
    : scope.strings.refer(words.trim(), data);
}

export function compileCommand(authored: z.output<typeof command>, data: Data, scope: Scope): Command {
  const isBare = typeof authored === 'string';
  const sent = isBare ? { type: authored } : authored;
  useName(scope, 'commands', sent.type, isBare ? data : data.at('type'));
  return sent;
}

export function compileHighlights(
  authored: z.output<typeof uiHighlights>,
  data: Data,
  scope: Scope,
): Highlight[] {
  return (authored ?? []).map((item, index) => {
    const isBare = typeof item === 'string';
    const highlight = isBare ? { target: item } : item;
    useName(scope, 'uiTargets', highlight.target, data.at(index, ...(isBare ? [] : ['target'])));
    return highlight;
  });
}

export function compileFlag(flag: string, owner: Data, scope: Scope): string {
  useName(scope, 'flags', flag, owner.at('flag'));
  scope.onFlag(flag, owner.at('flag'));
  return flag;
}
