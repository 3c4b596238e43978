import { UsageError } from '@waylore/content';
import {
  type Change,
  planMoves,
  planRename,
  positionOf,
  quickFixes,
  renameAt,
} from '@waylore/content/editor';
import {
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  ResponseError,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { toDiagnostic, toRange, toTextEdits, toWorkspaceEdit } from './convert.ts';
import type { Workspace } from './workspace.ts';

/** A refusal reaches the writer as the request's error. Anything else is a fault of the server. */
function refuse(error: unknown): never {
  if (!(error instanceof UsageError)) throw error;
  throw new ResponseError(LSPErrorCodes.RequestFailed, [error.message, error.hint].filter(Boolean).join(' '));
}

/** The requests that are answered with edits, which the editor makes and can undo. */
export function answerEdits(connection: Connection, workspace: Workspace, client: ClientCapabilities): void {
  function editOf(change: Change): WorkspaceEdit {
    for (const { file, text } of change.revisions) {
      const open = workspace.documentOf(file)?.getText();
      if (open !== undefined && open.replace('\uFEFF', '') !== (text ?? '').replace('\uFEFF', ''))
        throw new UsageError(`${file} has changed.`, 'Save it, and try again.');
    }
    return toWorkspaceEdit(
      change,
      (file) => ({ uri: workspace.uriOf(file), version: workspace.documentOf(file)?.version ?? null }),
      client.workspace?.workspaceEdit?.documentChanges === true,
    );
  }

  connection.onCodeAction(async ({ textDocument: { uri }, range: { start, end } }) => {
    const file = workspace.fileOf(uri);
    if (file === undefined) return null;
    const registry = await workspace.current();
    return quickFixes(registry, file, start.line + 1, end.line + 1).map(({ title, diagnostic, edit }) => ({
      title,
      kind: 'quickfix',
      isPreferred: true,
      diagnostics: [toDiagnostic(diagnostic)],
      edit: { changes: { [uri]: toTextEdits(registry.project.files.bytes(file).toString(), [edit]) } },
    }));
  });

  connection.onPrepareRename(async (params) => {
    const cursor = workspace.cursorAt(params);
    if (!cursor) return null;
    const { place } = await renameAt(await workspace.current(), cursor.file, positionOf(cursor)).catch(
      refuse,
    );
    return toRange(place);
  });

  connection.onRenameRequest((params) => {
    const cursor = workspace.cursorAt(params);
    if (!cursor) return null;
    const place = { ...positionOf(cursor), file: cursor.file };
    return planRename(workspace.dir, place, params.newName, workspace.options).then(editOf).catch(refuse);
  });

  // The editor moves the files whatever the answer is, so a refusal has to be said aloud.
  connection.workspace.onWillRenameFiles(async ({ files }) => {
    const moves = new Map<string, string>();
    for (const { oldUri, newUri } of files) {
      const [from, to] = [workspace.fileOf(oldUri), workspace.fileOf(newUri)];
      if (from && to) moves.set(from, to);
    }
    try {
      const plan = await planMoves(await workspace.current(), [...moves], workspace.options);
      // A translation follows its original.
      const renames = new Map([...(plan.renames ?? [])].filter(([from]) => !moves.has(from)));
      return plan.revisions.length + renames.size > 0 ? editOf({ ...plan, renames }) : null;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const message = `No link was rewritten, so consider undoing this move. ${error.message} ${error.hint ?? ''}`;
      void connection.window.showWarningMessage(message.trim());
      return null;
    }
  });
}
