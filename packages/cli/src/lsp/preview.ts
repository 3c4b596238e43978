import { encounterAt } from '@waylore/content/editor';
import type { serveSite } from '@waylore/site';
import type { Connection, TextDocumentPositionParams } from 'vscode-languageserver';
import type { Workspace } from './workspace.ts';

const PAGE = '_waylore/preview/';

/**
 * `waylore/preview` gives the address of the preview at a cursor. The site is served from here, once it is asked
 * for, so that it shows unsaved text too. Returns the function that stops that.
 */
export function answerPreview(connection: Connection, workspace: Workspace): () => Promise<void> {
  let server: ReturnType<typeof serveSite> | undefined;
  connection.onRequest('waylore/preview', async (params: Partial<TextDocumentPositionParams> | undefined) => {
    server ??= import('@waylore/site').then((site) => site.serveSite(workspace.watcher));
    server.catch(() => {
      server = undefined;
    });
    const url = new URL(PAGE, (await server).url);
    const { textDocument, position } = params ?? {};
    const cursor = textDocument && position && workspace.cursorAt({ textDocument, position });
    const scene = cursor && (await encounterAt(await workspace.current(), cursor));
    for (const [key, value] of Object.entries(scene ?? {})) if (value) url.searchParams.set(key, value);
    return { url: url.href };
  });
  return async () => (await server)?.close();
}
