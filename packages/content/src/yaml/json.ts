import { printParseErrorCode, visit } from 'jsonc-parser';
import { checkDepth, checkTokens, Unreadable } from './limits.ts';
import type { DataNode, ListNode, MappingNode } from './node.ts';
import type { Source } from './source.ts';

/** A value and its comma; in a mapping, also its key and colon. */
const ITEM_TOKENS = 2;
const ENTRY_TOKENS = 4;

/** `CommaExpected` becomes `comma expected`. */
function inWords(name: string): string {
  return name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
}

/** Reads JSON, with the comments and trailing commas that editors allow. An empty file has no document. */
export function readDocuments(source: Source): DataNode[] {
  const documents: ListNode = { kind: 'list', offset: 0, items: [] };
  const open: (ListNode | MappingNode)[] = [];
  let key = { name: '', offset: 0 };
  let tokens = 0;

  function add(node: DataNode): void {
    const parent = open.at(-1) ?? documents;
    tokens += parent.kind === 'list' ? ITEM_TOKENS : ENTRY_TOKENS;
    checkTokens(tokens, node.offset);
    if (parent.kind === 'list') parent.items.push(node);
    else source.addEntry(parent, key.name, { offset: key.offset, node });
  }

  function begin(node: ListNode | MappingNode): void {
    add(node);
    checkDepth(open.push(node), node.offset);
  }

  visit(
    source.text,
    {
      onObjectBegin: (offset) => begin({ kind: 'mapping', offset, entries: new Map() }),
      onArrayBegin: (offset) => begin({ kind: 'list', offset, items: [] }),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (name, offset) => {
        key = { name, offset };
      },
      onLiteralValue: (value, offset, length) => {
        const bare = typeof value === 'string' ? undefined : source.text.slice(offset, offset + length);
        add({ kind: 'scalar', offset, value, bare });
      },
      onError: (error, offset) => {
        const reason = inWords(printParseErrorCode(error));
        const hint = reason === 'invalid symbol' ? 'Keys and text need straight double quotes.' : undefined;
        throw new Unreadable('data-syntax', offset, `This is not valid JSON: ${reason}.`, hint);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return documents.items;
}
