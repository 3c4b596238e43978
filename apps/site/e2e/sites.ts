import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { compile, watch } from '@waylore/content';
import { createScratch, scratchProject } from '@waylore/content/scratch';
import { serveFolder } from '@waylore/tooling/serve';
import { testBrowser } from '@waylore/tooling/test-browser';
import type { BrowserContextOptions } from 'playwright';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { buildSite, serveSite } from '../src/index.ts';

export function config(settings: object) {
  return { 'waylore.config.ts': `export default ${JSON.stringify(settings)};` };
}

export async function buildProject(
  dir: string,
  { base, offline, cache = false, out = join(dir, 'site') } = {},
) {
  const registry = await compile(dir, { base, cache });
  expect(registry.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const result = await buildSite(registry, { out, offline, cache });
  const list = () =>
    readdirSync(out, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(out, path)).isFile())
      .map((path) => path.replaceAll('\\', '/'))
      .sort();
  return { ...result, dir, out, list, read: (path: string) => readFileSync(join(out, path), 'utf8') };
}

export function build(files: Record<string, string>, options = {}) {
  return buildProject(scratchProject(files), options);
}

/** Runs the development server for one test. */
export async function serve(files, base = '/wiki/') {
  const dir = scratchProject(files);
  const watcher = watch(dir, { base });
  const server = await serveSite(watcher);
  onTestFinished(async () => {
    await server.close();
    await watcher.close();
  });
  return { dir, url: server.url, status: async (path) => (await fetch(server.url + path)).status };
}

/** The page fails its test by an error, or a request to another host. */
export async function open(url: string, options: BrowserContextOptions = {}) {
  const context = await (await testBrowser()).newContext({
    viewport: { width: 1400, height: 800 },
    ...options,
  });
  const faults: string[] = [];
  const requests: string[] = [];
  context.on('request', (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol.startsWith('http') && host !== new URL(url).host) faults.push(`asked for ${request.url()}`);
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => requests.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return Object.assign(page, { asked: requests });
}

/** Builds and serves a project once for a suite. */
export function useSite(files: Record<string, string>, options = {}) {
  const site = { url: '', dir: '', out: '' };
  beforeAll(async () => {
    const { dir, remove } = createScratch(files);
    site.dir = dir;
    site.out = (await buildProject(dir, options)).out;
    const server = await serveFolder(site.out, { base: options.base });
    site.url = server.url;
    return async () => {
      await server.close();
      remove();
    };
  });
  return site;
}

export const PHONE = { viewport: { width: 360, height: 720 } };
