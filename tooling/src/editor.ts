import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  createProtocolConnection,
  type ProtocolConnection,
  type PublishDiagnosticsParams,
  type TextDocumentPositionParams,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { COMMAND } from './repo.ts';

/** Stands for an editor, in tests and the benchmark: it runs the built `waylore lsp` and talks to it. */
export class Editor {
  /** By file, the last that were published. */
  readonly diagnostics = new Map<string, PublishDiagnosticsParams>();
  /** What the server asked to have shown. */
  readonly messages: string[] = [];
  readonly #dir: string;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #connection: ProtocolConnection;
  readonly #open = new Map<string, TextDocument>();
  #version = 0;
  #onDiagnostics = (): void => {};

  private constructor(dir: string) {
    this.#dir = dir;
    this.#process = spawn(process.execPath, [COMMAND, 'lsp', '--stdio']);
    this.#process.stderr.resume();
    this.#connection = createProtocolConnection(this.#process.stdout, this.#process.stdin);
    this.#connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
      this.diagnostics.set(this.fileOf(params.uri), params);
      this.#onDiagnostics();
    });
    this.#connection.onRequest('window/showMessageRequest', ({ message }: { message: string }) => {
      this.messages.push(message);
    });
    this.#connection.listen();
  }

  static async start(dir: string): Promise<Editor> {
    const editor = new Editor(dir);
    const capabilities = { workspace: { workspaceEdit: { documentChanges: true } } };
    await editor.ask('initialize', { processId: process.pid, rootUri: editor.uriOf(''), capabilities });
    await editor.#connection.sendNotification('initialized', {});
    return editor;
  }

  uriOf(file: string): string {
    return pathToFileURL(join(this.#dir, file)).href;
  }

  fileOf(uri: string): string {
    return relative(this.#dir, fileURLToPath(uri)).replaceAll(sep, '/');
  }

  ask<Answer>(method: string, params?: object): Promise<Answer> {
    return params ? this.#connection.sendRequest(method, params) : this.#connection.sendRequest(method);
  }

  /** Without a byte order mark, as an editor shows it. */
  textOf(file: string): string {
    return this.#open.get(file)?.getText() ?? new TextDecoder().decode(readFileSync(join(this.#dir, file)));
  }

  /** Gives a file a text without saving it, and opens it if need be. The cursor is where a `‸` stood. */
  type(file: string, marked = this.textOf(file)): TextDocumentPositionParams {
    const [uri, text] = [this.uriOf(file), marked.replace('‸', '')];
    const isOpen = this.#open.has(file);
    const version = ++this.#version;
    const document = TextDocument.create(uri, '', version, text);
    this.#open.set(file, document);
    void (!isOpen
      ? this.#connection.sendNotification('textDocument/didOpen', {
          textDocument: { uri, languageId: '', version, text },
        })
      : this.#connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version },
          contentChanges: [{ text }],
        }));
    return { textDocument: { uri }, position: document.positionAt(marked.indexOf('‸')) };
  }

  close(file: string): void {
    this.#open.delete(file);
    void this.#connection.sendNotification('textDocument/didClose', {
      textDocument: { uri: this.uriOf(file) },
    });
  }

  /** The diagnostics of an open file, once they are those of its present text. */
  async checked(file: string): Promise<PublishDiagnosticsParams['diagnostics']> {
    for (;;) {
      const published = this.diagnostics.get(file);
      if (published && published.version === this.#open.get(file)?.version) return published.diagnostics;
      await new Promise<void>((resolve) => {
        this.#onDiagnostics = resolve;
      });
    }
  }

  /** Makes an edit, and saves the files that it changes. */
  apply({ changes = {}, documentChanges = [] }: WorkspaceEdit): void {
    for (const [uri, edits] of Object.entries(changes)) this.#edit(uri, edits);
    for (const change of documentChanges) {
      if ('edits' in change) this.#edit(change.textDocument.uri, change.edits as TextEdit[]);
      else if (change.kind === 'create') writeFileSync(this.#prepared(change.uri), '', { flag: 'wx' });
      else if (change.kind === 'rename')
        renameSync(fileURLToPath(change.oldUri), this.#prepared(change.newUri));
    }
  }

  /** Ends the server as the protocol says, and gives its exit status. */
  async stop(): Promise<number | null> {
    if (this.#process.exitCode !== null) return this.#process.exitCode;
    const closed = once(this.#process, 'close');
    await this.ask('shutdown');
    await this.#connection.sendNotification('exit');
    await closed;
    return this.#process.exitCode;
  }

  #prepared(uri: string): string {
    mkdirSync(dirname(fileURLToPath(uri)), { recursive: true });
    return fileURLToPath(uri);
  }

  #edit(uri: string, edits: TextEdit[]): void {
    const file = this.fileOf(uri);
    const text = TextDocument.applyEdits(TextDocument.create(uri, '', 0, this.textOf(file)), edits);
    writeFileSync(fileURLToPath(uri), text);
    if (this.#open.has(file)) this.type(file, text);
  }
}
