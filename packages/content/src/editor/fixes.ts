import { distance } from 'fastest-levenshtein';
import { compilationOf } from '../compile.ts';
import type { Diagnostic, Span } from '../diagnostics/diagnostic.ts';
import { spanLocator } from '../diagnostics/position.ts';
import { suggestionIn } from '../diagnostics/suggest.ts';
import { mendsOf } from '../edit/fix.ts';
import type { Edit } from '../markdown/page.ts';
import type { Registry } from '../registry.ts';
import { escapeDestination } from '../wiki/link/places.ts';

export interface QuickFix {
  readonly title: string;
  readonly diagnostic: Diagnostic;
  readonly edit: Edit;
}

/** The names that a message quotes. */
const QUOTED = /"([^"]+)"|\{#([^}]+)\}/g;
const NAME_CHARACTER = /[\p{L}\p{N}_-]/u;

/** Where a word stands whole, from an offset on. */
function* spansOf(word: string, text: string, from: number): Generator<Span> {
  for (let at = text.indexOf(word, from); at >= 0; at = text.indexOf(word, at + 1)) {
    const end = at + word.length;
    const isInWord = !word.startsWith('#') && NAME_CHARACTER.test(text.charAt(at - 1));
    if (!isInWord && !NAME_CHARACTER.test(text.charAt(end))) yield [at, end];
  }
}

/**
 * Puts a suggestion in place of the name that it is for: of those in the message, the one most like it.
 * That stands in the diagnostic's range or, where the range is a key of frontmatter or a link whose
 * destination is defined apart, after it.
 */
function takeSuggestion(diagnostic: Diagnostic, meant: string, text: string): Edit | undefined {
  const [start, end] = spanLocator(text)(diagnostic);
  const [wrong] = Array.from(
    diagnostic.message.matchAll(QUOTED),
    ([, name, section]) => name ?? section ?? '',
  )
    .filter((name) => diagnostic.code !== 'unknown-section' || diagnostic.message.includes(`{#${name}}`))
    .sort((a, b) => distance(a, meant) - distance(b, meant));
  const spans = wrong
    ? [...new Set([wrong, escapeDestination(wrong), encodeURI(wrong)])].flatMap((each) => [
        ...spansOf(each, text, start),
      ])
    : [];
  const inside = spans.filter((span) => span[1] <= end);
  // A link's label comes before its destination, and an article before its section.
  const span = (diagnostic.code === 'unknown-content' ? inside[0] : inside.at(-1)) ?? spans[0];
  if (span) return { span, text: meant };
  return /^[\w-]+$/.test(text.slice(start, end)) ? { span: [start, end], text: meant } : undefined;
}

/** What would mend each diagnostic that touches some lines of a file. */
export function quickFixes(
  registry: Registry,
  file: string,
  firstLine: number,
  lastLine: number,
): QuickFix[] {
  const diagnostics = registry.diagnostics.filter(
    (each) => each.file === file && each.line <= lastLine && (each.endLine ?? each.line) >= firstLine,
  );
  if (diagnostics.length === 0) return [];
  const text = registry.project.files.bytes(file).toString();
  const mends = mendsOf(compilationOf(registry), diagnostics);
  return diagnostics.flatMap((diagnostic) => {
    const meant = suggestionIn(diagnostic.hint)?.replace(/^\[\[(.*)\]\]$/, '$1');
    const edit = mends.get(diagnostic) ?? (meant && takeSuggestion(diagnostic, meant, text));
    return edit ? { title: `Change to ${edit.text.trim()}`, diagnostic, edit } : [];
  });
}
