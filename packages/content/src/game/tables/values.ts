import type { TreeNode } from '@waylore/runtime';
import type { Reporter } from '../../diagnostics/diagnostic.ts';
import { didYouMean, suggestOrList } from '../../diagnostics/suggest.ts';
import { misspeltValues } from '../../markdown/values.ts';
import type { Project } from '../../project/project.ts';
import type { Recorder } from '../../references/references.ts';
import type { Data } from '../../yaml/data.ts';
import { isRecord } from '../../yaml/node.ts';
import type { FlagListener } from '../flags.ts';
import { checkName } from '../vocabulary.ts';
import { lookUp, type Members, membersOf, show, tableOf } from './tables.ts';

/** What `{{…}}` can read. */
export interface Values {
  readonly project: Project;
  readonly tables: Members;
  readonly onFlag: FlagListener;
}

/** What `{{…}}` in a structural file can read, and where its use is recorded. */
export interface TextScope extends Values {
  readonly recorder: Recorder | undefined;
}

/** What stands between the braces: `kind.name|option`. */
export interface ValueReference {
  readonly kind: string;
  readonly name: string;
  /** The columns of a table, or the fallback of a live value. */
  readonly option: string | undefined;
}

/** Splitting by it leaves the insides of the braces at the odd positions. */
const BRACES = /\{\{\s*((?:data|key|fact|flag)\.[^{}]*)\}\}/;
const NO_FALLBACK = '–';

export function parseReference(text: string): ValueReference {
  const [, kind = '', name = '', option] = /^([^.]*)\.([^|]*)(?:\|(.*))?$/s.exec(text.trim()) ?? [];
  return { kind, name: name.trim().normalize(), option: option?.trim() };
}

/** The value at a path of the tables, or undefined once the fault is reported. */
export function dataAt(path: string, { project, tables }: Values, at: Reporter): unknown {
  const result = lookUp(path, tables);
  if (result.found) return result.value;
  const { reached, missing, members } = result;
  const message = reached ? `"data.${reached}" has no "${missing}".` : `There is no data table "${missing}".`;
  const hint =
    suggestOrList(missing, members) ?? (reached ? undefined : `Tables go in ${project.paths.tables}.`);
  at.error('unknown-data', message, hint);
  return undefined;
}

export function isPlain(value: unknown): boolean {
  return Array.isArray(value) ? value.every(isPlain) : !isRecord(value);
}

function dataText({ name, option }: ValueReference, values: Values, at: Reporter): string {
  const value = dataAt(name, values, at);
  if (!isPlain(value)) {
    const [example = 'name'] = membersOf(value).keys();
    const hint = `Name one, as in data.${name}.${example}. In an article, a paragraph of its own draws them all.`;
    at.error('data-not-text', `"data.${name}" holds several values, so it cannot stand in a sentence.`, hint);
  } else if (value !== undefined && option !== undefined) {
    at.error(
      'data-not-text',
      `"data.${name}" is one value, so it has no columns to pick.`,
      `Remove "|${option}".`,
    );
  } else if (value !== undefined) {
    return show(value);
  }
  return `{{data.${name}}}`;
}

/** Checks a key's action, a fact or a flag, and gives what shows where the game has no value for it. */
function liveDefault(
  { kind, name, option }: ValueReference,
  { project, onFlag }: Values,
  at: Reporter,
): string {
  if (kind === 'fact') {
    checkName(project.vocabulary, 'facts', name, at);
    return option ?? NO_FALLBACK;
  }
  if (kind === 'flag') {
    checkName(project.vocabulary, 'flags', name, at);
    onFlag(name, at);
    return option ?? '0';
  }
  const actions = Object.keys(project.keys);
  if (actions.length > 0 && !Object.hasOwn(project.keys, name)) {
    const hint = didYouMean(name, actions) ?? 'Add it to "keys" in the config.';
    at.error('undeclared-name', `The action "${name}" has no default key.`, hint);
  }
  return (Object.hasOwn(project.keys, name) ? project.keys[name] : option) ?? name;
}

/** One value inside a sentence. */
export function inlineNode(reference: ValueReference, values: Values, at: Reporter): TreeNode {
  const { kind, name } = reference;
  if (kind === 'data') return dataText(reference, values, at);
  return ['span', { 'data-live': `${kind}.${name}` }, liveDefault(reference, values, at)];
}

/** Text in pieces, with `replace` giving the piece for each value. */
export function splitValues<Piece>(
  text: string,
  replace: (reference: ValueReference) => Piece,
): (string | Piece)[] {
  return text.split(BRACES).map((piece, index) => (index % 2 === 0 ? piece : replace(parseReference(piece))));
}

export function warnOfSlips(text: string, at: Reporter): void {
  for (const { message, hint } of misspeltValues(text)) at.warn('misspelt-value', message, hint);
}

/** Records the facts, flags and tables that a value's text names. */
function recordValues({ node, source }: Data, { tables, recorder }: TextScope): void {
  for (const { 1: inside = '', 0: whole, index } of source.text
    .slice(node.offset, node.end)
    .matchAll(new RegExp(BRACES, 'g'))) {
    const { kind, name } = parseReference(inside);
    const isName = kind === 'fact' || kind === 'flag';
    const id = isName ? name : tableOf(name, tables);
    const offset = node.offset + index + whole.indexOf('.') + 1;
    if (kind !== 'key')
      recorder?.use({ kind: isName ? kind : 'table', id }, source.place({ offset, end: offset + id.length }));
  }
}

/** For text that the runtime shows: data is filled in, and live values are checked and left to it. */
export function fillValues(text: string, values: TextScope, at: Data): string {
  if (values.recorder) recordValues(at, values);
  warnOfSlips(text, at);
  return fillData(text, values, at);
}

/** The same for text whose names are recorded elsewhere. */
export function fillData(text: string, values: Values, at: Reporter): string {
  return splitValues(text, (reference) => {
    const { kind, name, option } = reference;
    if (kind === 'data') return dataText(reference, values, at);
    const fallback = liveDefault(reference, values, at);
    return `{{${kind}.${name}${option === undefined && kind !== 'flag' ? '' : `|${option ?? fallback}`}}}`;
  }).join('');
}

/** For text that nothing fills in later: live values show their defaults. */
export function fixValues(text: string, values: Values, at: Reporter): string {
  warnOfSlips(text, at);
  const fill = (reference: ValueReference): string =>
    (reference.kind === 'data' ? dataText : liveDefault)(reference, values, at);
  return splitValues(text, fill).join('');
}
