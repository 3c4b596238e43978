import { isMap, isSeq, parseDocument, type YAMLMap } from 'yaml';
import { MappedText, replacing } from '../../markdown/mapped-text.ts';
import { CUT_AT_HASH, findRepairs, type Repair } from './repair.ts';
import { keyText, offsetOf, toData, YamlError } from './values.ts';

/** A mapping read from YAML. Offsets are those of the YAML as typed. */
export interface Mapping {
  readonly data: Record<string, unknown>;
  /** What had to be changed before it could be read. */
  readonly repairs: readonly Repair[];
  readonly keys: readonly (readonly [key: string, offset: number])[];
  offsetAt(path: readonly PropertyKey[]): number;
}

function offsetAt(root: YAMLMap | null, path: readonly PropertyKey[]): number {
  let node: unknown = root;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => keyText(key) === String(step)) : undefined;
    const item = isSeq(node) ? node.items[Number(step)] : undefined;
    if (!pair && !item) break;
    offset = offsetOf(pair ? pair.key : item);
    node = pair ? pair.value : item;
  }
  return offset;
}

function read(source: MappedText, typed: boolean, repairs: readonly Repair[]): Mapping {
  const yaml = source.text;
  if (repairs.length === 0 && CUT_AT_HASH.test(yaml))
    throw new YamlError('A value with " #" in it needs quotes.', yaml.search(CUT_AT_HASH));
  const schema = typed ? 'core' : 'failsafe';
  const {
    contents: root,
    errors,
    warnings,
  } = parseDocument(yaml, { schema, prettyErrors: false, uniqueKeys: false });
  // A value that starts with one "!" would be taken for a tag, and lost.
  const problem =
    errors[0] ?? warnings.find(({ code, pos }) => code === 'TAG_RESOLVE_FAILED' && yaml[pos[0] + 1] !== '!');
  if (problem) throw new YamlError(`${problem.message}.`, problem.pos[0]);
  if (root !== null && !isMap(root))
    throw new YamlError('It is not a mapping of keys to values.', offsetOf(root));
  return {
    data: root ? toData(root, yaml, typed) : {},
    repairs,
    keys: root?.items.map(({ key }) => [keyText(key), source.origin(offsetOf(key))]) ?? [],
    offsetAt: (path) => source.origin(offsetAt(root, path)),
  };
}

/** Reads YAML as typed or, failing that, as it was meant. Throws a `YamlError` if neither can be done. */
export function readMapping(yaml: string, typed: boolean): Mapping {
  const asTyped = new MappedText(yaml);
  try {
    return read(asTyped, typed, []);
  } catch {
    const repairs = findRepairs(yaml);
    const source = asTyped.rewrite([
      ...repairs,
      ...replacing(yaml, /^\t+/gm, (tabs) => '  '.repeat(tabs.length)),
    ]);
    try {
      return read(source, typed, repairs);
    } catch (error) {
      throw error instanceof YamlError ? new YamlError(error.message, source.origin(error.offset)) : error;
    }
  }
}
