import type { Unit } from '../../translation/unit.ts';

/** What a translation must keep as it is. The first group of each pattern is that. */
const KEPT: readonly (readonly [name: string, pattern: RegExp])[] = [
  ['link', /\]\(\s*(<[^<>]*>|[^\s)]+)[^)]*\)/g],
  ['link', /\[\[([^[\]|]+?)\s*(?:\\?\|[^[\]]*)?\]\]/g],
  ['link', /\]\[([^[\]]+)\]/g],
  ['link', /\b(?:href|src)=["']([^"']*)["']/g],
  ['link', /(?<![("'<=])\b(https?:\/\/[\w./?=&#%~+-]*[\w/])/g],
  ['footnote', /(\[\^[^\]\s]+\])/g],
  ['value', /\{\{\s*((?:data|key|fact|flag)\.[^{}|]*?)\s*(?:\|[^{}]*)?\}\}/g],
  ['value', /(?<!\{)(\{[a-z]\w*\})(?!\})/g],
  ['section ID', /\{\s*(#[^\s{}]+)[^{}]*\}/g],
];

function keptIn(text: string): Map<string, string> {
  return new Map(
    KEPT.flatMap(([name, pattern]) =>
      Array.from(text.matchAll(pattern), ([, kept = '']) => [kept.normalize(), name] as const),
    ),
  );
}

function differenceOf(model: string, text: string): string | undefined {
  const [wanted, found] = [keptIn(model), keptIn(text)];
  const lost = [...wanted].find(([kept]) => !found.has(kept));
  const added = [...found].find(([kept]) => !wanted.has(kept));
  if (lost) return `lacks the ${lost[1]} "${lost[0]}"`;
  return added && `has the ${added[1]} "${added[0]}", which its original lacks`;
}

function cellsIn(row: string): number {
  return row.replace(/\\\||\[\[.*?\]\]|\{\{.*?\}\}/g, '').split('|').length;
}

/** What is wrong with new words for a unit. A present translation may have links of its own, which they may keep. */
export function damageIn(text: string, { original, translation, isOutdated }: Unit): string | undefined {
  if (original.kind === 'row' && cellsIn(text) !== cellsIn(original.text))
    return 'has another number of "|" than its original';
  if (translation && !isOutdated && !differenceOf(translation.text, text)) return undefined;
  return differenceOf(original.text, text);
}
