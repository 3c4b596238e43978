import { parseDocument } from 'yaml';
import type { Rewrite } from '../../markdown/mapped-text.ts';

export interface Repair extends Rewrite {
  readonly message: string;
}

const ENTRY = /^([ \t]*)((?:- +)?[\p{L}_][\p{L}\p{N}_ .-]*:[ \t]+|- +)(\S(?:.*\S)?)/u;
const CRAMPED_KEY = /^[\p{L}_][\p{L}\p{N}_-]*:(?=[^\s/])/u;
const WIKILINK = /\[\[[^[\]]+\]\]/g;
const BLOCK_SCALAR = /^[|>][-+\d]*(?:\s+#.*)?$/;

/** In `title: Room #3` and `tags: #water`, YAML would drop what follows the `#` as a comment. */
export const CUT_AT_HASH = /^(?:title|summary|description|tags): +(?:[^\s"'#[|>][^#\n]* )?#[^\s#]/im;

function isValid(line: string): boolean {
  if (CUT_AT_HASH.test(line)) return false;
  const document = parseDocument(line, { schema: 'failsafe', prettyErrors: false });
  const isEmphasis = /^[^"']*[:-] +\*[^*]+\*/.test(line);
  return !isEmphasis && document.errors.length === 0 && document.warnings.length === 0;
}

/** What the author meant, as valid YAML: a list where it was typed as one, else the text. */
function quote(value: string): string {
  const links = value.match(WIKILINK) ?? [];
  const isLinkList = links.length > 1 && /^[\s,]*$/.test(value.replace(WIKILINK, ''));
  const tags = /^#\S+(?: +#\S+)+$/.test(value) ? value.split(/,? +/) : undefined;
  const items = isLinkList ? links : (tags ?? /^\[([^[\]"']+)\]$/.exec(value)?.[1]?.split(','));
  return items ? `[${items.map((item) => JSON.stringify(item.trim())).join(', ')}]` : JSON.stringify(value);
}

function indentOf(line: string): number {
  return line.search(/\S/);
}

/** The changes that would make each one-line value valid YAML that means what was typed. */
export function findRepairs(yaml: string): Repair[] {
  const repairs: Repair[] = [];
  const lines = Array.from(yaml.matchAll(/^.+/gm)).filter(([line]) => line.trim());
  /** The indent of the key whose value runs over the lines now being read. */
  let within = Number.POSITIVE_INFINITY;
  for (const [row, { 0: line, index }] of lines.entries()) {
    if (indentOf(line) > within) continue;
    within = Number.POSITIVE_INFINITY;
    const cramped = CRAMPED_KEY.exec(line)?.[0];
    if (cramped) {
      const value = line.slice(cramped.length).trimEnd();
      const text = ` ${isValid(`key: ${value}`) ? value : quote(value)}`;
      const start = index + cramped.length;
      repairs.push({
        start,
        end: start + value.length,
        text,
        message: `"${cramped}" needs a space after it.`,
      });
      continue;
    }
    const [, indent = '', lead = '', value] = ENTRY.exec(line) ?? [];
    if (value === undefined) continue;
    const keyIndent = indent.length + (/^- +(?=\S)/.exec(lead)?.[0].length ?? 0);
    if (BLOCK_SCALAR.test(value) || indentOf(lines[row + 1]?.[0] ?? '') > keyIndent) within = keyIndent;
    else if (!isValid(lead + value)) {
      const start = index + indent.length + lead.length;
      const message = `This value needs quotes to be read as YAML: ${value.slice(0, 80)}`;
      repairs.push({ start, end: start + value.length, text: quote(value), message });
    }
  }
  return repairs;
}
