import { isUtf8 } from 'node:buffer';
import type { Compilation } from '../compile.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { decodePath, nameOf } from '../files/paths.ts';
import { append } from '../maps.ts';
import type { Edit, Reference } from '../markdown/page.ts';
import type { CompileOptions } from '../registry.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import { destinationOf, type Target } from '../wiki/link/places.ts';
import { FileText } from '../wiki/record/text.ts';
import { type Change, revisionOf } from './change.ts';
import { BrokenSettings, type Plan, planChange } from './plan.ts';
import { respell } from './respell.ts';
import { type Rewritten, rewrittenBy, transact } from './transaction.ts';

/** What Markdown would read as markup. An underscore inside a word is none. */
const MARKUP = /[\\`*<[\]$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|([=~^+%{])(?=\1)|&(?=#?\w+;)/gu;

/** The words that a wikilink shows. An embed's size stays after them, where Obsidian reads it. */
function textOf({ kind, path, anchor, label }: Reference): string {
  if (kind === 'link') return label ?? [path, ...(anchor?.split('#') ?? [])].filter(Boolean).join(' > ');
  const name = nameOf(path);
  return label !== undefined && /^\d+(?:x\d+)?$/.test(label) ? `${name}|${label}` : (label ?? name);
}

function asFileLink(reference: Reference, target: Target, page: WikiPage, typed: FileText): Edit | undefined {
  const { span, syntax, kind, anchor } = reference;
  const destination = destinationOf(page, target, syntax === 'wikilink' ? anchor : undefined);
  if (span === undefined || destination === undefined) return undefined;
  const { text } = typed;
  if (syntax !== 'wikilink') {
    const { path } = typed.partsOf(span, syntax);
    return path && respell(text, path, syntax, decodePath(destination));
  }
  // In a table, a pipe is escaped so that it does not end the cell.
  const pipe = text.slice(...span).includes('\\|') ? '\\|' : '|';
  const label = textOf(reference).replaceAll('\\|', '|').replace(MARKUP, '\\$&').replaceAll('|', pipe);
  return { span, text: `${kind === 'embed' ? '!' : ''}[${label}](${destination})` };
}

function keyOf({ file, line, column, code }: Pick<Diagnostic, 'file' | 'line' | 'column' | 'code'>): string {
  return `${file}:${line}:${column}:${code}`;
}

/** The edit for each of some diagnostics that has one which is safe to make unasked. */
export function mendsOf(
  { wiki, findings }: Compilation,
  diagnostics: readonly Diagnostic[],
): Map<Diagnostic, Edit> {
  const reported = new Map(diagnostics.map((each) => [keyOf(each), each]));
  const mends = new Map<Diagnostic, Edit>();
  for (const fault of findings.all) {
    const diagnostic = fault.fix && reported.get(keyOf(fault));
    if (fault.fix && diagnostic) mends.set(diagnostic, fault.fix);
  }
  for (const file of new Set(diagnostics.map((each) => each.file))) {
    const page = wiki.resolver.places.pageIn(file);
    if (!page) continue;
    const targets = wiki.links.get(page)?.targets ?? [];
    let text: FileText | undefined;
    page.facts.references.forEach((reference, index) => {
      const code = reference.syntax === 'wikilink' ? 'wikilink' : 'id-link';
      const target = targets[index];
      const diagnostic = reported.get(keyOf({ ...reference, file, code }));
      if (!target || !diagnostic) return;
      text ??= new FileText(file, page.bytes.toString());
      const edit = asFileLink(reference, target, page, text);
      if (edit) mends.set(diagnostic, edit);
    });
  }
  return mends;
}

function mend(compilation: Compilation): Change {
  const { registry, wiki } = compilation;
  const edits = new Map<string, Edit[]>();
  for (const [{ file }, edit] of mendsOf(compilation, registry.diagnostics)) append(edits, file, edit);
  const read = new Map(wiki.pages.map(({ file, bytes }) => [file, bytes]));
  const revisions = [...edits].flatMap(([file, own]) => {
    const bytes = read.get(file) ?? wiki.project.files.bytes(file);
    return isUtf8(bytes) ? revisionOf(file, bytes, own) : [];
  });
  return { revisions };
}

/**
 * Plans to mend what `compile` reports and can mend: wikilinks and ID links become file links, and YAML
 * gets its quotes. What the config silences is left alone, and so is everything while the config is broken.
 */
export function planFix(dir: string, options: CompileOptions = {}): Promise<Plan> {
  return planChange(dir, options, mend).catch((error) => {
    if (error instanceof BrokenSettings) return { revisions: [] };
    throw error;
  });
}

export async function fix(dir: string, options: CompileOptions = {}): Promise<Rewritten> {
  return rewrittenBy((await transact(dir, () => planFix(dir, options))).revisions);
}
