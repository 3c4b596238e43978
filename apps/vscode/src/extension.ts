import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { commands, type ExtensionContext, env, Uri, ViewColumn, window, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

/** By the folder of their project. */
const clients = new Map<string, LanguageClient>();

/** Each folder that has a config. A folder of the workspace that holds none may be a project itself. */
async function findProjects(): Promise<{ dir: string; hasConfig: boolean }[]> {
  const configs = await workspace.findFiles('**/waylore.config.{ts,mts,js,mjs}', '**/node_modules/**');
  const plain = (workspace.workspaceFolders ?? []).filter((folder) =>
    configs.every((config) => workspace.getWorkspaceFolder(config) !== folder),
  );
  return [
    ...configs.map(({ fsPath }) => ({ dir: dirname(fsPath), hasConfig: true })),
    ...plain.map(({ uri }) => ({ dir: uri.fsPath, hasConfig: false })),
  ];
}

/** The project's own Waylore, so that the editor says what its `waylore check` says. */
function commandIn(dir: string): string | undefined {
  try {
    const manifest = createRequire(join(dir, 'package.json')).resolve('waylore/package.json');
    return join(dirname(manifest), 'bin/waylore.js');
  } catch {
    return undefined;
  }
}

async function start(): Promise<void> {
  for (const { dir, hasConfig } of await findProjects()) {
    const module = commandIn(dir);
    if (!module && hasConfig) {
      const advice = 'Run "npm install" there, and then "Waylore: Restart Language Server".';
      void window.showWarningMessage(`Waylore is not installed in ${dir}. ${advice}`);
    }
    if (!module || clients.has(dir)) continue;
    const server = { module, args: ['lsp', dir], transport: TransportKind.stdio, options: { cwd: dir } };
    const pattern = { baseUri: Uri.file(dir).toString(), pattern: '**/*' };
    const client = new LanguageClient('waylore', 'Waylore', server, {
      documentSelector: [{ scheme: 'file', pattern }],
    });
    clients.set(dir, client);
    // The client shows why it failed.
    await client.start().catch(() => clients.delete(dir));
  }
  await commands.executeCommand('setContext', 'waylore.isRunning', clients.size > 0);
}

export async function deactivate(): Promise<void> {
  const running = [...clients.values()];
  clients.clear();
  await Promise.allSettled(running.map((client) => client.dispose()));
}

let restarted = Promise.resolve();

function restart(): Promise<void> {
  restarted = restarted.then(deactivate, deactivate).then(start);
  return restarted;
}

async function preview(): Promise<void> {
  await restarted;
  const editor = window.activeTextEditor;
  const innermostFirst = [...clients].sort(([a], [b]) => b.length - a.length);
  const [, client] =
    innermostFirst.find(([dir]) => editor?.document.uri.fsPath.startsWith(dir + sep)) ??
    innermostFirst.at(-1) ??
    [];
  if (!client) return void window.showWarningMessage('No folder of this workspace has Waylore installed.');

  const cursor =
    editor &&
    client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
  const { url } = await client.sendRequest<{ url: string }>('waylore/preview', cursor ?? {});
  // In a remote workspace, this forwards the port. Below a path of a proxy, the site would not find its files.
  const { origin } = new URL(url);
  const { scheme, authority, path } = await env.asExternalUri(Uri.parse(`${origin}/`));
  const address = path.length > 1 ? url : url.replace(origin, `${scheme}://${authority}`);
  await commands.executeCommand('simpleBrowser.api.open', address, {
    viewColumn: ViewColumn.Beside,
    preserveFocus: true,
  });
}

export function activate({ subscriptions }: ExtensionContext): Promise<void> {
  subscriptions.push(
    commands.registerCommand('waylore.preview', preview),
    commands.registerCommand('waylore.restart', restart),
    workspace.onDidChangeWorkspaceFolders(restart),
  );
  return restart();
}
