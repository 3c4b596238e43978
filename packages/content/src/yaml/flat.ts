import { type DataNode, type MappingNode, type ScalarNode, scalarAt } from './node.ts';

const LINE = /[\r\n]*([A-Za-z_][\w-]{0,80}): (?:\[(.+)\]|(.+))(?:[\r\n]+|$)/y;
/** A scalar that needs no quotes, wherever it stands. */
const PLAIN = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.,;!?'’()/+-]*(?<! )$/u;
const NUMBER = /^(?:0o[0-7]+|0x[\da-fA-F]+|\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)$/;
const KEYWORD = /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE|[Nn]ull|NULL)$/;

function plainScalar(bare: string, offset: number): ScalarNode {
  const value = NUMBER.test(bare) ? Number(bare) : KEYWORD.test(bare) ? JSON.parse(bare.toLowerCase()) : bare;
  return scalarAt({ offset, end: offset + bare.length }, value, bare);
}

/**
 * Most frontmatter is lines of `key: words` and `key: [word, word]`, and a YAML parser takes a fifth of
 * a page's time over them. Anything else gives undefined, and is left to the parser.
 */
export function readFlat(yaml: string, base: number): MappingNode | undefined {
  const entries: MappingNode['entries'] = new Map();
  let end = base;
  for (LINE.lastIndex = 0; LINE.lastIndex < yaml.length; ) {
    const match = LINE.exec(yaml);
    const [line = '', key = '', list, scalar = ''] = match ?? [];
    const words = list?.split(/, ?/) ?? [scalar];
    if (!match || entries.has(key) || !words.every((word) => PLAIN.test(word))) return undefined;
    const offset = base + match.index + line.indexOf(key);
    const start = offset + key.length + ': '.length;
    end = start;
    const items = words.map((word) => {
      const item = plainScalar(word, base + yaml.indexOf(word, end - base));
      end = item.end;
      return item;
    });
    if (list) end += 1;
    const node: DataNode = (!list && items[0]) || { kind: 'list', offset: start, end, items };
    entries.set(key, { key: { offset, end: offset + key.length }, node });
  }
  const [first] = entries.values();
  return first && { kind: 'mapping', offset: first.key.offset, end, entries };
}
