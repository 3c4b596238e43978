import type { IncomingMessage, ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import send from 'send';
import type { FileSource } from '../build/files.ts';
import { decodePath, fileOf } from '../pages/urls.ts';
import { NOT_FOUND } from '../plan/not-found.ts';
import type { Revision } from './revision.ts';

export function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  source: FileSource,
): void {
  if (typeof source === 'object' && 'copyOf' in source) {
    // It answers range requests, without which audio and video cannot seek.
    send(request, encodeURIComponent(source.copyOf), { dotfiles: 'allow', cacheControl: false }).pipe(
      response,
    );
  } else {
    response.setHeader('Content-Type', lookup(path) ?? 'application/octet-stream').end(source);
  }
}

/** Answers as a static host would that held this revision. */
export async function respond(
  revision: Revision,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { base } = revision.site.registry.project.site;
  const [pathname = '/', query] = (request.url ?? '/').split('?');
  const redirect = (Location: string): void => void response.writeHead(302, { Location }).end();
  const inside = decodePath(pathname).startsWith(decodePath(base));
  if (!inside && (pathname === '/' || `${pathname}/` === base)) return redirect(base);

  const url = inside ? decodePath(pathname).slice(decodePath(base).length) : undefined;
  const source = url === undefined ? undefined : await revision.file(fileOf(url), new URLSearchParams(query));
  if (url !== undefined && source !== undefined) return sendFile(request, response, fileOf(url), source);
  if (revision.plan().pageAt(fileOf(`${url}/`))) return redirect(`${pathname}/`);

  const translated = `${url?.split('/')[0]}/${NOT_FOUND}`;
  response.statusCode = 404;
  sendFile(
    request,
    response,
    NOT_FOUND,
    (await revision.file(translated)) ?? (await revision.file(NOT_FOUND)) ?? '',
  );
}
