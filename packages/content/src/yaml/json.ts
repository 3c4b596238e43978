import { printParseErrorCode, visit } from 'jsonc-parser';
import type { DataNode, ListNode, MappingNode } from './node.ts';
import { addPair, checkDepth, checkTokens, type Parsed, type Problem, withinLimits } from './parsed.ts';

/** A value and its comma; in a mapping, also its key and colon. */
const ITEM_TOKENS = 2;
const PAIR_TOKENS = 4;

/** Reads JSON, with the comments and trailing commas that editors allow. Nothing is thrown. */
export function readJson(text: string): Parsed {
  const documents: ListNode = { kind: 'list', offset: 0, end: text.length, items: [] };
  const problems: Problem[] = [];
  const open: (ListNode | MappingNode)[] = [];
  let [name, key] = ['', { offset: 0, end: 0 }];
  let tokens = 0;
  let isBroken = false;

  function add(node: DataNode): void {
    const parent = open.at(-1) ?? documents;
    tokens += parent.kind === 'list' ? ITEM_TOKENS : PAIR_TOKENS;
    checkTokens(tokens, node.offset);
    if (parent.kind === 'list') return void parent.items.push(node);
    const duplicate = addPair(parent, name, { key, node });
    if (duplicate && !isBroken) problems.push(duplicate);
  }

  function begin(node: ListNode | MappingNode): void {
    add(node);
    checkDepth(open.push(node), node.offset);
  }

  function close(offset: number, length: number): void {
    Object.assign(open.pop() ?? {}, { end: offset + length });
  }

  return withinLimits(() => {
    visit(
      text.replace(/^\uFEFF/, ' '),
      {
        onObjectBegin: (offset) => begin({ kind: 'mapping', offset, end: text.length, entries: new Map() }),
        onArrayBegin: (offset) => begin({ kind: 'list', offset, end: text.length, items: [] }),
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty: (property, offset, length) => {
          name = property;
          key = { offset, end: offset + length };
        },
        onLiteralValue: (value, offset, length) => {
          const end = offset + length;
          add({
            kind: 'scalar',
            offset,
            end,
            value,
            bare: typeof value === 'string' ? undefined : text.slice(offset, end),
          });
        },
        onError: (error, offset, length) => {
          if (isBroken) return;
          isBroken = true;
          const reason = printParseErrorCode(error)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase();
          const hint = reason === 'invalid symbol' ? 'Keys and text need straight double quotes.' : undefined;
          const message = `This is not valid JSON: ${reason}.`;
          problems.push({ code: 'data-syntax', offset, end: offset + length, message, hint });
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    );
    return { documents: documents.items, problems, repairs: [] };
  });
}
