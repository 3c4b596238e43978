import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Watcher } from '@waylore/content';
import { createPreview } from './preview.ts';
import { respond } from './respond.ts';
import { followRevisions } from './revisions.ts';
import { DEV_EVENTS, PREVIEW } from './state.ts';

export interface ServeOptions {
  /** With 0 or none, any free one. */
  readonly port?: number | undefined;
}

export interface SiteServer {
  /** Of the home page. */
  readonly url: string;
  readonly previewUrl: string;
  /** Leaves the watcher open. */
  close(): Promise<void>;
}

const HOST = '127.0.0.1';

/** Under any other name, a stranger's page could point its own domain at this machine and read the wiki. */
const LOCAL_NAME = /^(127\.0\.0\.1|\[::1\]|(.+\.)?localhost)(:\d+)?$/i;

function fail(response: ServerResponse, status: number, message: string): void {
  if (!response.headersSent) response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' });
  response.end(message);
}

/** Serves a project's website and its preview on loopback. Open pages follow an edit, and show its diagnostics. */
export async function serveSite(watcher: Watcher, { port = 0 }: ServeOptions = {}): Promise<SiteServer> {
  /** Each with the path of the page that listens. */
  const listeners = new Map<ServerResponse, string>();
  const preview = createPreview();

  const announce = async (to: Iterable<[ServerResponse, string]>): Promise<void> => {
    const revision = await revisions.current();
    for (const [listener, page] of to) listener.write(`data: ${JSON.stringify(revision.state(page))}\n\n`);
  };
  // A failure shows in the answer to the next request.
  const revisions = await followRevisions(watcher, () => announce(listeners).catch(() => undefined));

  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (!LOCAL_NAME.test(request.headers.host ?? ''))
      return fail(response, 403, `Open this site at ${HOST} or localhost.`);
    response.setHeader('Cache-Control', 'no-store');
    const [path = '', query] = (request.url ?? '').split('?');
    if (!path.endsWith(`/${DEV_EVENTS}`)) {
      const revision = await revisions.current();
      if (!(await preview(revision, request, response))) await respond(revision, request, response);
      return;
    }
    const page = new URLSearchParams(query).get('page') ?? '';
    listeners.set(response.writeHead(200, { 'Content-Type': 'text/event-stream' }), page);
    response.on('close', () => listeners.delete(response));
    return announce([[response, page]]);
  };

  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => fail(response, 500, String(error)));
  });
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await revisions.close();
  };

  try {
    await once(server.listen(port, HOST), 'listening');
    const { base } = (await revisions.current()).site.registry.project.site;
    const url = `http://${HOST}:${(server.address() as AddressInfo).port}${base}`;
    return { url, previewUrl: url + PREVIEW, close };
  } catch (error) {
    await close();
    throw error;
  }
}
