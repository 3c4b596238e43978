import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { DevelopmentBundles, type Occurrence, type Registry } from '@waylore/content';
import type { FileSource } from '../build/files.ts';
import { decodePath } from '../pages/urls.ts';
import { sendFile } from './respond.ts';
import type { Revision } from './revision.ts';
import { PREVIEW, PREVIEW_BUNDLE, PREVIEW_USES } from './state.ts';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Preview</title>
<link rel="icon" href="favicon.svg">
<link rel="stylesheet" href="preview.css">
<script defer src="preview.js"></script>
<main>
  <p id="problem" role="alert" hidden></p>
  <encounter-lab><a id="wiki" slot="tools">Wiki</a></encounter-lab>
</main>
`;
const PREBUILT = ['preview.js', 'preview.css', 'favicon.svg'];
const LONGEST_LINE = 200;

/** As `<encounter-lab>` takes it. */
interface Use {
  readonly role: Occurrence['role'];
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

/** Each line of the project that names something, its definitions first. */
async function findUses(registry: Registry, query: URLSearchParams): Promise<Use[]> {
  const { kind, id, map } = Object.fromEntries(query);
  const references = await registry.references();
  const name = references.all.find((each) => each.kind === kind && each.id === id && each.map === map);
  const occurrences = name ? [...references.definitionsOf(name), ...references.usesOf(name)] : [];
  const lines = new Map<string, string[]>();
  const uses = new Map<string, Use>();
  for (const { role, place } of occurrences) {
    const { file, line } = place;
    if (!lines.has(file)) lines.set(file, registry.project.files.text(file).split(/\r\n?|\n/));
    const text = lines.get(file)?.[line - 1]?.trim().slice(0, LONGEST_LINE) ?? '';
    if (!uses.has(`${file}:${line}`)) uses.set(`${file}:${line}`, { role, file, line, text });
  }
  return [...uses.values()];
}

/** Answers a request if it is the preview's, and says whether it was. */
type Responder = (revision: Revision, request: IncomingMessage, response: ServerResponse) => Promise<boolean>;

/** The preview is under the site's base, and at the root too, where an editor finds it without knowing that. */
export function createPreview(): Responder {
  const bundles = new DevelopmentBundles();

  async function read(
    { site }: Revision,
    path: string,
    query: URLSearchParams,
  ): Promise<FileSource | undefined> {
    const { registry, prebuilt } = site;
    if (path === '') return PAGE;
    if (path === PREVIEW_USES) return JSON.stringify(await findUses(registry, query));
    if (PREBUILT.includes(path)) return { copyOf: join(prebuilt.folder, 'client', path) };
    return path.startsWith(PREVIEW_BUNDLE)
      ? bundles.read(registry, path.slice(PREVIEW_BUNDLE.length))
      : undefined;
  }

  return async (revision, request, response) => {
    const [, pathname = '', search = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    const asked = decodePath(pathname);
    const homes = [decodePath(revision.site.registry.project.site.base), '/'].map((base) => base + PREVIEW);
    const home = homes.find((each) => `${asked}/`.startsWith(each));
    if (home === undefined) return false;
    const path = asked.slice(home.length);
    const source = await read(revision, path, new URLSearchParams(search));
    if (asked.length < home.length) response.writeHead(302, { Location: `${pathname}/${search}` }).end();
    else if (source === undefined) response.writeHead(404).end();
    else sendFile(request, response, path || 'index.html', source);
    return true;
  };
}
