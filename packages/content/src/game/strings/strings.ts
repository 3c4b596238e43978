import type { Text } from '@waylore/runtime';
import { suggest } from '../../diagnostics/suggest.ts';
import type { Project } from '../../project/project.ts';
import type { Recorder } from '../../references/references.ts';
import { asText, type Data, fold, isEmpty } from '../../yaml/index.ts';
import { nameBelow } from '../files.ts';
import type { StructureReader } from '../reader.ts';
import type { Structure } from '../structure.ts';
import { fillValues, type TextScope } from '../tables/values.ts';
import { type Definitions, INLINE, type InlineText, nameTexts, OF_WORLD } from './inline.ts';
import { withBuiltInLabels } from './labels.ts';

type Words = ReadonlyMap<string, string>;
/** By language, and then by key. */
type Found = ReadonlyMap<string, ReadonlyMap<string, Data>>;

function typedText({ node }: Data): string {
  return node.kind === 'scalar' ? (asText(node) ?? '') : '';
}

/** The elements' and the site's own words, the headings of columns, and inline words need no string in the default language. */
const HAS_OWN_DEFAULT = /^(ui|fields|site|inline)\./;

/** A project's string files, and which of their keys may reach the player. */
export class Strings {
  readonly #project: Project;
  readonly #recorder: Recorder | undefined;
  readonly #authored: ReadonlyMap<string, Words>;
  readonly #found: Found;
  readonly #defaults: Words;
  readonly #inline = new Map<InlineText, { readonly words: string; readonly at: Data }>();
  /** How often each key is referred to, less the references that the player is never shown. */
  readonly #uses = new Map<string, number>();

  constructor({ project, recorder }: TextScope, authored: ReadonlyMap<string, Words>, found: Found) {
    this.#found = found;
    this.#project = project;
    this.#recorder = recorder;
    this.#authored = authored;
    const [{ code }] = project.locales;
    this.#defaults = withBuiltInLabels(code, this.#own(code), new Map());
  }

  has(key: string): boolean {
    return this.#defaults.has(key);
  }

  /** `at` spells the key, or else is what implies it. */
  refer(key: string, at: Data): Text {
    this.#recorder?.[at.find(key) ? 'use' : 'link']({ kind: 'string', id: key }, (at.find(key) ?? at).place);
    if (!this.has(key)) {
      const file = `${this.#project.paths.strings}/${this.#project.locales[0].code}.yaml`;
      const hint = suggest(key, this.#defaults) ?? `Add it to ${file}.`;
      at.error('unknown-string', `No string has the key "${key}".`, hint);
    }
    this.#count(key, 1);
    return { key };
  }

  /** Takes back a reference. A string that only such references name stays out of the bundle. */
  withhold(text: Text | undefined): void {
    if (typeof text === 'object' && !this.#inline.has(text)) this.#count(text.key, -1);
  }

  /** Words that are typed into a definition. With several languages they become a string, so that each has its own. */
  inline(words: string, at: Data): Text {
    if (this.#project.locales.length === 1) return words;
    const text = { key: '' };
    this.#inline.set(text, { words, at });
    return text;
  }

  /** Words that stand in no definition, as a hidden consequence's do not, get no key and are dropped. */
  nameInline(definitions: Definitions): void {
    if (this.#inline.size > 0) nameTexts(definitions, this.#inline);
    for (const text of this.#inline.keys()) if (text.key === '') this.#inline.delete(text);
  }

  byLocale(): Structure['strings'] {
    const inline = new Map(Array.from(this.#inline, ([{ key }, { words }]) => [key, words]));
    const defaults = new Map([...inline, ...this.#defaults]);
    return new Map(
      this.#project.locales.map(({ code }) => {
        const words = withBuiltInLabels(code, this.#own(code), defaults);
        for (const key of words.keys()) {
          if (this.#isWithheld(key) || (key.startsWith(INLINE) && !defaults.has(key))) words.delete(key);
        }
        return [code, words];
      }),
    );
  }

  typed(): Structure['typed'] {
    const { locales } = this.#project;
    const inline = Array.from(this.#inline, ([{ key }, { at }]) => [key, at] as const);
    return new Map(
      (locales.length > 1 ? locales : []).map(({ code }, index) => {
        const all = [...(index === 0 ? inline : []), ...(this.#found.get(code) ?? [])];
        const shown = all.filter(([key]) => !this.#isWithheld(key));
        return [
          code,
          new Map(shown.map(([key, data]) => [key, { text: typedText(data), place: data.place }])),
        ];
      }),
    );
  }

  #isWithheld(key: string): boolean {
    return this.#uses.get(key) === 0;
  }

  #own(locale: string): Words {
    return this.#authored.get(locale) ?? new Map();
  }

  #count(key: string, change: number): void {
    this.#uses.set(key, (this.#uses.get(key) ?? 0) + change);
  }
}

/** Gathers the strings of nested mappings under dotted keys. An empty one is not yet translated. */
function flatten(data: Data, prefix: string, found: Map<string, Data>): void {
  for (const [name, child] of data.entries) {
    const key = prefix + name;
    const first = found.get(key)?.place;
    if (child.node.kind === 'mapping') {
      flatten(child, `${key}.`, found);
    } else if (child.node.kind === 'list') {
      const hint = 'Put quotes around text that starts with "[".';
      child.error('data-invalid', `"${key}" must be text, not a list.`, hint);
    } else if (first) {
      const message = `The string "${key}" is already given at ${first.file}:${first.line}.`;
      child.key.error('data-duplicate-key', message);
    } else if (!isEmpty(child.node) && child.value !== '') {
      found.set(key, child);
    }
  }
}

function unquoted(key: Data): Data {
  const { offset, end } = key.node;
  return /["']/.test(key.source.text.charAt(offset)) ? key.source.at(offset + 1, end - 1) : key;
}

function warnOfStrays(translation: ReadonlyMap<string, Data>, defaults: Words, locale: string): void {
  for (const [key, data] of translation) {
    if (defaults.has(key) || HAS_OWN_DEFAULT.test(key)) continue;
    const message = `The default language (${locale}) has no string "${key}".`;
    data.key.warn('stray-string', message, suggest(key, defaults));
  }
}

export function readStrings(files: readonly string[], values: TextScope, reader: StructureReader): Strings {
  const { project } = values;
  const found = new Map(project.locales.map(({ code }) => [code, new Map<string, Data>()]));
  for (const file of files) {
    const data = reader.data(file);
    const name = nameBelow(project.paths.strings, file);
    const strings = [...found].find(([code]) => fold(code) === fold(name))?.[1];
    if (!strings) {
      const message = `"${name}" is not one of the project's languages (${[...found.keys()].join(', ')}).`;
      data?.warn('stray-string', message, 'Add it to "locales" in the config.');
    } else if (data?.node.kind === 'mapping') {
      flatten(data, '', strings);
    } else {
      data?.error('data-invalid', 'A string file must be a mapping of keys to text.');
    }
  }
  // Nothing fills in the values of a world's prose.
  const wordsOf = (key: string, data: Data): string =>
    key.startsWith(OF_WORLD) ? typedText(data) : fillValues(typedText(data), values, data);
  const authored = new Map(
    Array.from(found, ([code, strings]) => [
      code,
      new Map(Array.from(strings, ([key, data]) => [key, wordsOf(key, data)])),
    ]),
  );
  const [{ code }] = project.locales;
  const defaults = withBuiltInLabels(code, authored.get(code) ?? new Map(), new Map());
  for (const strings of found.values()) {
    warnOfStrays(strings, defaults, code);
    for (const [id, data] of strings)
      values.recorder?.define({ kind: 'string', id }, unquoted(data.key).place);
  }
  return new Strings(values, authored, found);
}
