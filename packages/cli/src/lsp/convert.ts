import type { Diagnostic } from '@waylore/content';
import {
  type Change,
  type Completions,
  type Edit,
  type Offer,
  type Place,
  rangeLocator,
} from '@waylore/content/editor';
import * as lsp from 'vscode-languageserver';

const SEVERITIES = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  note: lsp.DiagnosticSeverity.Information,
} as const;

const ITEM_KINDS: Partial<Record<Offer['kind'], lsp.CompletionItemKind>> = {
  file: lsp.CompletionItemKind.File,
  flag: lsp.CompletionItemKind.Variable,
  fact: lsp.CompletionItemKind.Variable,
  trigger: lsp.CompletionItemKind.Event,
  command: lsp.CompletionItemKind.Function,
  string: lsp.CompletionItemKind.Text,
  table: lsp.CompletionItemKind.Field,
  key: lsp.CompletionItemKind.Property,
  value: lsp.CompletionItemKind.EnumMember,
};

export function toRange({
  line,
  column,
  endLine = line,
  endColumn = column,
}: Omit<Place, 'file'>): lsp.Range {
  return lsp.Range.create(line - 1, column - 1, endLine - 1, endColumn - 1);
}

export function toDiagnostic(diagnostic: Diagnostic): lsp.Diagnostic {
  const { code, severity, message, hint } = diagnostic;
  return {
    range: toRange(diagnostic),
    severity: SEVERITIES[severity],
    code,
    source: 'waylore',
    message: hint ? `${message}\n${hint}` : message,
  };
}

export function toTextEdits(text: string, edits: readonly Edit[]): lsp.TextEdit[] {
  const locate = rangeLocator(text);
  return edits.map(({ span, text: newText }) => ({ range: toRange(locate(...span)), newText }));
}

export function toCompletionList(
  { typed, offers, isCut }: Completions,
  end: lsp.Position,
): lsp.CompletionList {
  const range = { start: { ...end, character: end.character - typed.length }, end };
  const items = offers.map(({ label, kind, detail, text = label }, index) => ({
    label,
    kind: ITEM_KINDS[kind] ?? lsp.CompletionItemKind.Reference,
    detail,
    // An editor filters again as more is typed, and must find an article by its title too.
    filterText: detail && kind !== 'key' ? `${label} ${detail}` : label,
    sortText: String(index).padStart(3, '0'),
    textEdit: { range, newText: text },
  }));
  return { isIncomplete: isCut, items };
}

/** What an editor knows of a file: its address, and its version if it is open. */
export type Identify = (file: string) => lsp.OptionalVersionedTextDocumentIdentifier;

/** An editor that cannot take `documentChanges` cannot be asked to make or move a file either. */
export function toWorkspaceEdit(
  { revisions, renames = new Map() }: Change,
  identify: Identify,
  takesDocumentChanges: boolean,
): lsp.WorkspaceEdit {
  if (!takesDocumentChanges) {
    const changes = revisions.map(({ file, text = '', edits }) => [
      identify(file).uri,
      toTextEdits(text, edits),
    ]);
    return { changes: Object.fromEntries(changes) };
  }
  return {
    documentChanges: [
      ...revisions.flatMap(({ file, text, edits }) => [
        ...(text === undefined ? [lsp.CreateFile.create(identify(file).uri)] : []),
        lsp.TextDocumentEdit.create(identify(file), toTextEdits(text ?? '', edits)),
      ]),
      ...Array.from(renames, ([from, to]) => lsp.RenameFile.create(identify(from).uri, identify(to).uri)),
    ],
  };
}
