import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type CompileOptions, findProject } from '@waylore/content';
import {
  type Connection,
  type InitializeParams,
  type ServerCapabilities,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { version } from '../../../../package.json' with { type: 'json' };
import { diagnosticsPublisher } from './diagnostics.ts';
import { answerEdits } from './edits.ts';
import { answerPreview } from './preview.ts';
import { answerQuestions } from './questions.ts';
import { Workspace } from './workspace.ts';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: [...'#.[({/ '] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  codeActionProvider: { codeActionKinds: ['quickfix'] },
  renameProvider: { prepareProvider: true },
  workspace: { fileOperations: { willRename: { filters: [{ scheme: 'file', pattern: { glob: '**' } }] } } },
};

/** The project that the editor's folder is, or is in. */
function projectOf({ workspaceFolders, rootUri }: InitializeParams): string {
  const uri = rootUri ?? workspaceFolders?.[0]?.uri;
  const folder = uri ? fileURLToPath(uri) : process.cwd();
  return findProject(join(folder, 'file')) ?? folder;
}

/** Serves one project: `dir`, or else the one that the editor has open. */
export function serve(connection: Connection, dir: string | undefined, options: CompileOptions): void {
  const documents = new TextDocuments(TextDocument);
  connection.onInitialize((params) => {
    const workspace = new Workspace(resolve(dir ?? projectOf(params)), options, documents);
    const publish = diagnosticsPublisher(connection, workspace);
    // The next change tries again.
    const refresh = (): Promise<void> =>
      workspace.current().then(publish, (error) => connection.console.error(String(error?.stack ?? error)));
    const sync = (closed?: TextDocument): void => {
      workspace.sync(closed);
      void refresh();
    };
    connection.onInitialized(() => {
      workspace.watcher.subscribe(refresh);
      void refresh();
    });
    documents.onDidChangeContent(() => sync());
    documents.onDidClose(({ document }) => sync(document));

    answerQuestions(connection, workspace);
    answerEdits(connection, workspace, params.capabilities);
    const closePreview = answerPreview(connection, workspace);
    connection.onShutdown(async () => {
      await closePreview();
      await workspace.watcher.close();
    });
    return { capabilities: CAPABILITIES, serverInfo: { name: 'waylore', version } };
  });
  documents.listen(connection);
  connection.listen();
}
