import { isRecord } from '../../yaml/index.ts';
import { type Path, pathName } from './source.ts';

/** Why a text comes back changed. The first that matches is given. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/\r/, 'it holds a carriage return, and line ends are read as plain newlines'],
  [/^[ \t]*\n|\n[ \t]*$|^[ \t]+$/, 'it opens or closes with a blank line, which belongs to no section'],
  [/%%|<!--/, 'part of it would be read as a comment'],
  [/^ {0,3}##(\s|$)/m, 'a line of it would start a new section'],
  [/^\s*\[\[.*\]\]\s*$/s, 'it would be read as a wikilink'],
  [/^ {0,3}(```|~~~|<)/m, 'it leaves a fence or an HTML block open'],
];

function shown(value: unknown): string {
  const json = JSON.stringify(value) ?? 'nothing';
  return json.length > 60 ? `${json.slice(0, 60)}…` : json;
}

function isNothing(value: unknown): boolean {
  return value === null || (isRecord(value) && Object.keys(value).length === 0);
}

/** Each part of `given` that `loaded` lacks or has otherwise. `loaded` may have defaults beyond it. */
export function* differences(given: unknown, loaded: unknown, path: Path = []): Generator<string> {
  if (isRecord(given) && isRecord(loaded)) {
    for (const [key, item] of Object.entries(given)) {
      yield* differences(item, Object.hasOwn(loaded, key) ? loaded[key] : undefined, [...path, key]);
    }
  } else if (Array.isArray(given) && Array.isArray(loaded) && given.length === loaded.length) {
    for (const [index, item] of given.entries()) yield* differences(item, loaded[index], [...path, index]);
  } else if (given !== loaded && !(loaded === undefined && isNothing(given))) {
    const cause =
      typeof given === 'string' ? CAUSES.find(([pattern]) => pattern.test(given))?.[1] : undefined;
    yield `${pathName(path)} cannot be written as Markdown: ${cause ?? `it would load as ${shown(loaded)}`}.`;
  }
}
