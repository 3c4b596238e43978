import type { Edit } from '../../markdown/page.ts';
import { asText, type DataNode, fold, isEmpty, isRecord } from '../../yaml/index.ts';
import type { MappingNode, Pair } from '../../yaml/node.ts';

type Entries = Readonly<Record<string, unknown>>;

function at(offset: number, text: string): Edit {
  return { span: [offset, offset], text };
}

export function pairOf(node: DataNode, key: string): Pair | undefined {
  if (node.kind !== 'mapping') return undefined;
  return [...node.entries].find(([typed]) => fold(typed) === fold(key))?.[1];
}

/** Adds to YAML or JSON in the manner in which it was typed, and leaves the rest of the text alone. */
export class Inserter {
  readonly #text: string;
  readonly #isJson: boolean;

  constructor(file: string, text: string) {
    this.#text = text;
    this.#isJson = /\.json$/i.test(file);
  }

  /** Puts entries after one pair of a mapping, or after its last. */
  entries(mapping: MappingNode, entries: Entries, after = [...mapping.entries.values()].at(-1)): Edit[] {
    const pairs = this.#pairs(entries);
    if (pairs.length === 0) return [];
    if (!after) return [{ span: [mapping.offset, mapping.end], text: this.#print(entries) }];
    const isFlow = this.#text[mapping.offset] === '{';
    const lead = this.#leadOf(after.key.offset);
    return [this.#following(after.node, pairs, isFlow, isFlow ? lead : lead.replace(/./g, ' '))];
  }

  /** Makes a mapping of a bare ID. */
  expand(id: DataNode, entries: Entries): Edit[] {
    const pairs = this.#pairs(entries);
    if (pairs.length === 0) return [];
    return [at(id.offset, `{ ${this.#print('id')}: `), at(id.end, `, ${pairs.join(', ')} }`)];
  }

  /** Adds an item to a list, in place of `replaced` if it holds that. One value counts as a list. */
  item({ key, node }: Pair, item: string, replaced: string): Edit[] {
    const text = this.#print(item);
    const items = node.kind === 'list' ? node.items : [node];
    const old = items.find((each) => each.kind === 'scalar' && asText(each) === replaced);
    const last = items.at(-1);
    if (old) return [{ span: [old.offset, old.end], text }];
    if (!last || isEmpty(node))
      return [{ span: [key.end, Math.max(node.end, key.end + 1)], text: `: [${text}]` }];
    if (node.kind !== 'list') return [at(node.offset, '['), at(node.end, `, ${text}]`)];
    return [this.#following(last, [text], this.#text[node.offset] === '[', this.#leadOf(last.offset))];
  }

  /** What stands before an offset on its line. */
  #leadOf(offset: number): string {
    return this.#text.slice(this.#text.lastIndexOf('\n', offset - 1) + 1, offset).replace('\uFEFF', '');
  }

  #following(node: DataNode, pieces: readonly string[], isFlow: boolean, lead: string): Edit {
    const end = this.#text.slice(0, node.end).trimEnd().length;
    const newLine = (this.#text.includes('\r\n') ? '\r\n' : '\n') + lead;
    if (isFlow) return at(end, pieces.map((piece) => `,${lead.trim() ? ' ' : newLine}${piece}`).join(''));
    const lineEnd = end + this.#text.slice(end).search(/[\r\n]|$/);
    return at(lineEnd, pieces.map((piece) => newLine + piece).join(''));
  }

  #pairs(entries: Entries): string[] {
    return Object.entries(entries).flatMap(([key, value]) =>
      value === undefined ? [] : `${this.#print(key)}: ${this.#print(value)}`,
    );
  }

  #print(value: unknown): string {
    if (Array.isArray(value)) return `[${value.map((item) => this.#print(item)).join(', ')}]`;
    if (isRecord(value)) return `{ ${this.#pairs(value).join(', ')} }`;
    const isPlain = !this.#isJson && /^(?!null$)\p{L}[\p{L}\p{N}_./-]*$/iu.test(String(value));
    return isPlain ? String(value) : JSON.stringify(value);
  }
}
